import MirrorUI

/// Pieces of Swift source.
enum SwiftSyntax {
    private static let keywords: Set<String> = [
        "as", "associatedtype", "defer", "deinit", "extension", "fallthrough", "fileprivate", "func", "guard", "import",
        "in", "init", "inout", "internal", "is", "let", "nil", "protocol", "repeat", "rethrows", "self", "subscript",
        "super", "throws", "typealias", "var", "where",
    ]

    static func literal(_ number: Double) -> String {
        guard number.isFinite else { return number.isNaN ? ".nan" : number < 0 ? "-.infinity" : ".infinity" }
        return number.magnitude < 1e15 && number == number.rounded() ? String(Int(number)) : String(number)
    }

    static func list(_ numbers: some Sequence<Double>) -> String { numbers.map(literal).joined(separator: ", ") }

    /// `effects::water_drop` as `EffectsWaterDrop`.
    static func typeName(_ name: String) -> String {
        String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" }).asTitle.filter { $0 != " " }
    }

    /// `lights[0].color` as `lights_0_color`.
    static func identifier(_ path: String) -> String {
        let name = path.split { "[].".contains($0) }.joined(separator: "_")
        return keywords.contains(name) ? "`\(name)`" : name
    }

    /// The lines between `head {` and `}`.
    static func block(_ head: String, _ lines: [String], parameters: String? = nil) -> [String] {
        ["\(head) {\(parameters.map { " \($0) in" } ?? "")"] + indented(lines) + ["}"]
    }

    static func indented(_ lines: [String]) -> [String] { lines.map { $0.isEmpty ? "" : "    " + $0 } }
}
