import CoreGraphics
import SheenDisplay

/// The style sheet of a template, which sorts shapes into layers by classes such as `hierarchical-1:primary`.
struct SymbolAnnotations {
    /// Declarations by class.
    private var rules: [String: [String: String]] = [:]

    init(template text: String) {
        guard let start = text.range(of: "<style"), let end = text[start.upperBound...].range(of: "</style") else {
            return
        }
        for rule in text[start.upperBound..<end.lowerBound].matches(of: /\.([^\s{}]+)\s*\{([^}]*)\}/) {
            rules[String(rule.1)] = SVGTag.declarations(in: rule.2)
        }
    }

    /// The layers that draw a glyph in a mode, from the back. Those whose threshold `value` has not passed are faint.
    func layers(of glyph: SymbolGlyph, mode: SymbolTemplate.Mode, value: Double?) -> [Symbol.Layer] {
        let names: [String] = Self.layerNames(in: glyph, mode: mode)
        guard !names.isEmpty else {
            return mode == .monochrome ? glyph.shapes.map(\.layer) : layers(of: glyph, mode: .monochrome, value: value)
        }
        var layers: [Symbol.Layer] = []
        for name in names {
            let rule: [String: String] = rules[name] ?? [:]
            // The shapes of a layer make one path, so one that winds the other way is a hole.
            let members: [Symbol.Layer] = glyph.shapes.filter { $0.classes.contains(name) }.map(\.layer)
            var layer = Symbol.Layer(
                outline: Outline(elements: members.flatMap(\.outline.elements)),
                evenOdd: members.contains(where: \.evenOdd), opacity: rule["opacity"].flatMap(Double.init) ?? 1)
            layer.ink = Self.ink(named: name.drop { $0 != ":" }.dropFirst(), fill: rule["fill"], mode: mode)
            if let value, let threshold = rule["-sfsymbols-variable-threshold"].flatMap(Double.init),
                value < threshold || value <= 0
            {
                layer.opacity *= Symbol.unlitOpacity
            }
            if rule["-sfsymbols-clear-behind"] == "true" { layers = layers.map { $0.cleared(behind: layer) } }
            if layer.opacity > 0 { layers.append(layer) }
        }
        return layers
    }

    private static func layerNames(in glyph: SymbolGlyph, mode: SymbolTemplate.Mode) -> [String] {
        let prefix: String = mode.rawValue + "-"
        func index(_ name: String) -> Int { Int(name.dropFirst(prefix.count).prefix(while: \.isNumber)) ?? 0 }
        let names = Set(glyph.shapes.flatMap(\.classes).filter { $0.hasPrefix(prefix) })
        return names.sorted { (index($0), $0) < (index($1), $1) }
    }

    private static func ink(named name: Substring, fill: String?, mode: SymbolTemplate.Mode) -> Symbol.Ink {
        guard mode == .multicolor else {
            return .level(["primary", "secondary", "tertiary"].firstIndex(of: name) ?? 0)
        }
        let hex: UInt32? = fill.flatMap { $0.count == 7 ? UInt32($0.dropFirst(), radix: 16) : nil }
        return .color(name: String(name), fill: hex.map { RGBA(hex: $0, alpha: 1) })
    }
}

extension Symbol.Layer {
    fileprivate func cleared(behind cover: Symbol.Layer) -> Symbol.Layer {
        var result: Symbol.Layer = self
        result.outline = Symbol.Layer(union: [self], subtracting: [cover]).outline
        result.evenOdd = false
        return result
    }
}
