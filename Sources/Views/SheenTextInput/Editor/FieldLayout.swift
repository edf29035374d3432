import SheenSupport
import SheenViews

/// The lines of a field. Each paragraph is shaped by itself, so that typing in a long text shapes only one.
@MainActor
struct FieldLayout {
    struct Paragraph {
        let layout: any TextLayout
        /// Without the line break.
        fileprivate(set) var range: Range<Int>
        fileprivate(set) var frame: CGRect
        let isRightToLeft: Bool

        var origin: CGPoint { frame.origin }
    }

    /// All that decides the lines but the string.
    struct Format: Equatable {
        /// It has one run, whose string is replaced.
        let style: StyledText
        let width: CGFloat
        /// Without it, lines may be longer than `width`.
        let wraps: Bool
        let isMirrored: Bool
    }

    let format: Format
    private(set) var size: CGSize = .zero
    private var string: String
    /// At least one.
    private var paragraphs: [Paragraph] = []

    init(_ string: String, format: Format, shaper: any TextShaper) {
        self.string = string
        self.format = format
        replace(0..<0, withThoseIn: 0..<string.utf8.count, shaper: shaper)
    }

    /// Shapes only the paragraphs that differ.
    mutating func update(to new: String, shaper: any TextShaper) {
        if new.utf8.count == string.utf8.count, new == string { return }
        let change = TextDifference(from: string, to: new)
        let (first, last): (Int, Int) = (index(at: change.old.lowerBound), index(at: change.old.upperBound))
        let end: Int = paragraphs[last].range.upperBound + change.new.count - change.old.count
        string = new
        replace(first..<last + 1, withThoseIn: paragraphs[first].range.lowerBound..<end, shaper: shaper)
    }

    private mutating func replace(_ old: Range<Int>, withThoseIn offsets: Range<Int>, shaper: any TextShaper) {
        let lines = string.bytes(in: offsets).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        paragraphs.replaceSubrange(old, with: lines.map { shape(String(decoding: $0, as: UTF8.self), with: shaper) })
        var start: Int = 0
        var (top, width): (CGFloat, CGFloat) = (0, 0)
        let spacing: CGFloat = format.style.lineSpacing
        paragraphs.withUnsafeMutableBufferPointer { paragraphs in
            for index in paragraphs.indices {
                let (length, size) = (paragraphs[index].range.count, paragraphs[index].frame.size)
                paragraphs[index].range = start..<start + length
                paragraphs[index].frame.origin.y = top
                start += length + 1
                top = top + size.height + spacing
                width = max(width, size.width)
            }
        }
        size = CGSize(width: width, height: paragraphs[paragraphs.count - 1].frame.maxY)
    }

    /// A paragraph at the top of the field, and at the start of its text.
    private func shape(_ line: String, with shaper: any TextShaper) -> Paragraph {
        var text: StyledText = format.style
        text.runs[0].string = line
        let isRightToLeft: Bool = line.startsRightToLeft
        // To the shaper, leading is always left.
        if format.style.alignment == .leading, isRightToLeft || format.isMirrored { text.alignment = .trailing }
        if format.style.alignment == .trailing, format.isMirrored { text.alignment = .leading }
        let layout = shaper.layout(
            text, within: CGSize(width: format.wraps ? format.width : .infinity, height: .infinity))
        let spare: CGFloat = format.width.isFinite ? max(format.width - layout.size.width, 0) : 0
        let x: CGFloat = text.alignment == .leading ? 0 : text.alignment == .center ? spare / 2 : spare
        return Paragraph(
            layout: layout, range: 0..<line.utf8.count, frame: CGRect(origin: CGPoint(x: x, y: 0), size: layout.size),
            isRightToLeft: isRightToLeft)
    }

    private func index(at offset: Int) -> Int { max(paragraphs.partitionPoint { $0.range.lowerBound > offset } - 1, 0) }

    func paragraph(at offset: Int) -> Paragraph { paragraphs[index(at: offset)] }

    func paragraphs(from top: CGFloat, to bottom: CGFloat) -> ArraySlice<Paragraph> {
        paragraphs[paragraphs.partitionPoint { $0.frame.maxY >= top }...].prefix { $0.origin.y <= bottom }
    }

    func caretRect(at offset: Int) -> CGRect {
        let paragraph = paragraph(at: offset)
        return paragraph.layout.caretRect(at: offset - paragraph.range.lowerBound).offsetBy(
            dx: paragraph.origin.x, dy: paragraph.origin.y)
    }

    func offset(nearest point: CGPoint) -> Int {
        let paragraph = paragraphs[max(paragraphs.partitionPoint { $0.origin.y > point.y } - 1, 0)]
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
