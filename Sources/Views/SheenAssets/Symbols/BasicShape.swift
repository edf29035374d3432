import CoreGraphics

/// The symbols that are rounded boxes, which also frame others.
struct BasicShape {
    var width: CGFloat
    var height: CGFloat
    var radius: CGFloat

    static let square: BasicShape = BasicShape(width: 14.6, height: 14.6, radius: 2.9)

    static let all: [String: BasicShape] = [
        "circle": BasicShape(width: 16, height: 16, radius: 8),
        "square": square,
        "app": BasicShape(width: 14.6, height: 14.6, radius: 4.2),
        "rectangle": BasicShape(width: 18.4, height: 14.4, radius: 2.6),
        "rectangle.portrait": BasicShape(width: 13, height: 17, radius: 2.6),
        "capsule": BasicShape(width: 18.6, height: 12.6, radius: 6.3),
        "capsule.portrait": BasicShape(width: 12.6, height: 17.6, radius: 6.3),
        "stop": BasicShape(width: 12.6, height: 12.6, radius: 2),
    ]

    func outline(inset: CGFloat) -> Outline {
        let box: CGRect = CGRect(origin: Drawing.center, size: .zero).insetBy(
            dx: inset - width / 2, dy: inset - height / 2)
        var outline = Outline()
        outline.addRoundedRect(box, radii: CornerRadii(max(radius - inset, 0)), isContinuous: false)
        return outline
    }

    /// Solid when there is no line width.
    func drawing(lineWidth: CGFloat?) -> Drawing {
        let hole: [Outline.Element] = lineWidth.map { outline(inset: $0).elements } ?? []
        return Drawing(filling: Outline(elements: outline(inset: 0).elements + hole), evenOdd: true)
    }
}
