import SheenViews

/// Shows part of its content, and lets the user move to the rest.
public struct ScrollView<Content: View>: View {
    public var content: Content
    /// The directions in which it scrolls.
    public var axes: Axis.Set
    public var showsIndicators: Bool

    /// A view that scrolls along `axes`.
    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.content = content()
    }

    public var body: some View {
        Scroller(axes: axes, showsIndicators: showsIndicators, content: VStack { content })
    }
}

/// The body of scroll views and lists. Its content is a single view.
package struct Scroller<Content: View>: View {
    @Retained(ScrollController.init) private var controller: ScrollController
    @Environment(\.self) private var environment: EnvironmentValues
    private let axes: Axis.Set
    private let showsIndicators: Bool
    /// What a list has, and a plain scroll view has not.
    private let list: (background: Color?, margins: EdgeInsets)?
    private let content: Content

    package init(
        axes: Axis.Set, showsIndicators: Bool = true, list: (background: Color?, margins: EdgeInsets)? = nil,
        content: Content
    ) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.list = list
        self.content = content
    }

    package var body: some View {
        var options = environment.scrollOptions
        options.isMirrored = environment.mirrorsLayout
        options.stretches = ControlAppearance.current.value.bounces
        options.underlappedEdges = list == nil ? axes.edges : .all
        if !showsIndicators { options.indicators = PerAxis(.hidden) }
        if !environment.isEnabled { options.isEnabled = false }
        let insets = options.contentMargins.insets(default: list?.margins ?? EdgeInsets())
        let alignment = options.alignmentAnchor ?? (axes == [.horizontal, .vertical] ? .center : .topLeading)
        let background = options.hidesBackground ? nil : list?.background?.rgba(in: environment)
        return
            content
            .scrollOptions { $0 = $0.inherited }
            .modifier(
                ScrollViewport(
                    controller: controller, axes: axes, sizing: list == nil ? .standard : .filling, alignment: alignment
                )
            )
            .coordinateSpace(name: ScrollSpace(axis: nil))
            .coordinateSpace(name: ScrollSpace(axis: axes.contains(.vertical) ? .vertical : .horizontal))
            .coordinateSpace(name: ScrollSpace(axis: axes.contains(.horizontal) ? .horizontal : .vertical))
            .padding(insets)
            .modifier(
                ScrollFrame(
                    controller: controller, axes: axes, options: options, insets: insets, background: background,
                    foreground: Color.primary.rgba(in: environment), purpose: list == nil ? .scrollView : .list)
            )

    }
}

extension Axis.Set {
    /// The edges at the ends of these axes.
    fileprivate var edges: Edge.Set {
        [contains(.vertical) ? .vertical : [], contains(.horizontal) ? .horizontal : []]
    }
}

private struct ScrollSpace: Hashable {
    let axis: Axis?
}

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
    /// The space of the nearest scroll view, inside its margins.
    public static var scrollView: NamedCoordinateSpace { .named(ScrollSpace(axis: nil)) }

    /// The space of the nearest scroll view that scrolls along `axis`.
    public static func scrollView(axis: Axis) -> NamedCoordinateSpace { .named(ScrollSpace(axis: axis)) }
}
