import CPango
import CoreGraphics
import SheenDisplay
import Testing

@testable import SheenText

/// Each runs in a process of its own, which has its own fonts and shows what Pango prints.
struct FaultTests {
    @Test func wildNumbersNeitherTrapNorWarn() async {
        let result = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
            await Self.shapeWildNumbers()
        }
        #expect(result.map { String(decoding: $0.standardErrorContent, as: UTF8.self) } == "")
    }

    @Test func withoutFontsTextIsBoxesUntilSomeAreRegistered() async {
        let result = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
            try await Self.shapeWithoutFonts()
        }
        let lines: [String] = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
            .split(separator: "\n").map(String.init)
        #expect(lines.count == 2)
        #expect(lines.first?.contains("fonts-inter") == true)
        #expect(lines.last?.hasSuffix("Damaged.ttf: the font cannot be read") == true)
    }

    @MainActor
    private static func shapeWildNumbers() {
        let changes: [(inout StyledText, CGFloat) -> Void] = [
            { $0.runs[0].font.size = $1 }, { $0.runs[0].tracking = $1 }, { $0.runs[0].baselineOffset = $1 },
            { $0.lineSpacing = $1 }, { $0.runs[0].font.stretch = $1 },
            { $0.runs[0].font.weight = $1 > 0 ? .max : .min },
            { $0.runs[0].attachment = CGRect(x: $1, y: $1, width: $1, height: $1) },
            { $0.runs.append(StyledText.Run("b😀", font: FontDescription(size: $1))) },
            { $0.lineLimit = $1 > 0 ? .max : .min }, { text, _ in text.runs = [] },
        ]
        let numbers: [CGFloat] = [0, -1, 1e-9, 30, 1e12, -1e300, .infinity, .nan]
        for change in changes {
            for number in numbers {
                for limit in numbers {
                    var text = styled("fi \0😀\t\u{10FFFD} אב\u{1}\nx") { change(&$0, number) }
                    text.truncation = limit > 0 ? .middle : .tail
                    let shaped = PangoTextShaper.shared.layout(text, within: CGSize(width: limit, height: number))
                    #expect(shaped.size.width.isFinite && shaped.size.width >= 0 && shaped.size.height.isFinite)
                    #expect(shaped.caretRect(at: shaped.offset(nearest: CGPoint(x: limit, y: number))).minX.isFinite)
                }
            }
        }
        for run in layout(styled("a😀")).glyphRuns {
            for scale in numbers { _ = run.face.rasterize(glyph: run.glyphs[0].index, scale: scale, subpixelX: 0) }
        }
    }

    @MainActor
    private static func shapeWithoutFonts() throws {
        var file: UnsafeMutablePointer<FcChar8>?
        FcPatternGetString(FcConfigGetFonts(nil, FcSetSystem).pointee.fonts[0], FC_FILE, 0, &file)
        let installed = URL(fileURLWithPath: String(cString: try #require(file)))
        FcConfigSetCurrent(FcConfigCreate())

        let (shaper, room) = (PangoTextShaper(), CGSize(width: 40, height: 500))
        let boxes = try #require(shaper.layout(styled("abcd\ne"), within: room) as? PangoTextLayout)
        #expect(boxes.lineCount == 3)
        #expect(boxes.glyphs.count == 5)
        #expect(boxes.glyphRuns[0].face.rasterize(glyph: 0, scale: 1, subpixelX: 0) != nil)

        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(
            at: folder.appendingPathComponent("Fonts"), withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try Data(contentsOf: installed).write(to: folder.appendingPathComponent("Fonts/Bundled.OTF"))
        try Data("no font".utf8).write(to: folder.appendingPathComponent("Damaged.ttf"))
        shaper.registerFonts(inFolder: folder.path)
        #expect(PangoTypesetter() != nil)
        #expect(shaper.layout(styled("abcd\ne"), within: room) !== boxes)
    }
}
