import CoreGraphics

/// A stroke alphabet for the letters and numbers inside frames, since no font can be read here.
enum Lettering {
    /// Centre lines as SVG path data, 12 high.
    private static let strokes: [Character: String] = [
        "0": "M4 0C1.3 0 0 2.4 0 6s1.3 6 4 6 4-2.4 4-6S6.7 0 4 0z",
        "1": "M0 2.4 3.4 0v12",
        "2": "M.3 3C.5-1 7.3-1 7.3 3.2c0 2.3-3 4.6-7 8.8h7.4",
        "3": "M.4 2.4C1.2-.9 7.4-.9 7.4 2.9 7.4 4.8 5.6 5.8 3.5 5.8 6 5.8 7.8 6.8 7.8 8.9 7.8 13 .8 13 .1 9.6",
        "4": "M6.4 12V0L0 9h8.6",
        "5": "M7 0H1.2L.6 6C3 3.4 7.7 4.4 7.7 8.1 7.7 12.7 1.3 13.2.2 9.8",
        "6": "M7.3 1.8C5.5-1.2 0-1 0 6.5V8a3.9 3.9 0 1 1 0 .1",
        "7": "M0 0h7.4L2 12",
        "8": "M4 5.6c-4.7 0-4.7-5.6 0-5.6s4.7 5.6 0 5.6c-5.3 0-5.3 6.4 0 6.4s5.3-6.4 0-6.4z",
        "9": "M.5 10.2C2.3 13.2 7.8 13 7.8 5.5V4a3.9 3.9 0 1 1 0-.1",
        "a": "M0 12 4.7 0l4.7 12M1.6 8.2h6.2",
        "b": "M0 5.7h4a2.85 2.85 0 0 0 0-5.7H0v12h4.4a3.15 3.15 0 0 0 0-6.3H4",
        "c": "M9.4 2.6C7.4-1.6 0-1 0 6s7.4 7.6 9.4 3.4",
        "d": "M0 0v12h3.2c7.4 0 7.4-12 0-12z",
        "e": "M7 0H0v12h7M0 5.9h6.4",
        "f": "M7 0H0v12M0 6h6.3",
        "g": "M9.4 2.6C7.4-1.6 0-1 0 6c0 8 9.8 7.6 9.8.6H5.6",
        "h": "M0 0v12M8.4 0v12M0 5.9h8.4",
        "i": "M0 0v12",
        "j": "M6 0v8.6c0 4.4-5.6 4.4-6 .8",
        "k": "M0 0v12M7.4 0 0 8M2.6 5.3 7.8 12",
        "l": "M0 0v12h6.8",
        "m": "M0 12V0l5.2 11 5.2-11v12",
        "n": "M0 12V0l8.4 12V0",
        "o": "M0 6a5.1 6 0 1 1 0 .01z",
        "p": "M0 12V0h4a3.5 3.5 0 0 1 0 7H0",
        "q": "M0 6a5.1 6 0 1 1 0 .01zM5.6 8.6l3.6 4.2",
        "r": "M0 12V0h4a3.3 3.3 0 0 1 0 6.6H0M4.2 6.6 7.6 12",
        "s": "M7.6 2.2C6.4-.9.4-.8.4 3c0 4 7.6 2 7.6 6 0 3.8-7 4-8 .6",
        "t": "M0 0h9M4.5 0v12",
        "u": "M0 0v7.8a4.2 4.2 0 0 0 8.4 0V0",
        "v": "M0 0l4.6 12L9.2 0",
        "w": "M0 0l3 12 3.3-11 3.3 11 3-12",
        "x": "M0 0l8.6 12M8.6 0 0 12",
        "y": "M0 0l4.5 7L9 0M4.5 7v5",
        "z": "M.2 0H8L0 12h8.2",
    ]

    /// One letter, or a number of one or two digits.
    static func drawing(of text: String, lineWidth: CGFloat) -> Drawing? {
        guard text.count == 1 || (text.count == 2 && text.allSatisfy(\.isNumber)) else { return nil }
        var line = Outline()
        for character in text {
            guard let glyph = strokes[character].map(Outline.init(svgPath:)) else { return nil }
            let pen: CGFloat = line.elements.isEmpty ? 0 : line.bounds.maxX + 4.2
            line.elements += glyph.applying(CGAffineTransform(translationX: pen, y: 0)).elements
        }
        let (scale, weight): (CGAffineTransform, CGFloat) =
            text.count == 1 ? (.identity, 1) : (CGAffineTransform(scaleX: 0.76, y: 0.9), 0.85)
        return Drawing(stroking: line.applying(scale), width: lineWidth * weight)
    }
}
