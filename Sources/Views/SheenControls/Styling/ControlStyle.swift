/// A part of a control, such as its label, as a style is given it.
public struct _StyledPart: View {
    package let content: AnyView

    package init(_ content: some View) {
        self.content = AnyView(content)
    }

    init?<Content: View>(unlessEmpty content: Content?) {
        guard let content, Content.self != EmptyView.self else { return nil }
        self.init(content)
    }

    public var body: some View { content }
}

/// A style of any type for the controls that have one kind of configuration.
struct ControlStyle<Configuration>: CustomMatching {
    private let style: Any
    private let isSame: @MainActor (Any) -> Bool
    let makeBody: @MainActor (Configuration) -> AnyView

    @MainActor init<Style, Content: View>(_ style: Style, body: @escaping @MainActor (Style, Configuration) -> Content)
    {
        self.style = style
        isSame = { other in (other as? Style).map { valuesMatch(style, $0) } ?? false }
        makeBody = { AnyView(StyleBody(style: Dynamic(style), configuration: $0, make: body)) }
    }

    @MainActor func matches(_ other: ControlStyle) -> Bool { isSame(other.style) }
}

/// Gives a style a node, so that its state and environment properties work.
private struct StyleBody<Style, Configuration, Content: View>: View {
    var style: Dynamic<Style>
    let configuration: Configuration
    let make: @MainActor (Style, Configuration) -> Content

    var body: some View { make(style.value, configuration) }
}

/// The styles that enclose a view, innermost last.
struct StyleStack<Configuration>: EnvironmentKey, GraphProperty {
    static var defaultValue: [ControlStyle<Configuration>] { [] }

    private(set) var styles: [ControlStyle<Configuration>] = []

    @MainActor mutating func install(_ slot: inout AnyObject?, in node: Node) {
        styles = node.environment[Self.self]
    }
}

/// A control in its innermost style. A control inside that style's body gets the next style out.
package struct Styled<Configuration, Automatic: View>: View {
    private var stack: StyleStack<Configuration> = StyleStack()
    private let configuration: Configuration
    private let automatic: @MainActor (Configuration) -> Automatic

    package init(
        _ configuration: Configuration, @ViewBuilder automatic: @escaping @MainActor (Configuration) -> Automatic
    ) {
        self.configuration = configuration
        self.automatic = automatic
    }

    package var body: some View {
        if let style = stack.styles.last {
            style.makeBody(configuration).modifyingEnvironment { _ = $0[StyleStack<Configuration>.self].popLast() }
        } else {
            automatic(configuration)
        }
    }
}

extension View {
    package func controlStyle<Style, Configuration, Content: View>(
        _ style: Style, body: @escaping @MainActor (Style, Configuration) -> Content
    ) -> some View {
        let erased = ControlStyle(style, body: body)
        return modifyingEnvironment { $0[StyleStack<Configuration>.self].append(erased) }
    }
}
