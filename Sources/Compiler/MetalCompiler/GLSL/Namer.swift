/// Hands out GLSL identifiers. A name from the user's source ends in `_`, or in `_2` and so on when it repeats,
/// so it can never be a keyword or a built-in of GLSL.
struct Namer {
    private static let longestStem: Int = 48

    private var uses: [String: Int] = [:]

    mutating func name(for hint: String) -> String {
        let stem = Self.stem(of: hint)
        let count = (uses[stem] ?? 0) + 1
        uses[stem] = count
        return count == 1 ? stem + "_" : "\(stem)_\(count)"
    }

    /// ASCII letters, digits and single underscores, with none at either end.
    static func stem(of hint: String) -> String {
        var bytes: [UInt8] = []
        for byte in hint.utf8.prefix(longestStem) {
            if (byte | 32) &- 97 < 26 || byte &- 48 < 10 {
                bytes.append(byte)
            } else if !bytes.isEmpty, bytes.last != UInt8(ascii: "_") {
                bytes.append(UInt8(ascii: "_"))
            }
        }
        if bytes.last == UInt8(ascii: "_") { bytes.removeLast() }
        let stem = String(decoding: bytes, as: UTF8.self)
        let firstWord = String(decoding: bytes.prefix { $0 != UInt8(ascii: "_") }, as: UTF8.self)
        let isReserved =
            ["gl", "GL", "webgl", "sheen"].contains(firstWord) || bytes.first.map { $0 &- 48 < 10 } ?? true
        return isReserved ? "x" + stem : stem
    }
}
