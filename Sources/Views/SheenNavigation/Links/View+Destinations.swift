import SheenSupport

/// What one `navigationDestination(for:)` says.
@MainActor
final class DestinationRule: NodeResource {
    let graph: Graph
    var makeView: (PathValue) -> AnyView? = { _ in nil }
    weak var screen: StackScreen?

    init(graph: Graph) {
        self.graph = graph
    }

    func release() {
        screen?.withdraw(self)
    }
}

private struct ValueDestination: ViewModifier {
    @Retained(DestinationRule.init) private var rule: DestinationRule
    @Environment(\.stackScreen) private var screen: StackScreen?
    let makeView: (PathValue) -> AnyView?

    func body(content: Content) -> some View {
        (rule.makeView, rule.screen) = (makeView, screen)
        screen.required(by: "navigationDestination")?.declare(rule)
        return content
    }
}

private struct BoundDestination<Destination: View>: ViewModifier {
    @Retained(ViewDestination.init) private var destination: ViewDestination
    @Environment(\.stackScreen) private var screen: StackScreen?
    let activity: Binding<Bool>
    /// `nil` while nothing is to be shown.
    let current: () -> (id: AnyHashable, view: Destination)?

    func body(content: Content) -> some View {
        let shown = current()
        if let shown { destination.update(shown.view) }
        let origin = screen.required(by: "navigationDestination")
        destination.follow(shown?.id, activity: activity, from: origin, asDetail: true)
        return content
    }
}

extension StackScreen? {
    /// The screen, with a warning if there is none.
    func required(by name: String) -> StackScreen? {
        if self == nil { Log.warnOnce("\(name) has no effect outside a NavigationStack or NavigationSplitView") }
        return self
    }
}

extension Binding {
    /// Whether there is a value. Writing `false` takes it away.
    package func hasValue<Wrapped>() -> Binding<Bool> where Value == Wrapped? {
        Binding<Bool>(get: { wrappedValue != nil }, set: { if !$0 { wrappedValue = nil } })
    }
}

extension View {
    /// Gives the view for each value of a type that a link or the path puts on the stack.
    public func navigationDestination<Value: Hashable, Destination: View>(
        for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> Destination
    ) -> some View {
        modifier(ValueDestination { $0.value(as: data).map { AnyView(destination($0)) } })
    }

    /// Pushes a view while a binding is true.
    public func navigationDestination<Destination: View>(
        isPresented: Binding<Bool>, @ViewBuilder destination: () -> Destination
    ) -> some View {
        let view = destination()
        return modifier(BoundDestination(activity: isPresented) { isPresented.wrappedValue ? (true, view) : nil })
    }

    /// Pushes a view while a binding has a value.
    public func navigationDestination<Item: Hashable, Destination: View>(
        item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> Destination
    ) -> some View {
        modifier(BoundDestination(activity: item.hasValue()) { item.wrappedValue.map { ($0, destination($0)) } })
    }
}
