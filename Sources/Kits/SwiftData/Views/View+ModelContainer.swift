import Foundation
import SheenApp
import SheenEffects
import SheenFoundation
import SheenSupport
import SheenViews

extension EnvironmentValues {
    /// The context that queries fetch from. Until a container is set it has no store, and keeps nothing.
    public var modelContext: ModelContext {
        get { self[ModelContextKey.self] }
        set {
            newValue.serveViews()
            self[ModelContextKey.self] = newValue
        }
    }
}

private enum ModelContextKey: EnvironmentKey {
    static let defaultValue: ModelContext = ModelContext(ModelContainer(schema: Schema(), stores: []))
}

extension View {
    /// Sets the context of the queries inside.
    public func modelContext(_ modelContext: ModelContext) -> some View { environment(\.modelContext, modelContext) }

    /// Sets the context of the queries inside to a container's main one.
    public func modelContainer(_ container: ModelContainer) -> some View { modelContext(container.mainContext) }

    public func modelContainer(
        for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
    ) -> some View {
        let request = ContainerRequest(
            schema: Schema(modelTypes), isInMemory: inMemory, savesByItself: isAutosaveEnabled, undoes: isUndoEnabled)
        return modifier(OwnContainer(request, isShared: false, onSetup: onSetup))
    }

    public func modelContainer(
        for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
    ) -> some View {
        modelContainer(
            for: [modelType], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
            onSetup: onSetup)
    }
}

extension Scene {
    /// Sets the context of the scene's queries.
    public func modelContext(_ modelContext: ModelContext) -> some Scene { environment(\.modelContext, modelContext) }

    /// Sets the context of the scene's queries to a container's main one.
    public func modelContainer(_ container: ModelContainer) -> some Scene { modelContext(container.mainContext) }

    public func modelContainer(
        for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
    ) -> some Scene {
        let request = ContainerRequest(
            schema: Schema(modelTypes), isInMemory: inMemory, savesByItself: isAutosaveEnabled, undoes: isUndoEnabled)
        return _SceneList(_graphView.modifier(OwnContainer(request, isShared: true, onSetup: onSetup)))
    }

    public func modelContainer(
        for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
    ) -> some Scene {
        modelContainer(
            for: [modelType], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
            onSetup: onSetup)
    }
}

private struct ContainerRequest: Hashable {
    let schema: Schema
    let isInMemory: Bool
    let savesByItself: Bool
    let undoes: Bool
}

/// Opens a container once. If that fails the views have none, so nothing is written over the store.
private struct OwnContainer: ViewModifier {
    private final class Opened: ReloadedState {
        var container: ModelContainer?
    }

    /// Every window runs the scenes, and they all get one container.
    private static var shared: [ContainerRequest: Opened] = [:]

    @Environment(\.undoManager) private var undoManager: UndoManager?
    @Retained private var opened: Opened
    private let undoes: Bool

    init(_ request: ContainerRequest, isShared: Bool, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void) {
        undoes = request.undoes
        _opened = Retained { _ in
            if isShared, let known = Self.shared[request] { return known }
            let configuration = ModelConfiguration(isStoredInMemoryOnly: request.isInMemory)
            let result = Result { try ModelContainer(for: request.schema, configurations: configuration) }
            let opened = Opened()
            opened.container = Log.warningOnFailure { try result.get() }
            opened.container?.mainContext.autosaveEnabled = request.savesByItself
            if isShared { Self.shared[request] = opened }
            onSetup(result)
            return opened
        }
    }

    func body(content: Content) -> some View {
        let context: ModelContext = opened.container?.mainContext ?? ModelContextKey.defaultValue
        if undoes, context.undoManager == nil { context.undoManager = undoManager ?? UndoManager() }
        return content.modelContext(context)
    }
}
