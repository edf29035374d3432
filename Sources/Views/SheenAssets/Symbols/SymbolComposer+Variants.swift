import CoreGraphics

extension SymbolComposer {
    /// The room inside a shape that can enclose a symbol.
    struct Frame {
        var scale: CGFloat
        /// How far below the middle of the frame's ink its content sits.
        var drop: CGFloat = 0

        static let all: [String: Frame] = [
            "circle": Frame(scale: 0.54), "square": Frame(scale: 0.52), "rectangle": Frame(scale: 0.52),
            "app": Frame(scale: 0.52), "capsule": Frame(scale: 0.46), "octagon": Frame(scale: 0.54),
            "diamond": Frame(scale: 0.44), "seal": Frame(scale: 0.48), "viewfinder": Frame(scale: 0.52),
            "triangle": Frame(scale: 0.46, drop: 1.4), "shield": Frame(scale: 0.46, drop: -0.5),
            "bubble": Frame(scale: 0.46, drop: -1.5), "icloud": Frame(scale: 0.4, drop: 0.6),
        ]
    }

    /// A question mark in a dashed square, which needs no installed icon.
    var placeholder: Drawing {
        let outline: Outline = BasicShape.square.outline(inset: lineWidth / 2)
        let frame = Drawing(stroking: outline.dashed([2, 2.82], phase: 0), width: lineWidth)
        return content(["questionmark"], scale: 0.52).map { frame.beside($0.placed(at: Drawing.center, scale: 0.52)) }
            ?? frame
    }

    /// `plus.circle`, `a.square.fill`: a filled frame has its content cut out of it.
    func framed(_ words: [String], in frame: Frame, named name: String, isFilled: Bool) -> Drawing? {
        guard let content = content(words, scale: frame.scale), let shape = drawing([name], isFilled: isFilled) else {
            return nil
        }
        let (room, ink): (CGRect, CGRect) = (shape.bounds, content.bounds)
        let scale: CGFloat = frame.scale * min(1, Drawing.em * 1.05 / max(ink.width, ink.height))
        let placed: Drawing = content.placed(at: CGPoint(x: room.midX, y: room.midY + frame.drop), scale: scale)
        return isFilled && name != "viewfinder" ? shape.subtracting(placed) : shape.beside(placed)
    }

    /// `bolt.slash`: a stroke from the top left, with a gap on each side of it.
    func slashed(_ drawing: Drawing) -> Drawing {
        let slash = Outline(svgPath: "M1.4 1.4 14.6 14.6")
        return drawing.placed(at: Drawing.center).subtracting(Drawing(stroking: slash, width: lineWidth + 1.6))
            .beside(Drawing(stroking: slash, width: lineWidth))
    }

    /// `folder.badge.plus`, `bell.badge.fill`, `display.trianglebadge.exclamationmark`.
    func badged(_ words: [String]) -> Drawing? {
        guard let index = words.firstIndex(where: { $0 == "badge" || $0 == "trianglebadge" }) else { return nil }
        let fill: [String] = words.last == "fill" ? ["fill"] : []
        let mark: [String] = words[(index + 1)...].filter { $0 != "fill" }
        guard let base = drawing(Array(words[..<index]) + (words[..<index].last == "fill" ? [] : fill)) else {
            return nil
        }
        let ink: CGRect = base.bounds
        let radius: CGFloat = mark.isEmpty ? 2.6 : 4.2
        let center = CGPoint(x: ink.maxX - 1.4, y: mark.isEmpty ? ink.minY + 2.4 : ink.maxY - 2.6)
        let scale: CGFloat = radius * 2 / Drawing.em
        let frame: String = words[index] == "badge" ? "circle" : "triangle"
        let heavy = SymbolComposer(lineWidth: lineWidth * 1.5)
        let badge: Drawing? = mark.isEmpty ? nil : heavy.drawing(mark + [frame], isFilled: true)
        return base.subtracting(Drawing(discAt: center, radius: radius + 1))
            .beside(badge?.placed(at: center, scale: scale) ?? Drawing(discAt: center, radius: radius))
    }

    /// `circle.lefthalf.filled`.
    func halved(_ words: [String]) -> Drawing? {
        let emptyHalves: [String: CGVector] = [
            "lefthalf": CGVector(dx: 1, dy: 0), "leadinghalf": CGVector(dx: 1, dy: 0),
            "righthalf": CGVector(dx: -1, dy: 0), "trailinghalf": CGVector(dx: -1, dy: 0),
            "tophalf": CGVector(dx: 0, dy: 1), "bottomhalf": CGVector(dx: 0, dy: -1),
        ]
        guard let index = words.firstIndex(where: emptyHalves.keys.contains), let side = emptyHalves[words[index]],
            let hollow = drawing(Array(words[..<index]), isFilled: false),
            let solid = drawing(Array(words[..<index]), isFilled: true)
        else { return nil }
        let around: CGRect = solid.bounds.insetBy(dx: -1, dy: -1)
        var empty = Outline()
        empty.addRect(around.offsetBy(dx: side.dx * around.width / 2, dy: side.dy * around.height / 2))
        return solid.subtracting(Drawing(filling: empty)).merging(hollow)
    }

    /// What goes inside a frame, with lines that keep most of their width once scaled.
    private func content(_ words: [String], scale: CGFloat) -> Drawing? {
        let inner = SymbolComposer(lineWidth: lineWidth * 0.95 / scale)
        if words.count == 1, let text = Lettering.drawing(of: words[0], lineWidth: inner.lineWidth) { return text }
        return inner.drawing(words, isFilled: true)
    }
}
