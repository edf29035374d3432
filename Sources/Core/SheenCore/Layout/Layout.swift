import CoreGraphics

/// Measures and places a list of views.
@preconcurrency
public protocol Layout: Animatable, Sendable {
    /// Whatever the layout wants to keep between its calls.
    associatedtype Cache = Void
    typealias Subviews = LayoutSubviews

    /// What the layout tells its subviews about itself.
    static var layoutProperties: LayoutProperties { get }

    /// The first cache.
    func makeCache(subviews: Subviews) -> Cache
    /// Called when the layout or its subviews have changed.
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    /// The room that the container likes to have around it.
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    /// The container's size for a proposal.
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    /// Places each subview. One that is left out is centred.
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
    /// The container's value for a guide; `nil` takes it from the subviews.
    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
    /// The container's value for a guide; `nil` takes it from the subviews.
    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

extension Layout {
    public static var layoutProperties: LayoutProperties { LayoutProperties() }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        cache = makeCache(subviews: subviews)
    }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        subviews.reduce(ViewSpacing.zero) { $0.union($1.spacing) }
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    /// A view that arranges `content` with this layout.
    @MainActor @preconcurrency public func callAsFunction<Content: View>(@ViewBuilder _ content: () -> Content)
        -> some View
    {
        Container(LayoutElement(self), children: content)
    }
}

/// What a layout tells its subviews about itself.
public struct LayoutProperties: Sendable {
    /// The axis along which spacers stretch.
    public var stackOrientation: Axis?
    /// Set by Sheen's own layouts, which place every subview and give no guide of their own, to save the checks.
    package var isPlain: Bool = false

    /// The properties of a layout that is no stack.
    public init() {}

    package init(plainAlong axis: Axis?) {
        stackOrientation = axis
        isPlain = true
    }
}
