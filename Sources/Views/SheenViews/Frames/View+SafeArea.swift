extension View {
    /// Puts a view above or below this one, which gets the room that is left.
    public func safeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let inset = VStack(alignment: alignment, content: content).layoutPriority(1).zIndex(1)
        return VStack(alignment: alignment, spacing: spacing) {
            if edge == .top { inset }
            self
            if edge == .bottom { inset }
        }
    }

    /// Puts a view beside this one, which gets the room that is left.
    public func safeAreaInset(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let inset = HStack(alignment: alignment, content: content).layoutPriority(1).zIndex(1)
        return HStack(alignment: alignment, spacing: spacing) {
            if edge == .leading { inset }
            self
            if edge == .trailing { inset }
        }
    }

    /// Keeps the view's content away from its edges.
    public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
        padding(insets).trait(SafeAreaPaddingKey.self, true)
    }

    /// Keeps the view's content away from some edges.
    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        safeAreaPadding(EdgeInsets(length ?? Padding.standardLength, on: edges))
    }

    /// Keeps the view's content away from every edge.
    public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

    /// Shows a bar above or below the view, as `safeAreaInset` does.
    public func safeAreaBar(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
    }
}
