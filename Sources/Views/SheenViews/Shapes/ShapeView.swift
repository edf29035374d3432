/// A filled or stroked shape, which can be filled or stroked again.
@MainActor @preconcurrency
public protocol ShapeView<Content>: View {
    associatedtype Content: Shape
    /// The shape that is drawn.
    var shape: Content { get }
}

/// A shape drawn in a style, over what was drawn of it before.
public struct _ShapeView<Content: Shape, Style: ShapeStyle, Background: View>: ShapeView, ElementView {
    public let shape: Content
    package let style: Style
    package let mode: ShapeMode
    package let children: Background

    package func element(in environment: EnvironmentValues) -> ShapeElement<Content> {
        ShapeElement(shape: shape, style: style._resolveStyle(in: environment), mode: mode)
    }
}

/// What `fill` returns.
public typealias FillShapeView = _ShapeView
/// What `stroke` returns.
public typealias StrokeShapeView = _ShapeView

extension Shape {
    /// Fills the shape.
    @MainActor @preconcurrency public func fill<Style: ShapeStyle>(
        _ content: Style = .foreground, style: FillStyle = FillStyle()
    ) -> _ShapeView<Self, Style, EmptyView> {
        _ShapeView(shape: self, style: content, mode: .fill(style), children: EmptyView())
    }

    /// Draws a line centred on the shape's edge.
    @MainActor @preconcurrency public func stroke<Style: ShapeStyle>(
        _ content: Style, style: StrokeStyle, antialiased: Bool = true
    ) -> _ShapeView<Self, Style, EmptyView> {
        _ShapeView(shape: self, style: content, mode: .stroke(style), children: EmptyView())
    }

    /// Draws a line centred on the shape's edge.
    @MainActor @preconcurrency public func stroke<Style: ShapeStyle>(
        _ content: Style, lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> _ShapeView<Self, Style, EmptyView> {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

extension InsettableShape {
    /// Draws a line just inside the shape's edge.
    @MainActor @preconcurrency public func strokeBorder<Style: ShapeStyle>(
        _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
    ) -> _ShapeView<InsetShape, Style, EmptyView> {
        inset(by: style.lineWidth / 2).stroke(content, style: style)
    }

    /// Draws a line just inside the shape's edge.
    @MainActor @preconcurrency public func strokeBorder<Style: ShapeStyle>(
        _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> _ShapeView<InsetShape, Style, EmptyView> {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

extension ShapeView {
    /// Fills the shape again, on top.
    public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle()) -> _ShapeView<
        Content, Style, Self
    > {
        _ShapeView(shape: shape, style: content, mode: .fill(style), children: self)
    }

    /// Draws a line centred on the shape's edge, on top.
    public func stroke<Style: ShapeStyle>(_ content: Style, style: StrokeStyle, antialiased: Bool = true) -> _ShapeView<
        Content, Style, Self
    > {
        _ShapeView(shape: shape, style: content, mode: .stroke(style), children: self)
    }

    /// Draws a line centred on the shape's edge, on top.
    public func stroke<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> _ShapeView<Content, Style, Self>
    {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

extension ShapeView where Content: InsettableShape {
    /// Draws a line just inside the shape's edge, on top.
    public func strokeBorder<Style: ShapeStyle>(
        _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
    ) -> _ShapeView<Content.InsetShape, Style, Self> {
        _ShapeView(shape: shape.inset(by: style.lineWidth / 2), style: content, mode: .stroke(style), children: self)
    }

    /// Draws a line just inside the shape's edge, on top.
    public func strokeBorder<Style: ShapeStyle>(
        _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> _ShapeView<Content.InsetShape, Style, Self> {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}
