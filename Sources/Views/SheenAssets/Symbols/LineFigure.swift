import CoreGraphics

/// A symbol drawn here as centre lines: the marks that controls depend on, and those that the icons lack.
struct LineFigure {
    /// SVG path data on the grid. Closed subpaths are solid in the filled variant.
    private let lines: String
    /// Three numbers for each solid dot: x, y and radius.
    private let dots: String
    private let weight: CGFloat

    private init(_ lines: String, dots: String = "", weight: CGFloat = 1) {
        (self.lines, self.dots, self.weight) = (lines, dots, weight)
    }

    func drawing(lineWidth: CGFloat, isFilled: Bool) -> Drawing {
        let outline = Outline(svgPath: lines)
        let numbers: [CGFloat] = SVGScanner.numbers(in: dots)
        let discs: [Symbol.Layer] = stride(from: 0, to: numbers.count, by: 3).flatMap { index in
            let center = CGPoint(x: numbers[index], y: numbers[index + 1])
            return Drawing(discAt: center, radius: numbers[index + 2] + (lineWidth - 1.3) / 2).layers
        }
        var drawing: Drawing =
            lines.isEmpty ? Drawing(layers: []) : Drawing(stroking: outline, width: lineWidth * weight)
        let closed: [Outline] = isFilled ? outline.subpaths.filter { $0.elements.last == .close } : []
        if !closed.isEmpty { drawing = drawing.merging(Drawing(layers: closed.map { Symbol.Layer(outline: $0) })) }
        return drawing.beside(Drawing(layers: discs))
    }

    private static let tray: String = "M5 6H3.6q-1.8 0-1.8 1.8V14q0 1.8 1.8 1.8h8.8q1.8 0 1.8-1.8V7.8Q14.2 6 12.4 6H11"

