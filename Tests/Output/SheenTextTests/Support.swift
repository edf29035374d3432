import CoreGraphics
import SheenDisplay
import Testing

@testable import SheenText

func styled(_ string: String, size: CGFloat = 20, _ change: (inout StyledText) -> Void = { _ in }) -> StyledText {
    var text = StyledText(runs: [StyledText.Run(string, font: FontDescription(size: size))])
    change(&text)
    return text
}

@MainActor private let typesetter: any Typesetter = PangoTypesetter() ?? BoxTypesetter()

/// A layout that does not come from a cache.
@MainActor
func layout(_ text: StyledText, width: CGFloat = .infinity, height: CGFloat = .infinity) -> PangoTextLayout {
    PangoTextLayout(text, within: CGSize(width: width, height: height), typesetter: typesetter)
}

func isNear(_ value: CGFloat, _ expected: CGFloat, within tolerance: CGFloat = 0.01) -> Bool {
    abs(value - expected) <= tolerance
}

extension PangoTextLayout {
    /// With positions from the layout's top left.
    var glyphRuns: [GlyphRun] {
        var runs: [GlyphRun] = []
        forEachGlyphRun { run, origin in
            let glyphs = run.glyphs.map {
                Glyph(index: $0.index, position: CGPoint(x: $0.position.x + origin.x, y: $0.position.y + origin.y))
            }
            runs.append(GlyphRun(face: run.face, runIndex: run.runIndex, glyphs: glyphs))
        }
        return runs
    }

    var glyphs: [Glyph] { glyphRuns.flatMap(\.glyphs) }
}

extension Raster {
    /// The covered area in pixels.
    var area: CGFloat { CGFloat(bytes.reduce(0) { $0 + Int($1) }) / 255 }
    var frame: CGRect { CGRect(x: x, y: y, width: width, height: height) }
}
