import SheenViews

/// An element that builds its children as they scroll into sight.
@MainActor
package protocol LazyLayout {
    /// The height of what would cover a child at the top of the viewport.
    func pinnedHeight(above child: Box) -> CGFloat
}

extension Box {
    /// The lazy layout that this box is a child of.
    var lazyParent: (any LazyLayout)? { parent?.anyElement as? any LazyLayout }
}
