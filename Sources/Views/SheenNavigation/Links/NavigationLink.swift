/// A control that shows a destination: on its stack, or in the next column of its split view.
public struct NavigationLink<Label: View, Destination: View>: View {
    private enum Target {
        case value((any Hashable)?)
        case view(Destination, isActive: Binding<Bool>?)
    }

    @Retained(ViewDestination.init) private var destination: ViewDestination
    @Environment(\.stackScreen) private var screen: StackScreen?
    @Environment(\.controlContext) private var context: ControlContext
    @Environment(\.linkIndicatorVisibility) private var indicator: Visibility
    @Environment(\.isEnabled) private var isEnabled: Bool
    private let target: Target
    package let label: Label
    private var isDetail: Bool = true

    private init(target: Target, label: Label) {
        self.target = target
        self.label = label
    }

    public var body: some View {
        var (value, isUsable): (AnyHashable?, Bool) = (nil, screen.required(by: "NavigationLink") != nil)
        switch target {
        case .value(let pushed):
            value = pushed.map { AnyHashable($0) }
            isUsable = isUsable && pushed != nil
        case .view(let view, let isActive):
            destination.update(view)
            if let isActive {
                destination.follow(
                    isActive.wrappedValue ? true : nil, activity: isActive, from: screen, asDetail: isDetail)
            }
        }
        destination.noteLink(to: value, from: screen, activate: activate)
        return control(value: value).disabled(!isUsable)
    }

    @ViewBuilder private func control(value: AnyHashable?) -> some View {
        if context == .listRow {
            Pressable(action: activate) { state in
                HStack { label }
                    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
                    .opacity(state.isEnabled ? 1 : 0.4)
                    .focusRing(state.showsFocus)
            }
            .control(.button)
            .trait(ListRowLinkKey.self, rowLink(value: value))
        } else {
            Button(action: activate) { label }
        }
    }

    /// A row whose destination shows beside it is highlighted, and needs no chevron.
    private func rowLink(value: AnyHashable?) -> ListRowLink {
        guard isDetail, let beside = screen?.navigator?.column?.screenBeside else {
            return ListRowLink(value: value, showsChevron: indicator != .hidden)
        }
        let isActive: Bool = value == nil ? beside.destination === destination : beside.liveValue == value
        return ListRowLink(
            value: value, showsChevron: false, isActive: isActive, openBeside: isEnabled ? { activate() } : nil)
    }

    private func activate() {
        guard let screen else { return }
        switch target {
        case .value(let value):
            if let value { screen.navigator?.push(value, from: screen, asDetail: isDetail) }
        case .view(_, let isActive):
            if let isActive, !isActive.wrappedValue {
                isActive.wrappedValue = true
            } else {
                destination.open(from: screen, asDetail: isDetail)
            }
        }
    }

    /// Whether the destination goes in the next column, rather than on this column's stack.
    public func isDetailLink(_ isDetailLink: Bool) -> some View {
        var link = self
        link.isDetail = isDetailLink
        return link
    }
}

extension NavigationLink where Destination == Never {
    /// A link that adds a value to the path; `nil` disables it.
    public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) {
        self.init(target: .value(value), label: label())
    }
}

extension NavigationLink {
    /// A link to a view.
    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(target: .view(destination(), isActive: nil), label: label())
    }

    /// A link to a view, which is shown while a binding is true.
    public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(target: .view(destination(), isActive: isActive), label: label())
    }

    /// A link to a view, which is shown while a binding has the tag.
    public init<Tag: Hashable>(
        tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
    ) {
        let isActive = Binding<Bool>(
            get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? tag : nil })
        self.init(isActive: isActive, destination: destination, label: label)
    }
}

extension EnvironmentValues {
    private enum LinkIndicatorKey: EnvironmentKey {
        static var defaultValue: Visibility { .automatic }
    }

    fileprivate var linkIndicatorVisibility: Visibility {
        get { self[LinkIndicatorKey.self] }
        set { self[LinkIndicatorKey.self] = newValue }
    }
}

extension View {
    /// Shows or hides the chevrons of links in lists.
    public func navigationLinkIndicatorVisibility(_ visibility: Visibility) -> some View {
        environment(\.linkIndicatorVisibility, visibility)
    }
}
