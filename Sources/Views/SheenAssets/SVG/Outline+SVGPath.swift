import CoreGraphics

extension Outline {
    /// The shape that SVG path data describes, up to its first error, as the standard asks.
    init(svgPath data: String) {
        var reader = PathReader(scanner: SVGScanner(data))
        var command: Character?
        while let next = reader.scanner.letter() ?? command, reader.read(next) {
            // Further numbers repeat a command, except that those after a move are lines.
            command = next == "M" ? "L" : next == "m" ? "l" : next == "Z" || next == "z" ? nil : next
        }
        self = reader.outline
    }
}

private struct PathReader {
    var scanner: SVGScanner
    var outline: Outline = Outline()
    var start: CGPoint = .zero
    var current: CGPoint = .zero
    /// The element that a smooth curve may continue.
    var previous: Outline.Element?

    /// Reads one command's numbers, and says whether they were all there.
    mutating func read(_ command: Character) -> Bool {
        let origin: CGPoint = command.isLowercase ? current : .zero
        func point() -> CGPoint? { scanner.point().map { CGPoint(x: origin.x + $0.x, y: origin.y + $0.y) } }
        switch command {
        case "M", "m", "L", "l":
            guard let end = point() else { return false }
            add(command == "M" || command == "m" ? .move(end) : .line(end))
        case "H", "h":
            guard let x = scanner.number() else { return false }
            add(.line(CGPoint(x: origin.x + x, y: current.y)))
        case "V", "v":
            guard let y = scanner.number() else { return false }
            add(.line(CGPoint(x: current.x, y: origin.y + y)))
        case "C", "c", "S", "s":
            let first: CGPoint? = command == "C" || command == "c" ? point() : mirroredControl(isCubic: true)
            guard let first, let second = point(), let end = point() else { return false }
            add(.cubic(control1: first, control2: second, end: end))
        case "Q", "q", "T", "t":
            let control: CGPoint? = command == "Q" || command == "q" ? point() : mirroredControl(isCubic: false)
            guard let control, let end = point() else { return false }
            add(.quad(control: control, end: end))
        case "A", "a":
            guard let radii = scanner.point(), let degrees = scanner.number(), let isLarge = scanner.flag(),
                let isClockwise = scanner.flag(), let end = point()
            else { return false }
            addArc(to: end, radii: radii, tilt: degrees * .pi / 180, isLarge: isLarge, isClockwise: isClockwise)
        case "Z", "z": add(.close)
        default: return false
        }
        return true
    }

    private mutating func add(_ element: Outline.Element) {
        if case .move(let point) = element {
            start = point
        } else if previous == .close {
            outline.elements.append(.move(start))
        }
        outline.elements.append(element)
        previous = element
        current = element.points.last ?? start
    }

    private func mirroredControl(isCubic: Bool) -> CGPoint {
        switch (previous, isCubic) {
        case (.cubic(_, let control, _), true), (.quad(let control, _), false):
            CGPoint(x: current.x * 2 - control.x, y: current.y * 2 - control.y)
        default: current
        }
    }

    /// Solves the arc in the space where its ellipse is a circle.
    private mutating func addArc(to end: CGPoint, radii: CGPoint, tilt: CGFloat, isLarge: Bool, isClockwise: Bool) {
        guard radii.x != 0, radii.y != 0, end != current else { return add(.line(end)) }
        let toEllipse: CGAffineTransform = CGAffineTransform(rotationAngle: tilt).scaledBy(
            x: abs(radii.x), y: abs(radii.y))
        let (from, to): (CGPoint, CGPoint) = (
            current.applying(toEllipse.inverted()), end.applying(toEllipse.inverted())
        )
        let (dx, dy): (CGFloat, CGFloat) = ((to.x - from.x) / 2, (to.y - from.y) / 2)
        let halfChord: CGFloat = hypot(dx, dy)
        // An ellipse that is too small to span the ends grows until it does.
        let radius: CGFloat = max(1, halfChord)
        let rise: CGFloat = sqrt(radius * radius - halfChord * halfChord) / halfChord
        let side: CGFloat = isLarge == isClockwise ? -rise : rise
        let center = CGPoint(x: from.x + dx - dy * side, y: from.y + dy + dx * side)
        let smallSweep: CGFloat = 2 * asin(halfChord / radius)
        let sweep: CGFloat = isLarge ? 2 * .pi - smallSweep : smallSweep
        var arc = Outline()
        let angle: CGFloat = atan2(from.y - center.y, from.x - center.x)
        arc.addArc(center: center, radius: radius, start: angle, delta: isClockwise ? sweep : -sweep)
        for element in arc.applying(toEllipse).elements.dropFirst() { add(element) }
        (current, previous) = (end, nil)
    }
}
