import CoreGraphics

extension SVGTag {
    /// The size in pixels that a document's root element gives; `nil` if it gives none.
    static func size(ofDocument data: Data) -> CGSize? {
        var tags = all(in: data.prefix(16_384)).makeIterator()
        guard let root = tags.next(), root.name == "svg", let size = root.size else { return nil }
        return size.width > 0 && size.height > 0 && (size.width * size.height).isFinite ? size : nil
    }

    private var size: CGSize? {
        switch (length("width"), length("height"), viewBox) {
        case (let width?, let height?, _): CGSize(width: width, height: height)
        case (let width?, nil, let box?): CGSize(width: width, height: width * box.height / box.width)
        case (nil, let height?, let box?): CGSize(width: height * box.width / box.height, height: height)
        default: viewBox?.size
        }
    }

    private func length(_ name: String) -> CGFloat? {
        guard let text = attributes[name], !text.hasSuffix("%") else { return nil }
        let pixels: [Substring: CGFloat] = [
            "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16,
        ]
        return number(name).map { $0 * (pixels[text.suffix(2)] ?? 1) }
    }
}
