/// The CSS of an element. Its layout stays in numbers, which are cheap to make and to compare for each of many rows,
/// and becomes text once for each class.
struct Style: Equatable {
    /// How the element arranges its children.
    enum Interior: Equatable {
        /// On top of each other.
        case cell
        case flex(Axis, alignment: CSSAlignment, gap: CGFloat)
    }

    private var placement: Placement?
    private let interior: Interior?
    /// Each ends in a semicolon.
    private var declarations: String

    init(_ declarations: String = "", interior: Interior? = nil) {
        self.declarations = declarations
        self.interior = interior
    }

    var css: String { (interior?.css ?? "") + declarations + (placement?.css ?? "") }

    /// What is added later wins.
    static func += (style: inout Style, more: String) {
        guard !more.isEmpty else { return }
        style.declarations += (style.placement.take()?.css ?? "") + more
    }

    mutating func place(_ new: Placement) {
        if let placement { declarations += placement.css }
        placement = new
    }

    /// Changes how a stack's item shares out the room, which is known only when all its siblings are.
    mutating func adjustPlacement(_ change: (inout Placement) -> Void) {
        guard var adjusted = placement else { return }
        change(&adjusted)
        placement = adjusted
    }
}

extension Style.Interior {
    fileprivate var css: String {
        guard case .flex(let axis, let alignment, let gap) = self else {
            return "display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);"
        }
        let direction: String = axis == .horizontal ? "" : "flex-direction:column;"
        return "display:flex;\(direction)justify-content:center;align-items:\(alignment);gap:\(gap.px);"
    }
}
