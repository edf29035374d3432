import SheenControls

/// The colour of the icons in a list's rows.
public struct ListItemTint: Sendable {
    fileprivate let color: Color

    /// Grey.
    public static let monochrome: ListItemTint = ListItemTint(color: .secondary)

    /// A colour that the user's accent cannot replace.
    public static func fixed(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }

    /// A colour that only macOS's accent would replace.
    public static func preferred(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }
}

extension View {
    /// Colours the icons of a row's labels.
    @_disfavoredOverload
    public func listItemTint(_ tint: ListItemTint?) -> some View { listItemTint(tint?.color) }
}