    static let all: [String: LineFigure] = [
        "plus": LineFigure("M8 2v12M2 8h12", weight: 1.08),
        "minus": LineFigure("M2 8h12", weight: 1.08),
        "xmark": LineFigure("M2.5 2.5l11 11M13.5 2.5l-11 11", weight: 1.08),
        "equal": LineFigure("M2.5 5.2h11M2.5 10.8h11"),
        "divide": LineFigure("M2 8h12", dots: "8 3.2 1.2  8 12.8 1.2"),
        "plusminus": LineFigure("M8 1.5v9M3 6h10M3 14h10"),
        "checkmark": LineFigure("M2 8.6l4.2 5.2L14 2", weight: 1.12),
        "lessthan": LineFigure("M13 3 3 8l10 5"),
        "exclamationmark": LineFigure("M8 1.6v8", dots: "8 14 1", weight: 1.1),
        "questionmark": LineFigure("M4.4 4.6C4.8.6 11.6.6 11.6 4.8c0 2.6-3.7 2.8-3.7 5.4", dots: "7.9 14.4 1"),
        "info": LineFigure("M5.8 6.4h2.6V14M5.4 14h5.8", dots: "8 2 1.1", weight: 0.92),
        "ellipsis": LineFigure("", dots: "2 8 1.4  8 8 1.4  14 8 1.4"),
        "chevron.right": LineFigure("M5 2l6.2 6L5 14", weight: 1.15),
        "chevron.right.2": LineFigure("M2 2l6 6-6 6M8 2l6 6-6 6", weight: 1.1),
        "chevron.compact.right": LineFigure("M6.5 1.5 9.5 8l-3 6.5", weight: 1.5),
        "chevron.up.chevron.down": LineFigure("M3.6 5.8 8 1.6l4.4 4.2M3.6 10.2 8 14.4l4.4-4.2", weight: 1.1),
        "arrow.right": LineFigure("M1.4 8h13M9.4 3l5 5-5 5", weight: 1.05),
        "arrow.right.to.line": LineFigure("M1 8h11M7.4 3.4 12 8l-4.6 4.6M15 3v10"),
        "arrow.left.and.right": LineFigure("M0 8h16M4 4 0 8l4 4M12 4l4 4-4 4"),
        "arrow.uturn.left": LineFigure("M5.6 1.6l-4 4 4 4M1.6 5.6H10a4.4 4.4 0 0 1 0 8.8H7"),
        "arrowshape.right": LineFigure("M1 5.4h7V2l7 6-7 6v-3.4H1z"),
        "line.3.horizontal": LineFigure("M.5 4h15M.5 8h15M.5 12h15", weight: 0.95),
        "line.3.horizontal.decrease": LineFigure("M.5 3.6h15M2.8 8h10.4M5 12.4h6", weight: 0.95),
        "line.diagonal": LineFigure("M2.5 13.5l11-11"),
        "magnifyingglass": LineFigure("M10.7 10.7a5.5 5.5 0 1 1 .01-.01L15 15", weight: 1.08),
        "square.and.arrow.up": LineFigure(tray + "M8 10.4V.4M5.2 3 8 .3 10.8 3"),
        "square.and.arrow.down": LineFigure(tray + "M8 .6v11M5.2 9 8 11.7 10.8 9"),
        "location": LineFigure("M14.4 1.6 1.4 7.7h6.9v6.9z"),
        "sparkle": LineFigure("M8 .8Q8.8 7.2 15.2 8 8.8 8.8 8 15.2 7.2 8.8.8 8 7.2 7.2 8 .8z"),
        "crown": LineFigure("M2.2 13.4.2 4.6l4.4 3.2L8 2l3.4 5.8 4.4-3.2-2 8.8z"),
        "leaf": LineFigure("M1 2c4 2 13.6-2.4 13 9C9 16 1 13 1 2zM5 6.4c4 3 8 2.6 10 8.2"),
        "waveform": LineFigure("M1 6.6v2.8M3.8 3.6v8.8M6.6 .8v14.4M9.4 4.6v6.8M12.2 2.6v10.8M15 6.2v3.6"),
        "fork.knife": LineFigure("M2 .6v4a2.4 2.4 0 0 0 4.8 0v-4M4.4.6v15M13.4 15.6V.6C11 2 10 6 10.4 9.6h3"),
        "bed.double": LineFigure("M0 14V9.4Q0 7.6 2 7.6h12q2 0 2 1.8V14M0 12h16M2 7.6V4q0-1.6 2-1.6h8q2 0 2 1.6v3.6"),
        "mappin": LineFigure("M8 6.8V15", dots: "8 3.4 2.9"),
        "viewfinder": LineFigure("M1 5V3q0-2 2-2h2M11 1h2q2 0 2 2v2M15 11v2q0 2-2 2h-2M5 15H3q-2 0-2-2v-2"),
        "rays": LineFigure("M8 .7v3M8 12.3v3M.7 8h3M12.3 8h3M2.8 2.8 5 5M11 11l2.2 2.2M13.2 2.8 11 5M5 11l-2.2 2.2"),
        "oval": LineFigure("M-.5 8a8.5 6 0 1 1 0 .01z"),
        "seal": LineFigure(
            "M8 .4l2.2 2.2h3.2v3.2L15.6 8l-2.2 2.2v3.2h-3.2L8 15.6l-2.2-2.2H2.6v-3.2L.4 8l2.2-2.2V2.6h3.2z"),
        "flashlight": LineFigure("M4.6.6h6.8v3L10 6v9.4H6V6L4.6 3.6z"),
        "tshirt": LineFigure("M5.4 1.4a2.7 2.7 0 0 0 5.2 0L16 4.4l-1.4 3-2.4-.8v8H3.8v-8l-2.4.8L0 4.4z"),
        "dumbbell": LineFigure("M2 3.6h2.6v8.8H2zM11.4 3.6H14v8.8h-2.6zM4.6 8h6.8M-.4 6v4M16.4 6v4"),
        "pawprint": LineFigure(
            "M8 8c2.4 0 5.4 5 3.6 6.4-1.2.8-2-.4-3.6-.4s-2.4 1.2-3.6.4C2.6 13 5.6 8 8 8z",
            dots: "1.8 7 1.7  5.6 3 1.9  10.4 3 1.9  14.2 7 1.7"),
        "circle.hexagongrid": LineFigure(
            "", dots: "8 8 2.3  2.4 8 2.3  13.6 8 2.3  5.2 3.15 2.3  10.8 3.15 2.3  5.2 12.85 2.3  10.8 12.85 2.3"),
        "figure": LineFigure("M8 5.2V10M2.6 5.6h10.8M5.4 16 8 9.6l2.6 6.4", dots: "8 1.7 1.7", weight: 1.3),
        "figure.wave": LineFigure(
            "M8 5.4V10M3.2 1.2l1.6 3.6 5.6 1.4 1 3.6M6.2 16 8 9.6 9.8 16", dots: "8.4 2 1.7", weight: 1.3),
        "figure.walk": LineFigure(
            "M4.4 9l.6-2.6L8.2 5l1.6 2.4L12 8.4M8.2 5 7.4 9.6l2.4 2.6L11 16M7.4 9.6l-.8 3.2L4.4 16",
            dots: "9 1.7 1.7", weight: 1.3),
        "figure.run": LineFigure(
            "M3.4 7.2 5.4 5h3.8l1.6 3h2.8M9.2 5 7 9.6l3.2 2.2L9 16M7 9.6l-1.4 3-3.6.8",
            dots: "10.8 1.8 1.7", weight: 1.3),
    ]
}
