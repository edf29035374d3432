/// The screens of one stack. Those of values follow the path; those of views are opened and closed here.
@MainActor
final class Navigator: ReloadedState {
    let stage: Stage
    var path: PathAccess?
    /// Set for a column of a split view.
    var column: SplitColumn?
    private(set) var screens: [StackScreen] = []
    /// Popped, and perhaps still in flight.
    private var retired: [StackScreen] = []
    private var root: StackScreen?
    private var lastID: Int = 0
    private var lastValues: [PathValue] = []
    private let signal: Signal = Signal()

    init(graph: Graph) {
        stage = Stage(graph: graph)
        stage.look = { [weak self] in self?.look(from: $0, to: $1, in: $2) ?? .slide }
        stage.allowsBack = { [weak self] in self?.screens.last?.chrome.untracked.hidesBackButton != true }
        stage.goBack = { [weak self] in self?.screens.last?.dismiss() }
        stage.goToRoot = { [weak self] in self?.screens.dropFirst().first?.dismiss() }
    }

    /// Makes the root screen, the first time that the stack's body runs.
    func start(in enclosing: StackScreen?) {
        guard root == nil else { return }
        root = StackScreen(id: 0, source: .root, origin: enclosing, navigator: self)
        screens = [root].compactMap { $0 }
        enclosing?.nested = self
    }

    /// The screens that need views.
    func liveScreens() -> [StackScreen] {
        signal.read()
        retired.removeAll { !stage.presence(of: $0.id).isOnScreen }
        return screens + retired
    }

    var firstScreen: StackScreen? {
        signal.read()
        return screens.first
    }

    func screen(numbered id: Int) -> StackScreen? { (screens + retired).first { $0.id == id } }

    func screen(below screen: StackScreen) -> StackScreen? {
        screen.origin.flatMap { $0.navigator === self ? $0 : nil }
    }

    // MARK: Within a pass

    /// Keeps the screens that the path still begins with, and makes the others.
    func adopt(_ values: [PathValue]) {
        let common = zip(lastValues, values).prefix { $0 == $1 }.count
        guard common < max(lastValues.count, values.count) else { return }
        lastValues = values
        let valueIndices = screens.indices.dropFirst().filter { screens[$0].pathValue != nil }
        var next = Array(screens.prefix(valueIndices.dropFirst(common).first ?? screens.count))
        for value in values.dropFirst(min(common, valueIndices.count)) {
            next.append(makeScreen(.value(value), from: next.last))
        }
        replaceScreens(with: next)
    }

    /// Shows a view over `origin`, or in the next column.
    func open(_ source: StackScreen.Source, from origin: StackScreen, asDetail: Bool) {
        guard let index = screens.firstIndex(where: { $0 === origin }) else { return }
        if asDetail, let column, let next = column.next {
            next.replaceScreens(with: [next.makeScreen(source, from: origin)], isAnimated: false)
            return column.revealNext()
        }
        replaceScreens(with: screens[...index] + [makeScreen(source, from: origin)])
    }

    func remove(_ screen: StackScreen) {
        guard let index = screens.firstIndex(where: { $0 === screen }) else { return }
        guard index == 0 else { return replaceScreens(with: Array(screens[..<index])) }
        if let root, root !== screen { replaceScreens(with: [root], isAnimated: false) }
        column?.conceal()
    }

    func popToRoot() {
        replaceScreens(with: Array(screens.prefix(1)), isAnimated: false)
        screens.first?.nested?.popToRoot()
    }

    private func makeScreen(_ source: StackScreen.Source, from origin: StackScreen?) -> StackScreen {
        lastID += 1
        let screen = StackScreen(id: lastID, source: source, origin: origin, navigator: self)
        screen.destination?.screen = screen
        return screen
    }

    private func replaceScreens(with next: [StackScreen], isAnimated: Bool = true) {
        let kept = Set(next.map(\.id))
        let removed = screens.filter { !kept.contains($0.id) }
        screens = next
        retired = retired.filter { !kept.contains($0.id) } + removed
        signal.send(in: stage.graph)
        stage.show(next.map(\.id), isAnimated: isAnimated)

        // The app's bindings hear of the screens that went without their asking.
        let valueCount = next.dropFirst().count { $0.pathValue != nil }
        let shortensPath: Bool = valueCount < lastValues.count
        lastValues = Array(lastValues.prefix(valueCount))
        stage.graph.performLater { [path] in
            for screen in removed { screen.destination?.didClose(screen) }
            if shortensPath { path?.keepFirst(valueCount) }
        }
    }

    // MARK: From actions

    func push(_ value: any Hashable, from origin: StackScreen, asDetail: Bool) {
        guard origin === screens.last else { return }
        guard asDetail, let column, column.next != nil else { return path?.append(value) ?? () }
        let isSelection = column.select(AnyHashable(value))
        stage.graph.enqueue { [self] in
            let isShown: Bool = column.next?.screens.first?.pathValue == PathValue(value)
            if isShown || isSelection && origin.view(for: PathValue(value)) == nil { return column.revealNext() }
            open(.value(PathValue(value)), from: origin, asDetail: true)
        }
    }

    /// Pops `screen` and all above it. A screen of the path goes only if the path takes the change.
    func close(_ screen: StackScreen) {
        guard let index = screens.firstIndex(where: { $0 === screen }) else { return }
        if index == 0 {
            column?.goBack()
        } else if screen.pathValue != nil {
            path?.keepFirst(screens[1..<index].count { $0.pathValue != nil })
        } else {
            stage.graph.enqueue { self.remove(screen) }
        }
    }
}
