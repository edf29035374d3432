import CoreGraphics

/// Reads the shapes of a one-colour SVG file.
enum SVGIcon {
    /// The fills and strokes in painting order, scaled so that the view box is `side` high.
    static func layers(in data: Data, side: CGFloat) -> [Symbol.Layer] {
        SVGShape.all(in: data, side: side).flatMap(\.layers)
    }

    /// A list such as `translate(2 3) rotate(45)`, in which the last applies first.
    static func transform(_ list: some StringProtocol) -> CGAffineTransform {
        list.split(separator: ")").reduce(.identity) { outer, call in
            let name: String = String(call.prefix { $0 != "(" }.filter(\.isLetter))
            let n: [CGFloat] = SVGScanner.numbers(in: call.drop { $0 != "(" }.dropFirst())
            let radians: CGFloat = (n.first ?? 0) * .pi / 180
            let inner: CGAffineTransform =
                switch (name, n.count) {
                case ("matrix", 6): CGAffineTransform(a: n[0], b: n[1], c: n[2], d: n[3], tx: n[4], ty: n[5])
                case ("translate", 1...2): CGAffineTransform(translationX: n[0], y: n.count == 2 ? n[1] : 0)
                case ("scale", 1...2): CGAffineTransform(scaleX: n[0], y: n[n.count - 1])
                case ("rotate", 1): CGAffineTransform(rotationAngle: radians)
                case ("rotate", 3):
                    CGAffineTransform(translationX: n[1], y: n[2]).rotated(by: radians).translatedBy(x: -n[1], y: -n[2])
                case ("skewX", 1): CGAffineTransform(a: 1, b: 0, c: tan(radians), d: 1, tx: 0, ty: 0)
                case ("skewY", 1): CGAffineTransform(a: 1, b: tan(radians), c: 0, d: 1, tx: 0, ty: 0)
                default: .identity
                }
            return inner.concatenating(outer)
        }
    }
}
