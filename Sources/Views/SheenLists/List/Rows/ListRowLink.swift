import SheenControls

/// What a view that leads somewhere asks of the list row that it is: a chevron, and a highlight while it is pressed.
/// The view takes the press itself, and the row passes on to it those that fall in its margins.
package struct ListRowLink: Equatable {
    /// What selects the row in a list with a selection of this type, unless the row has a tag.
    package var value: AnyHashable?
    package var showsChevron: Bool
    /// Whether the row looks selected, because its destination is showing beside the list.
    package var isActive: Bool
    /// Shows the destination, if that goes beside the list, so that the arrow keys can browse such links.
    package var openBeside: (() -> Void)?

    package init(
        value: AnyHashable? = nil, showsChevron: Bool = true, isActive: Bool = false, openBeside: (() -> Void)? = nil
    ) {
        self.openBeside = openBeside
        self.value = value
        self.showsChevron = showsChevron
        self.isActive = isActive
    }

    package static func == (a: ListRowLink, b: ListRowLink) -> Bool {
        (a.value, a.showsChevron, a.isActive, a.openBeside == nil) == (
            b.value, b.showsChevron, b.isActive, b.openBeside == nil
        )
    }
}

package enum ListRowLinkKey: ViewTraitKey {
    package static var defaultValue: ListRowLink? { nil }
}
