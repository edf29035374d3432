import SheenViews

/// What a renderer can read of an `HStack`.
@MainActor @preconcurrency
public struct _HStackProxy<Content: View> {
    public let alignment: VerticalAlignment
    public let spacing: CGFloat?
    public let content: Content

    public init(_ stack: HStack<Content>) {
        (alignment, spacing, content) = (stack.layout.alignment, stack.layout.spacing, stack.children)
    }
}

/// What a renderer can read of a `VStack`.
@MainActor @preconcurrency
public struct _VStackProxy<Content: View> {
    public let alignment: HorizontalAlignment
    public let spacing: CGFloat?
    public let content: Content

    public init(_ stack: VStack<Content>) {
        (alignment, spacing, content) = (stack.layout.alignment, stack.layout.spacing, stack.children)
    }
}

/// What a renderer can read of a `ZStack`.
@MainActor @preconcurrency
public struct _ZStackProxy<Content: View> {
    public let alignment: Alignment
    public let content: Content

    public init(_ stack: ZStack<Content>) {
        (alignment, content) = (stack.layout.alignment, stack.children)
    }
}
