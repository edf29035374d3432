import SheenViews

/// The lines of a field. Each paragraph is shaped by itself, so that typing in a long text shapes only one.
@MainActor
struct FieldLayout {
    struct Paragraph {
        let layout: any TextLayout
        /// Without the line break.
        let range: Range<Int>
        let origin: CGPoint
        let isRightToLeft: Bool

        var frame: CGRect { CGRect(origin: origin, size: layout.size) }
    }

    /// At least one.
    private(set) var paragraphs: [Paragraph] = []
    private(set) var size: CGSize = .zero

    /// `style` has one run, whose string is replaced. Without `wraps`, lines may be longer than `width`.
    init(_ string: String, style: StyledText, width: CGFloat, wraps: Bool, isMirrored: Bool, shaper: any TextShaper) {
        let limit = CGSize(width: wraps ? width : .infinity, height: .infinity)
        var start = 0
        for bytes in string.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
            var text = style
            text.runs[0].string = String(decoding: bytes, as: UTF8.self)
            let isRightToLeft = text.runs[0].string.startsRightToLeft
            // To the shaper, leading is always left.
            if style.alignment == .leading, isRightToLeft || isMirrored { text.alignment = .trailing }
            if style.alignment == .trailing, isMirrored { text.alignment = .leading }
            let layout = shaper.layout(text, within: limit)
            let spare = width.isFinite ? max(width - layout.size.width, 0) : 0
            let x = text.alignment == .leading ? 0 : text.alignment == .center ? spare / 2 : spare
            let y = paragraphs.isEmpty ? 0 : size.height + style.lineSpacing
            paragraphs.append(
                Paragraph(
                    layout: layout, range: start..<start + bytes.count, origin: CGPoint(x: x, y: y),
                    isRightToLeft: isRightToLeft))
            size = CGSize(width: max(size.width, layout.size.width), height: y + layout.size.height)
            start += bytes.count + 1
        }
    }

    func paragraph(at offset: Int) -> Paragraph { paragraphs.last { $0.range.lowerBound <= offset } ?? paragraphs[0] }

    func caretRect(at offset: Int) -> CGRect {
        let paragraph = paragraph(at: offset)
        return paragraph.layout.caretRect(at: offset - paragraph.range.lowerBound).offsetBy(
            dx: paragraph.origin.x, dy: paragraph.origin.y)
    }

    func offset(nearest point: CGPoint) -> Int {
        let paragraph = paragraphs.last { $0.origin.y <= point.y } ?? paragraphs[0]
        let local = CGPoint(x: point.x - paragraph.origin.x, y: point.y - paragraph.origin.y)
        return paragraph.range.lowerBound + paragraph.layout.offset(nearest: local)
    }

    /// One step on screen, which at the end of a paragraph crosses its line break.
    func offset(from offset: Int, movingRight: Bool) -> Int {
        let paragraph = paragraph(at: offset)
        let start = paragraph.range.lowerBound
        let next = start + paragraph.layout.offset(from: offset - start, movingRight: movingRight)
        guard next == offset else { return next }
        let beyond = movingRight != paragraph.isRightToLeft ? paragraph.range.upperBound + 1 : start - 1
        return (0...paragraphs[paragraphs.count - 1].range.upperBound).contains(beyond) ? beyond : offset
    }

    /// The boxes of a range in one paragraph, with a stub for a line break in the range.
    func rects(covering range: Range<Int>, in paragraph: Paragraph) -> [CGRect] {
        let start = paragraph.range.lowerBound
        let part = range.clamped(to: paragraph.range)
        var rects =
            part.isEmpty ? [] : paragraph.layout.rects(covering: part.lowerBound - start..<part.upperBound - start)
        if range.contains(paragraph.range.upperBound) {
            let end = paragraph.layout.caretRect(at: paragraph.range.count)
            let width = end.height / 4
            rects.append(
                CGRect(
                    x: end.minX - (paragraph.isRightToLeft ? width : 0), y: end.minY, width: width, height: end.height))
        }
        return rects.map { $0.offsetBy(dx: paragraph.origin.x, dy: paragraph.origin.y) }
    }
}

extension String {
    /// Whether the first letter is in one of Unicode's blocks for scripts that run from right to left.
    fileprivate var startsRightToLeft: Bool {
        guard let letter = unicodeScalars.first(where: \.properties.isAlphabetic) else { return false }
        let blocks: [ClosedRange<UInt32>] = [
            0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFF, 0x10800...0x10FFF, 0x1E800...0x1EFFF,
        ]
        return blocks.contains { $0.contains(letter.value) }
    }
}
