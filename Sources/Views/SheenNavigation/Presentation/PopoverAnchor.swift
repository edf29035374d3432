/// What a popover points at.
public enum PopoverAttachmentAnchor {
    case rect(Anchor<CGRect>.Source)
    case point(UnitPoint)
}

/// Where a popover points.
@MainActor
struct PopoverAnchor {
    let source: BoxReference
    let attachment: PopoverAttachmentAnchor
    /// The popover's edge that the arrow should be on.
    let arrowEdge: Edge?

    /// Measured from the leading edge of a box that fills the window; `nil` while the source is off screen.
    func rect(in window: Box) -> CGRect? {
        guard let frame = source.box.map({ window.directed($0.frame(in: nil)) }) else { return nil }
        switch attachment {
        case .rect(let source):
            return source.locate(frame.size).offsetBy(dx: frame.minX, dy: frame.minY)
        case .point(let point):
            return CGRect(
                x: frame.minX + point.x * frame.width, y: frame.minY + point.y * frame.height, width: 0, height: 0)
        }
    }

    /// The card's frame on the first side that has room, and the point on its edge where the arrow starts.
    func place(_ size: CGSize, beside target: CGRect, in room: CGRect) -> (frame: CGRect, arrow: CGPoint) {
        let clear = target.insetBy(dx: -SheetLayout.arrowLength - 2, dy: -SheetLayout.arrowLength - 2)
        func slack(_ edge: Edge) -> CGFloat {
            switch edge {
            case .top: room.maxY - clear.maxY - size.height
            case .bottom: clear.minY - room.minY - size.height
            case .leading: room.maxX - clear.maxX - size.width
            case .trailing: clear.minX - room.minX - size.width
            }
        }
        let edges: [Edge] = [arrowEdge ?? .top, .top, .bottom, .leading, .trailing]
        let edge = edges.first { slack($0) >= 0 } ?? edges.max { slack($0) < slack($1) } ?? .top
        let x =
            edge == .leading ? clear.maxX : edge == .trailing ? clear.minX - size.width : target.midX - size.width / 2
        let y = edge == .top ? clear.maxY : edge == .bottom ? clear.minY - size.height : target.midY - size.height / 2
        let frame = CGRect(
            x: max(room.minX, min(x, room.maxX - size.width)), y: max(room.minY, min(y, room.maxY - size.height)),
            width: size.width, height: size.height)
        // The arrow keeps clear of the corners.
        let (dx, dy) = (min(22, size.width / 2), min(22, size.height / 2))
        var arrow = CGPoint(
            x: max(frame.minX + dx, min(target.midX, frame.maxX - dx)),
            y: max(frame.minY + dy, min(target.midY, frame.maxY - dy)))
        if edge == .top || edge == .bottom {
            arrow.y = edge == .top ? frame.minY : frame.maxY
        } else {
            arrow.x = edge == .leading ? frame.minX : frame.maxX
        }
        return (frame, arrow)
    }
}
