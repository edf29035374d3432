/// Keeps `sourceAtop` from taking the window's own colour for something to draw on, so that it tints only views.
struct BareBackdrop: ElementModifier, Element {
    static var impact: Impact { .none }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        box.content.map { Self.drawsAtop($0.node) ? box.applying(.isolate, to: $0) : $0 }
    }

    private static func drawsAtop(_ node: DisplayNode) -> Bool {
        guard node.traits.contains(.blends) else { return false }
        return switch node.content {
        case .effect(.blend(.sourceAtop), _): true
        case .effect(_, let item): drawsAtop(item.node)
        case .group(let items): items.contains { drawsAtop($0.node) }
        default: false
        }
    }
}
