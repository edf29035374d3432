/// Views in a row.
public struct HStack<Content: View>: View, ElementView {
    @usableFromInline package let layout: HStackLayout
    @usableFromInline package let children: Content

    /// A row whose views line up on `alignment`. With no `spacing`, each pair gets the gap that suits it.
    @inlinable public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        layout = HStackLayout(alignment: alignment, spacing: spacing)
        children = content()
    }

    package func element(in environment: EnvironmentValues) -> StackArrangement { layout.arrangement }
}

/// Views in a column.
public struct VStack<Content: View>: View, ElementView {
    @usableFromInline package let layout: VStackLayout
    @usableFromInline package let children: Content

    /// A column whose views line up on `alignment`. With no `spacing`, each pair gets the gap that suits it.
    @inlinable public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        layout = VStackLayout(alignment: alignment, spacing: spacing)
        children = content()
    }

    package func element(in environment: EnvironmentValues) -> StackArrangement { layout.arrangement }
}

/// Views on top of each other, the last in front.
public struct ZStack<Content: View>: View, ElementView {
    @usableFromInline package let layout: ZStackLayout
    @usableFromInline package let children: Content

    /// A pile whose views line up on `alignment`.
    @inlinable public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        layout = ZStackLayout(alignment: alignment)
        children = content()
    }

    package func element(in environment: EnvironmentValues) -> LayoutElement<ZStackLayout> { LayoutElement(layout) }
}
