// `any Shape` cannot use a member whose result names `Self`, so each has a twin that hides it.

extension Shape {
    /// Fills the shape.
    @_disfavoredOverload @MainActor @preconcurrency
    public func fill<Style: ShapeStyle>(_ content: Style, style: FillStyle = FillStyle()) -> some View {
        fill(content, style: style) as _ShapeView<Self, Style, EmptyView>
    }

    /// Draws a line centred on the shape's edge.
    @_disfavoredOverload @MainActor @preconcurrency
    public func stroke<Style: ShapeStyle>(_ content: Style, style: StrokeStyle) -> some View {
        stroke(content, style: style) as _ShapeView<Self, Style, EmptyView>
    }

    /// Draws a line centred on the shape's edge.
    @_disfavoredOverload @MainActor @preconcurrency
    public func stroke<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1) -> some View {
        stroke(content, lineWidth: lineWidth) as _ShapeView<Self, Style, EmptyView>
    }
}

extension InsettableShape {
    /// Draws a line just inside the shape's edge.
    @_disfavoredOverload @MainActor @preconcurrency
    public func strokeBorder<Style: ShapeStyle>(_ content: Style, style: StrokeStyle, antialiased: Bool = true)
        -> some View
    {
        strokeBorder(content, style: style) as _ShapeView<InsetShape, Style, EmptyView>
    }

    /// Draws a line just inside the shape's edge.
    @_disfavoredOverload @MainActor @preconcurrency
    public func strokeBorder<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> some View
    {
        strokeBorder(content, lineWidth: lineWidth) as _ShapeView<InsetShape, Style, EmptyView>
    }
}
