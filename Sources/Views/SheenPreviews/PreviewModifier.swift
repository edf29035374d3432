import SheenCore
import SheenSupport

/// Prepares what previews need, such as sample data, and gives it to each of them.
@MainActor @preconcurrency
public protocol PreviewModifier {
    /// What all the previews with this type of modifier share.
    associatedtype Context = Void
    associatedtype Body: View
    /// Stands for the preview's view.
    typealias Content = PreviewModifierContent

    /// Makes the context, once in a run of the program.
    static func makeSharedContext() async throws -> Context

    /// The preview's view, with the context applied.
    @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
    public static func makeSharedContext() async throws {}
}

/// The view of a preview, as its modifier gets it.
public struct PreviewModifierContent: View {
    fileprivate let view: AnyView

    public var body: some View { view }
}

extension PreviewTrait where T == Preview.ViewTraits {
    /// Applies a modifier to the preview, which shows once the modifier's context is made.
    @MainActor public static func modifier(_ modifier: some PreviewModifier) -> Self {
        let context: SharedContext = .of(type(of: modifier))
        let wrap: @MainActor (AnyView) -> AnyView = { view in
            AnyView(ModifiedPreview(modifier: modifier, context: context, content: PreviewModifierContent(view: view)))
        }
        return Self(settings: PreviewSettings(), wrappers: [wrap])
    }
}

/// The context of one type of modifier, which is made when a preview first asks for it.
@MainActor
private final class SharedContext {
    private static var all: [ObjectIdentifier: SharedContext] = [:]

    private let made: Cell<Any?> = Cell(nil)
    private var making: Task<Void, Never>?

    static func of(_ type: Any.Type) -> SharedContext {
        let context: SharedContext = all[ObjectIdentifier(type)] ?? SharedContext()
        all[ObjectIdentifier(type)] = context
        return context
    }

    /// `nil` until it is made, and if that fails.
    func value<Modifier: PreviewModifier>(for type: Modifier.Type) -> Modifier.Context? {
        making =
            making
            ?? Task {
                do {
                    made.value = .some(try await Modifier.makeSharedContext())
                } catch {
                    Log.warnOnce("\(Modifier.self).makeSharedContext() failed, so its previews are empty: \(error)")
                }
            }
        return made.value.flatMap { $0 as? Modifier.Context }
    }
}

private struct ModifiedPreview<Modifier: PreviewModifier>: View {
    let modifier: Modifier
    let context: SharedContext
    let content: PreviewModifierContent

    var body: some View {
        if let value = context.value(for: Modifier.self) { modifier.body(content: content, context: value) }
    }
}
