import SheenViews

/// What the bars around a vertical scroll view need to know of it.
package struct ScrollEdgeState: Equatable {
    /// How far it is scrolled from the top; negative while it is pulled down.
    package let offset: CGFloat
    /// How much further it can scroll.
    package let remaining: CGFloat
    /// The parts of its frame that lie under bars.
    package let barInsets: EdgeInsets
}

/// Reports the first, outermost, vertical scroll view in a subtree.
package enum ScrollEdgeKey: PreferenceKey {
    package typealias Value = ScrollEdgeState?

    package static func reduce(value: inout ScrollEdgeState?, nextValue: () -> ScrollEdgeState?) {
        value = value ?? nextValue()
    }
}
