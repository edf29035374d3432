import CoreGraphics
import SheenSupport

/// The stand-in for an SF Symbol, in units of the font size, with the origin at the top left of its box.
///
/// The box hugs the ink with a small margin. Beside text, its middle belongs at half the height of a capital.
package struct Symbol: Hashable, Sendable {
    package struct Layer: Hashable, Sendable {
        package var outline: Outline
        package var evenOdd: Bool = false
        package var opacity: Double = 1
    }

    private struct Request: Hashable {
        var name: String
        var weight: Int
    }

    package let layers: [Layer]
    package let size: CGSize

    private static let margin: CGSize = CGSize(width: 0.07, height: 0.05)
    private static let known: Memo<Request, Symbol?> = Memo()

    /// What to show for a name that is not known.
    package static let placeholder: Symbol = Symbol(SymbolComposer(weight: 400).placeholder)

    /// The symbol for an SF Symbols name, with lines to suit a font weight from 100 to 900.
    package static func named(_ name: String, weight: Int = 400) -> Symbol? {
        let weight: Int = min(max(weight, 100), 900)
        return try? known.value(for: Request(name: name, weight: weight)) {
            SymbolComposer(weight: weight).drawing(named: name).map(Symbol.init)
        }
    }

    private init(_ drawing: Drawing) {
        let box: CGRect = drawing.bounds.insetBy(
            dx: -Self.margin.width * Drawing.em, dy: -Self.margin.height * Drawing.em)
        let scale = CGAffineTransform(scaleX: 1 / Drawing.em, y: 1 / Drawing.em)
        layers = drawing.applying(scale.translatedBy(x: -box.minX, y: -box.minY)).layers
        size = CGSize(width: box.width / Drawing.em, height: box.height / Drawing.em)
    }
}
