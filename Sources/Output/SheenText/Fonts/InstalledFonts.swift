internal import CPango

/// The fonts that Fontconfig knows, by family, full and PostScript name.
struct InstalledFonts {
    struct Entry {
        var family: String
        /// Absent when the name is that of a whole family.
        var style: FontName.Style?
    }

    private var entries: [String: Entry] = [:]
    private(set) var postScriptNames: [String: Set<String>] = [:]

    static var exist: Bool { sets.contains { $0.nfont > 0 } }

    init() {
        for set in Self.sets {
            for pattern in UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont)) { add(pattern) }
        }
    }

    subscript(name: String) -> Entry? { entries[FontName.key(name)] }

    private static var sets: [FcFontSet] {
        [FcSetSystem, FcSetApplication].compactMap { FcConfigGetFonts(nil, $0)?.pointee }
    }

    static func string(_ property: String, of pattern: OpaquePointer?) -> String? {
        var value: UnsafeMutablePointer<FcChar8>?
        return FcPatternGetString(pattern, property, 0, &value) == FcResultMatch
            ? value.map { String(cString: $0) } : nil
    }

    private mutating func add(_ pattern: OpaquePointer?) {
        func string(_ property: String) -> String? { Self.string(property, of: pattern) }
        func number(_ property: String, otherwise fallback: Int32) -> Int32 {
            var value: Int32 = 0
            return FcPatternGetInteger(pattern, property, 0, &value) == FcResultMatch ? value : fallback
        }
        guard let family = string(FC_FAMILY) else { return }
        let style = FontName.Style(
            weight: Int(FcWeightToOpenType(number(FC_WEIGHT, otherwise: FC_WEIGHT_REGULAR))),
            stretch: min(max(Double(number(FC_WIDTH, otherwise: FC_WIDTH_NORMAL)) / 100, 0.5), 2),
            isItalic: number(FC_SLANT, otherwise: FC_SLANT_ROMAN) != FC_SLANT_ROMAN)
        entries[FontName.key(family)] = Entry(family: family)
        if let name = string(FC_POSTSCRIPT_NAME) { postScriptNames[family, default: []].insert(name) }
        for case let name? in [string(FC_POSTSCRIPT_NAME), string(FC_FULLNAME)] where self[name] == nil {
            entries[FontName.key(name)] = Entry(family: family, style: style)
        }
    }
}
