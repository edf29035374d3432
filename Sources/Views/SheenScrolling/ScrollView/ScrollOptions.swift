import SheenViews

/// A value for each axis.
package struct PerAxis<Value> {
    package var horizontal: Value
    package var vertical: Value

    init(_ value: Value) {
        (horizontal, vertical) = (value, value)
    }

    subscript(axis: Axis) -> Value { axis == .horizontal ? horizontal : vertical }

    mutating func set(_ value: Value, for axes: Axis.Set) {
        if axes.contains(.horizontal) { horizontal = value }
        if axes.contains(.vertical) { vertical = value }
    }
}

/// Margins of which some edges may be left to the view's default.
struct Margins {
    private var values: EdgeInsets = EdgeInsets()
    private var edges: Edge.Set = []

    /// `nil` restores the default.
    mutating func set(_ new: EdgeInsets?, at newEdges: Edge.Set) {
        guard let new, new.total.width.isFinite, new.total.height.isFinite else { return edges.subtract(newEdges) }
        values = Margins(values: new, edges: newEdges).insets(default: values)
        edges.formUnion(newEdges)
    }

    func insets(default other: EdgeInsets) -> EdgeInsets {
        EdgeInsets(
            top: (edges.contains(.top) ? values : other).top,
            leading: (edges.contains(.leading) ? values : other).leading,
            bottom: (edges.contains(.bottom) ? values : other).bottom,
            trailing: (edges.contains(.trailing) ? values : other).trailing)
    }

    init() {}

    private init(values: EdgeInsets, edges: Edge.Set) {
        (self.values, self.edges) = (values, edges)
    }
}

/// What modifiers tell the scroll views inside them.
package struct ScrollOptions {
    package static var standard: ScrollOptions { ScrollOptions() }

    package var isEnabled: Bool = true
    /// Whether the content can be pulled past its limits.
    package var stretches: Bool = true
    package var indicators: PerAxis<ScrollIndicatorVisibility> = PerAxis(.automatic)
    package var bounce: PerAxis<ScrollBounceBehavior> = PerAxis(.automatic)
    package var hidesBackground: Bool = false
    var refresh: RefreshAction?
    var keyboardDismissal: ScrollDismissesKeyboardMode = .automatic

    var takesKeys: Bool = true
    package var clips: Bool = true
    /// Whether the content starts at the right, and offsets count leftward.
    package var isMirrored: Bool = false
    var contentMargins: Margins = Margins()
    var indicatorMargins: Margins = Margins()
    /// Where the view goes on through the unsafe bands that it touches.
    var underlappedEdges: Edge.Set = []
    var initialAnchor: UnitPoint?
    var resizeAnchor: UnitPoint?
    var alignmentAnchor: UnitPoint?
    package var targetBehavior: (any ScrollTargetBehavior)?
    var position: PositionLink?

    /// Whether a bound position names a view, which should then stay where it is.
    package var holdsView: Bool { position?.value.isView == true }

    /// What is left for the scroll views inside one that has used these options.
    var inherited: ScrollOptions {
        ScrollOptions(
            isEnabled: isEnabled, indicators: indicators, bounce: bounce, hidesBackground: hidesBackground,
            refresh: refresh, keyboardDismissal: keyboardDismissal)
    }
}

extension EnvironmentValues {
    private enum ScrollOptionsKey: EnvironmentKey {
        static var defaultValue: ScrollOptions { ScrollOptions() }
    }

    package var scrollOptions: ScrollOptions {
        get { self[ScrollOptionsKey.self] }
        set { self[ScrollOptionsKey.self] = newValue }
    }

    /// Whether the user can scroll.
    public var isScrollEnabled: Bool {
        get { scrollOptions.isEnabled }
        set { scrollOptions.isEnabled = newValue }
    }

    /// Whether dragging a scroll view ends the editing of text.
    public var scrollDismissesKeyboardMode: ScrollDismissesKeyboardMode {
        get { scrollOptions.keyboardDismissal }
        set { scrollOptions.keyboardDismissal = newValue }
    }

    /// Whether horizontal scroll indicators show.
    public var horizontalScrollIndicatorVisibility: ScrollIndicatorVisibility {
        get { scrollOptions.indicators.horizontal }
        set { scrollOptions.indicators.horizontal = newValue }
    }

    /// Whether vertical scroll indicators show.
    public var verticalScrollIndicatorVisibility: ScrollIndicatorVisibility {
        get { scrollOptions.indicators.vertical }
        set { scrollOptions.indicators.vertical = newValue }
    }

    /// When scroll views bounce horizontally.
    public var horizontalScrollBounceBehavior: ScrollBounceBehavior {
        get { scrollOptions.bounce.horizontal }
        set { scrollOptions.bounce.horizontal = newValue }
    }

    /// When scroll views bounce vertically.
    public var verticalScrollBounceBehavior: ScrollBounceBehavior {
        get { scrollOptions.bounce.vertical }
        set { scrollOptions.bounce.vertical = newValue }
    }
}
