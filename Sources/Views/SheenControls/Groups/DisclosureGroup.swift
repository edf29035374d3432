/// A label that shows and hides content.
public struct DisclosureGroup<Label: View, Content: View>: View {
    @State private var isOpen: Bool = false
    package private(set) var isExpanded: Binding<Bool>?
    package let label: Label
    package let content: () -> Content

    /// A group that keeps its own state.
    public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.content = content
    }

    /// A group whose state the app keeps.
    public init(
        isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.init(content: content, label: label)
        self.isExpanded = isExpanded
    }

    public var body: some View {
        let configuration = DisclosureGroupStyleConfiguration(
            label: _StyledPart(label), content: _StyledPart(Postponed(content: content)),
            isExpanded: isExpanded ?? $isOpen)
        Styled(configuration) { Disclosure(configuration: $0) }
    }
}

/// Content that is not built until it is shown, so that groups can nest without end.
private struct Postponed<Content: View>: View {
    let content: () -> Content

    var body: some View { content() }
}

extension DisclosureGroup where Label == Text {
    /// A group with a translated title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    /// A group with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: @escaping () -> Content) {
        self.init(content: content) { Text(title) }
    }

    /// A group with a translated title, whose state the app keeps.
    public init(
        _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
    }

    /// A group with a title, whose state the app keeps.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content)
    {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}

/// A look for disclosure groups.
@MainActor @preconcurrency
public protocol DisclosureGroupStyle {
    associatedtype Body: View
    typealias Configuration = DisclosureGroupStyleConfiguration

    /// The view that the style makes of a configuration.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``DisclosureGroupStyle`` is given.
public struct DisclosureGroupStyleConfiguration {
    public typealias Label = _StyledPart
    public typealias Content = _StyledPart

    public let label: Label
    public let content: Content
    @Binding public var isExpanded: Bool
}

extension View {
    /// Sets the style of disclosure groups.
    public func disclosureGroupStyle<Style: DisclosureGroupStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// A chevron after the label. In a list, the content makes indented rows.
public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Disclosure(configuration: configuration)
    }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
    /// A chevron after the label. In a list, the content makes indented rows.
    public static var automatic: Self { Self() }
}

private struct Disclosure: View {
    @Environment(\.controlContext) private var context: ControlContext
    let configuration: DisclosureGroupStyleConfiguration

    var body: some View {
        if context == .listRow {
            header(ink: AnyShapeStyle(Color.primary))
            if configuration.isExpanded { configuration.content.padding(.leading, Node.isReaderInStack ? 0 : 20) }
        } else {
            VStack(spacing: 8) {
                header(ink: AnyShapeStyle(.tint)).padding(.vertical, 4)
                if configuration.isExpanded { VStack { configuration.content } }
            }
        }
    }

    private func header(ink: AnyShapeStyle) -> some View {
        let behavior = InteractionBehavior { key in
            guard key.key == .leftArrow || key.key == .rightArrow else { return false }
            expand(key.key == .rightArrow)
            return true
        }
        return Pressable(behavior: behavior, action: { expand(!configuration.isExpanded) }) { state in
            HStack(spacing: 0) {
                TitleStack { configuration.label }.defaultForeground(ink)
                Spacer()
                Glyph(.chevronRight, size: 12).foregroundStyle(.tint)
                    .rotationEffect(.degrees(configuration.isExpanded ? 90 : 0))
            }
            .opacity(state.bareOpacity * state.enabledOpacity)
            .focusRing(state.showsFocus)
            .modifier(RowFiller(isActive: context == .listRow))
        }
        .disclosureControl(isExpanded: configuration.isExpanded)
    }

    private func expand(_ isExpanded: Bool) {
        withAnimation(.spring(duration: 0.35)) { configuration.isExpanded = isExpanded }
    }
}
