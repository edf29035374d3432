/// What is known, while the page is written, of the space that a view is offered.
struct Offer {
    enum Length: Equatable {
        case known(CGFloat)
        /// It depends on the browser's window.
        case flexible
        /// The view takes its ideal length.
        case unspecified

        var value: CGFloat? {
            if case .known(let value) = self { value } else { nil }
        }

        func reduced(by amount: CGFloat) -> Length { value.map { .known(max(0, $0 - amount)) } ?? self }
    }

    var width: Length
    var height: Length

    static let flexible: Offer = Offer(width: .flexible, height: .flexible)
    static let unspecified: Offer = Offer(width: .unspecified, height: .unspecified)

    subscript(axis: Axis) -> Length {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    func size(otherwise fallback: CGSize) -> CGSize {
        CGSize(width: width.value ?? fallback.width, height: height.value ?? fallback.height)
    }
}

/// How a view's length on one axis answers an offer. Its parent turns that into CSS.
struct Extent {
    /// Whether it takes what it is offered, within its limits, rather than what its content needs.
    var fills: Bool = false
    var minimum: CGFloat = 0
    var maximum: CGFloat = .infinity

    static func fixed(_ length: CGFloat) -> Extent { Extent(minimum: length, maximum: length) }

    /// All that is offered, or `ideal` when nothing is.
    static func filling(_ offer: Offer.Length, ideal: CGFloat = 10) -> Extent {
        Extent(fills: true, minimum: offer == .unspecified ? ideal : 0)
    }

    var isFixed: Bool { minimum >= maximum }

    func grown(by amount: CGFloat) -> Extent {
        Extent(fills: fills, minimum: max(0, minimum + amount), maximum: max(0, maximum + amount))
    }

    /// The limits as CSS.
    func limits(on axis: Axis) -> String {
        guard !isFixed else { return "\(axis.property):\(minimum.px);" }
        guard minimum > 0 || maximum.isFinite else { return "" }
        return (minimum > 0 ? "min-\(axis.property):\(minimum.px);" : "")
            + (maximum.isFinite ? "max-\(axis.property):\(maximum.px);" : "")
    }
}

/// A view's markup, and what its parent needs to lay it out.
struct Fragment {
    var markup: Markup
    var width: Extent = Extent()
    var height: Extent = Extent()
    /// The image of a view that is just a painted area, for use as a mask.
    var maskImage: String?

    init(_ markup: Markup, width: Extent = Extent(), height: Extent = Extent()) {
        self.markup = markup
        self.width = width
        self.height = height
    }

    init(_ markup: Markup, filling offer: Offer) {
        self.init(markup, width: .filling(offer.width), height: .filling(offer.height))
    }

    static var empty: Fragment { Fragment(.box(""), width: .fixed(0), height: .fixed(0)) }

    subscript(axis: Axis) -> Extent {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    /// The markup at its own size, in a parent that does no layout of Sheen's.
    var natural: Markup { markup.styled(width.limits(on: .horizontal) + height.limits(on: .vertical)) }

    /// The markup as it lies in a grid cell.
    func placed(_ alignment: Alignment = .center) -> Markup {
        var result: Markup = markup
        result.style.reserveCapacity(result.style.utf8.count + 96)
        result.style +=
            alignment == .center
            ? "grid-area:1/1;place-self:center;"
            : "grid-area:1/1;place-self:\(alignment.vertical.key.css) \(alignment.horizontal.key.css);"
        for (extent, axis) in [(width, Axis.horizontal), (height, .vertical)] {
            result.style += extent.limits(on: axis)
            if extent.fills, !extent.isFixed { result.style += axis == .horizontal ? "width:100%;" : "height:100%;" }
        }
        return result
    }

    /// The same view inside a box of the same size, which has `style`.
    func wrapped(_ style: String = "", behind: [Markup] = [], inFront: [Markup] = []) -> Fragment {
        Fragment(.cell(style, behind + [placed()] + inFront), width: width, height: height)
    }
}

extension Markup {
    /// A box whose children lie on top of each other.
    static func cell(_ style: String = "", _ children: [Markup]) -> Markup {
        Markup.box("display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);", children).styled(style)
    }

    /// A cell that covers its parent and has no say in its size.
    static func layer(_ style: String = "", _ children: [Markup] = []) -> Markup {
        .cell("position:absolute;inset:0;" + style, children)
    }
}

extension Axis {
    var property: String { self == .horizontal ? "width" : "height" }
}

extension AlignmentKey {
    /// A guide of the app's own has no CSS form, and centres.
    var css: String {
        switch kind {
        case .fraction(let fraction): fraction == 0 ? "start" : fraction == 1 ? "end" : "center"
        case .firstBaseline: "baseline"
        case .lastBaseline: "last baseline"
        case .custom: "center"
        }
    }
}
