import CoreGraphics
import SheenSupport

/// A custom symbol, from the SVG template that the SF Symbols app exports.
///
/// Its `Symbols` group holds a group for each design that was drawn, and its guides place them beside text.
package final class SymbolTemplate: Sendable {
    /// Which of its sets of layers draws a symbol.
    package enum Mode: String, Sendable {
        case monochrome, hierarchical, multicolor
    }

    private struct Request: Hashable {
        var design: SymbolDesign
        var mode: Mode
        /// In hundredths, so that an animated value does not fill the memory.
        var value: Int?
    }

    /// The height of a capital in a template, which is set at 100 points.
    private static let capHeight: CGFloat = 70.459

    private let designs: [SymbolDesign: [SVGShape]]
    private let guides: [String: CGRect]
    private let annotations: SymbolAnnotations
    private let symbols: Memo<Request, Symbol> = Memo()

    init(path: String) throws {
        let text: String = try fileText(atPath: path)
        let shapes: [SVGShape] = SVGShape.all(in: Data(text.utf8))
        var designs: [SymbolDesign: [SVGShape]] = [:]
        for design in SymbolDesign.all {
            let name: String = design.name
            let members: [SVGShape] = shapes.filter { $0.ids.contains(name) }
            if !members.isEmpty { designs[design] = members }
        }
        guard !designs.isEmpty else {
            throw SheenError(
                "cannot draw '\(path)': it is no symbol template, since it has no group such as 'Regular-M'")
        }
        var guides: [String: CGRect] = [:]
        for shape in shapes {
            for id in shape.ids where id.contains("line-") || id.contains("-margin") { guides[id] = shape.bounds }
        }
        self.designs = designs
        self.guides = guides.filter { !$0.value.isNull }
        annotations = SymbolAnnotations(template: text)
    }

    /// `value`, from 0 to 1, lights the layers that have variable colour.
    package func symbol(_ design: SymbolDesign, mode: Mode = .monochrome, value: Double? = nil) -> Symbol {
        let request = Request(design: design, mode: mode, value: value.map { Int(($0 * 100).rounded(.up)) })
        let symbol: Symbol? = try? symbols.value(for: request) {
            guard let glyph = glyph(for: design), !glyph.bounds.isNull else { return .placeholder }
            let ink: CGRect = glyph.bounds
            let bearings: SymbolGlyph.Bearings = glyph.bearings ?? borrowedBearings(for: design)
            let width: CGFloat = max(ink.width + bearings.left + bearings.right, ink.width / 100)
            let box = CGRect(x: ink.minX - bearings.left, y: ink.minY, width: width, height: ink.height)
                .insetBy(dx: 0, dy: -Symbol.margin.height * Drawing.em)
            let layers = annotations.layers(of: glyph, mode: mode, value: request.value.map { Double($0) / 100 })
            return Symbol(Drawing(layers: layers), in: box, rise: -box.midY)
        }
        return symbol ?? .placeholder
    }

    /// A design that was not drawn is blended from the three sources, or else is the nearest that was.
    private func glyph(for design: SymbolDesign) -> SymbolGlyph? {
        if let drawn = drawnGlyph(design) { return drawn }
        let sources: [SymbolGlyph] = SymbolDesign.sources.compactMap(drawnGlyph)
        if sources.count == SymbolDesign.sources.count,
            let blend = SymbolGlyph(blending: sources, shares: design.shares)
        {
            return blend.scaled(by: design.scale.factor / SymbolDesign.Scale.small.factor)
        }
        return drawnDesigns.min { design.distance(to: $0) < design.distance(to: $1) }.flatMap { nearest in
            drawnGlyph(nearest)?.scaled(by: design.scale.factor / nearest.scale.factor)
        }
    }

    private var drawnDesigns: [SymbolDesign] { SymbolDesign.all.filter { designs[$0] != nil } }

    private func drawnGlyph(_ design: SymbolDesign) -> SymbolGlyph? {
        guard let members = designs[design] else { return nil }
        var glyph = SymbolGlyph(
            shapes: members.flatMap { shape in shape.layers.map { SymbolGlyph.Shape(layer: $0, classes: shape.classes) }
            })
        let ink: CGRect = glyph.bounds
        guard !ink.isNull else { return nil }
        if let left = margin("left", of: design), let right = margin("right", of: design) {
            glyph.bearings = SymbolGlyph.Bearings(left: ink.minX - left.minX, right: right.maxX - ink.maxX)
        }

        // Without guides, the symbol is centred on the capitals.
        var middle: CGFloat = ink.midY
        var capHeight: CGFloat = Self.capHeight
        if let baseline = guides["Baseline-\(design.scale.rawValue)"]?.midY,
            let capline = guides["Capline-\(design.scale.rawValue)"]?.midY, capline < baseline
        {
            middle = (baseline + capline) / 2
            capHeight = baseline - capline
        }
        let centring = CGAffineTransform(translationX: -ink.midX, y: -middle)
        for index in glyph.shapes.indices {
            glyph.shapes[index].layer.outline = glyph.shapes[index].layer.outline.applying(centring)
        }
        return glyph.scaled(by: Drawing.em / 100 * Self.capHeight / capHeight)
    }

    /// Before version 3, a template had one pair of margins, which stood at `Regular-M`.
    private func margin(_ side: String, of design: SymbolDesign) -> CGRect? {
        guides["\(side)-margin-\(design.name)"] ?? (design.name == "Regular-M" ? guides["\(side)-margin"] : nil)
    }

    /// A design without margins of its own takes those of `Regular-M`, of `Regular-S`, or of any other.
    private func borrowedBearings(for design: SymbolDesign) -> SymbolGlyph.Bearings {
        let regular: [SymbolDesign] = [.medium, .small].map { SymbolDesign(weight: 400, scale: $0) }
        for lender in regular + drawnDesigns where margin("left", of: lender) != nil {
            guard let bearings = drawnGlyph(lender)?.bearings else { continue }
            return bearings.scaled(by: design.scale.factor / lender.scale.factor)
        }
        let usual: CGFloat = Symbol.margin.width * Drawing.em
        return SymbolGlyph.Bearings(left: usual, right: usual)
    }
}
