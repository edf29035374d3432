import CoreGraphics
import SheenDisplay
import Testing

@testable import SheenText

@MainActor
struct LongTextTests {
    /// Each sentence fills one line, and the length of none divides a piece's, so cuts fall all over them.
    @Test(arguments: ["Waffle café AVA office ", "שלום עולם 12 abc def סוף ", "go مرحبا بالعالم الكبير on "])
    func aLongParagraphIsShapedAsAShortOneIs(sentence: String) throws {
        let typesetter = try #require(PangoTypesetter())
        let limit = CGSize(width: layout(styled(sentence)).size.width, height: .infinity)
        func lines(_ count: Int) -> [[Glyph]] {
            var lines: [CGFloat: [Glyph]] = [:]
            PangoTextLayout(styled(String(repeating: sentence, count: count)), within: limit, typesetter: typesetter)
                .forEachGlyphRun { lines[$1.y, default: []] += $0.glyphs }
            return lines.sorted { $0.key < $1.key }.map(\.value)
        }
        let (short, long) = (lines(3), lines(900))
        #expect(long.count == 900)
        #expect(long.dropLast().count { $0 != short[1] } == 0)
        #expect(typesetter.longestPiece < PangoTypesetter.pieceLength * 11 / 10)
        #expect(lines(3) == short)
    }

    @Test func onlyTheLinesNearWhatIsSeenAreVisited() {
        let text = layout(styled(String(repeating: "line\n", count: 2000)))
        var baselines: [CGFloat] = []
        text.forEachGlyphRun(from: 10_000, to: 10_100) { baselines.append($1.y) }
        #expect(baselines.count < 10 && baselines.first ?? .infinity < 10_000 && baselines.last ?? 0 > 10_100)
    }
}
