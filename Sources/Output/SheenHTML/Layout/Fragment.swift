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
struct Extent: Equatable {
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
    var natural: Markup { markup.placed(.natural(width: width, height: height)) }

    /// The markup as it lies in a grid cell.
    consuming func placed(_ alignment: Alignment = .center) -> Markup {
        let (across, down) = (alignment.horizontal.key.css, alignment.vertical.key.css)
        return markup.placed(.inCell(width: width, height: height, across: across, down: down))
    }

    /// The same view inside a box of the same size, which has `style`.
    func wrapped(_ style: String = "", behind: [Markup] = [], inFront: [Markup] = []) -> Fragment {
        Fragment(.cell(style, behind + [placed()] + inFront), width: width, height: height)
    }
}

extension Markup {
    /// A box whose children lie on top of each other.
    static func cell(_ style: String = "", _ children: [Markup]) -> Markup {
        Markup(kind: .box, style: Style(style, interior: .cell), children: children)
    }

    /// A cell that covers its parent and has no say in its size.
    static func layer(_ style: String = "", _ children: [Markup] = []) -> Markup {
        .cell("position:absolute;inset:0;" + style, children)
    }
}
