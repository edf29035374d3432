/// How an element lies in its parent.
enum Placement: Equatable {
    /// An item's share of the room along its stack.
    enum Flex {
        case shrinks, rigid, grows, growsFirst

        fileprivate var css: String {
            switch self {
            case .shrinks: ""
            case .rigid: "flex:none;"
            case .grows: "flex:1 1 0;"
            // A far larger factor serves a view before the spacers, up to its limit.
            case .growsFirst: "flex:100000 1 0;"
            }
        }
    }

    /// In a parent that does no layout of Sheen's.
    case natural(width: Extent, height: Extent)
    case inCell(width: Extent, height: Extent, across: CSSAlignment, down: CSSAlignment)
    /// Over all of a cell but its margins. Padding would count towards a flex item's share, and cannot be negative.
    case inset(top: CGFloat, right: CGFloat, bottom: CGFloat, left: CGFloat)
    case inStack(along: Extent, across: Extent, extraGap: CGFloat, Axis, Flex)

    var css: String {
        switch self {
        case .natural(let width, let height):
            return width.limits(on: .horizontal) + height.limits(on: .vertical)
        case .inCell(let width, let height, let across, let down):
            let alignment: String = across == down ? "\(down)" : "\(down) \(across)"
            let lengths: [String] = zip([width, height], Axis.allCases).map { extent, axis in
                extent.limits(on: axis) + (extent.stretches ? "\(axis.property):100%;" : "")
            }
            return "grid-area:1/1;place-self:\(alignment);" + lengths.joined()
        case .inset(let top, let right, let bottom, let left):
            let lengths: [CGFloat] = [top, right, bottom, left]
            let margin: String = Set(lengths).count == 1 ? top.px : lengths.map(\.px).joined(separator: " ")
            return "margin:\(margin);grid-area:1/1;"
        case .inStack(let along, let across, let extraGap, let axis, let flex):
            var css: String = along.limits(on: axis) + across.limits(on: axis.other) + flex.css
            if across.stretches {
                css += across.maximum.isFinite ? "\(axis.other.property):100%;" : "align-self:stretch;"
            }
            if extraGap != 0 { css += "margin-\(axis == .horizontal ? "left" : "top"):\(extraGap.px);" }
            return css
        }
    }
}

enum CSSAlignment: CustomStringConvertible {
    case start, center, end, baseline, lastBaseline

    var description: String {
        switch self {
        case .start: "start"
        case .center: "center"
        case .end: "end"
        case .baseline: "baseline"
        case .lastBaseline: "last baseline"
        }
    }
}

extension AlignmentKey {
    /// A guide of the app's own has no CSS form, and centres.
    var css: CSSAlignment {
        switch kind {
        case .fraction(let fraction): fraction == 0 ? .start : fraction == 1 ? .end : .center
        case .firstBaseline: .baseline
        case .lastBaseline: .lastBaseline
        case .custom: .center
        }
    }
}

extension Extent {
    fileprivate var stretches: Bool { fills && !isFixed }

    fileprivate func limits(on axis: Axis) -> String {
        guard !isFixed else { return "\(axis.property):\(minimum.px);" }
        return (minimum > 0 ? "min-\(axis.property):\(minimum.px);" : "")
            + (maximum.isFinite ? "max-\(axis.property):\(maximum.px);" : "")
    }
}

extension Axis {
    fileprivate var property: String { self == .horizontal ? "width" : "height" }
}
