import SheenViews

/// Keeps one of a proxy's colours in the appearance that the controls read.
@MainActor @propertyWrapper
public struct _AppearanceColor {
    private let place: WritableKeyPath<ControlAppearance, Color?>

    fileprivate init(_ place: WritableKeyPath<ControlAppearance, Color?>) {
        self.place = place
    }

    public var wrappedValue: UIColor? {
        get { ControlAppearance.current.untracked[keyPath: place].map(UIColor.init) }
        set { ControlAppearance.change { $0[keyPath: place] = newValue.color } }
    }
}

/// Sets the look of all lists and forms.
@MainActor @preconcurrency
public final class UITableView {
    /// The colour behind the rows.
    @_AppearanceColor(\.listBackground) public var backgroundColor: UIColor?
    /// The colour of the lines between rows.
    @_AppearanceColor(\.rowSeparator) public var separatorColor: UIColor?
    /// What hid the lines below the last row. There are none, so it has no meaning.
    public var tableFooterView: UIView?
    // These have no meaning either, as on iOS 16 and later, whose lists are no tables.
    public var tableHeaderView: UIView?
    public var backgroundView: UIView?
    public var showsVerticalScrollIndicator: Bool = true
    public var isScrollEnabled: Bool = true
    public var allowsSelection: Bool = true
    public var contentInset: UIEdgeInsets = .zero
    public var separatorInset: UIEdgeInsets = .zero
    public var sectionHeaderHeight: CGFloat = -1
    public var sectionFooterHeight: CGFloat = -1
    public var sectionHeaderTopPadding: CGFloat = -1

    /// Whether there are lines between rows.
    public var separatorStyle: UITableViewCell.SeparatorStyle {
        get { separatorColor == .clear ? .none : .singleLine }
        set { separatorColor = newValue == .none ? .clear : nil }
    }

    private init(proxy: Void) {}

    /// Refused by name.
    @available(*, unavailable, message: "Sheen has no table views; use a List in a UIHostingController")
    public init(frame: CGRect = .zero) {}

    /// What stands for all lists.
    public static func appearance() -> UITableView { UITableView(proxy: ()) }
}

/// Sets the background of all lists and forms, as ``UITableView`` does.
@MainActor @preconcurrency
public final class UICollectionView {
    /// The colour behind the rows.
    @_AppearanceColor(\.listBackground) public var backgroundColor: UIColor?

    private init(proxy: Void) {}

    /// Refused by name.
    @available(*, unavailable, message: "Sheen has no collection views; use a lazy grid in a UIHostingController")
    public init(frame: CGRect = .zero, collectionViewLayout: Any) {}

    /// What stands for all lists.
    public static func appearance() -> UICollectionView { UICollectionView(proxy: ()) }
}

/// Sets the look of all rows.
@MainActor @preconcurrency
public final class UITableViewCell {
    /// Whether there are lines between rows.
    public enum SeparatorStyle: Sendable {
        case none, singleLine
    }

    /// How a chosen row is marked.
    public enum SelectionStyle: Sendable {
        case none, blue, gray, `default`
    }

    // These have no meaning, as on iOS 16 and later.
    public var selectionStyle: SelectionStyle = .default
    public var selectedBackgroundView: UIView?

    /// The colour of a row.
    @_AppearanceColor(\.rowBackground) public var backgroundColor: UIColor?

    /// What stands for all rows.
    public static func appearance() -> UITableViewCell { UITableViewCell() }
}
