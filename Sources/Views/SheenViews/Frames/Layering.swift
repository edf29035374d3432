/// Lays a second view out in the frame of the first.
package struct LayerElement: Element {
    package enum Role {
        case background, overlay, mask
    }

    package let role: Role
    package let alignment: Alignment

    package var features: ElementFeatures { role == .background ? [.drawsCompanionBehind, .mirrors] : .mirrors }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let primary = box.wrapped else { return }
        primary.place(at: .zero, proposal: proposal)
        for layer in box.subviews.dropFirst() {
            // Several views are aligned as one stack. A single view keeps its own guides.
            layer.place(
                in: primary.dimensions(for: proposal), alignment: alignment, proposal: ProposedViewSize(size),
                guidedBy: layer.subviews.count == 1 ? layer.subviews[0] : nil)
        }
    }

    package func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard role == .mask else { return box.content }
        let mask = box.group(box.children.dropFirst().compactMap { $0.displayItem })
        guard let content = box.wrapped?.displayItem, let mask else { return nil }
        return box.applying(.mask(mask, isInverted: false), to: content)
    }
}

package struct LayerModifier<Layer: View>: ElementModifier {
    package let layering: LayerElement
    package let layer: Layer

    init(_ role: LayerElement.Role, _ layer: Layer, alignment: Alignment) {
        layering = LayerElement(role: role, alignment: alignment)
        self.layer = layer
    }

    package var companion: ZStack<Layer> { ZStack { layer } }

    package func element(in environment: EnvironmentValues) -> LayerElement { layering }
}

extension View {
    /// Draws views behind this one, in its frame.
    public func background<Layer: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Layer) -> some View
    {
        modifier(LayerModifier(.background, content(), alignment: alignment))
    }

    /// Draws a view behind this one, in its frame.
    @_disfavoredOverload
    public func background<Layer: View>(_ background: Layer, alignment: Alignment = .center) -> some View {
        modifier(LayerModifier(.background, background, alignment: alignment))
    }

    /// Fills the view's frame behind it, within the container's shape.
    public func background<Style: ShapeStyle>(_ style: Style, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View
    {
        background { LayerFill(style: style).ignoresSafeArea(.container, edges: edges) }
    }

    /// Fills the view's frame behind it with the background style.
    public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
    }

    /// Fills a shape behind the view.
    public func background<Style: ShapeStyle, Outline: Shape>(
        _ style: Style, in shape: Outline, fillStyle: FillStyle = FillStyle()
    ) -> some View {
        background { shape.fill(style, style: fillStyle) }
    }

    /// Fills a shape behind the view with the background style.
    public func background<Outline: Shape>(in shape: Outline, fillStyle: FillStyle = FillStyle()) -> some View {
        background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
    }

    /// Draws views in front of this one, in its frame.
    public func overlay<Layer: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Layer) -> some View {
        modifier(LayerModifier(.overlay, content(), alignment: alignment))
    }

    /// Draws a view in front of this one, in its frame.
    @_disfavoredOverload
    public func overlay<Layer: View>(_ overlay: Layer, alignment: Alignment = .center) -> some View {
        modifier(LayerModifier(.overlay, overlay, alignment: alignment))
    }

    /// Fills the view's frame in front of it, within the container's shape.
    public func overlay<Style: ShapeStyle>(_ style: Style, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        overlay { LayerFill(style: style).ignoresSafeArea(.container, edges: edges) }
    }

    /// Fills a shape in front of the view.
    public func overlay<Style: ShapeStyle, Outline: Shape>(
        _ style: Style, in shape: Outline, fillStyle: FillStyle = FillStyle()
    ) -> some View {
        overlay { shape.fill(style, style: fillStyle) }
    }

    /// Draws a line just inside the view's frame.
    public func border<Style: ShapeStyle>(_ content: Style, width: CGFloat = 1) -> some View {
        overlay { Rectangle().strokeBorder(content, lineWidth: width).allowsHitTesting(false) }
    }

    /// Shows the view only where `mask` is opaque.
    public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
        modifier(LayerModifier(.mask, mask().allowsHitTesting(false), alignment: alignment))
    }

    /// Shows the view only where `mask` is opaque.
    @_disfavoredOverload
    public func mask<Mask: View>(_ mask: Mask) -> some View {
        self.mask { mask }
    }
}
