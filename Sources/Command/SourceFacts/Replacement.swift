/// Text to be read in the place of some bytes of a file.
package struct Replacement: Codable, Sendable {
    package let range: Range<Int>
    package let text: String

    package init(_ range: Range<Int>, with text: String) {
        self.range = range
        self.text = text
    }
}

extension [UInt8] {
    /// The replacements must not overlap. Line breaks stay, and so do columns wherever the new text is no longer.
    package func applying(_ replacements: [Replacement]) -> [UInt8] {
        var bytes: [UInt8] = self
        for replacement in replacements.sorted(by: {
            ($0.range.lowerBound, $0.range.count) > ($1.range.lowerBound, $1.range.count)
        }) {
            let blank: [UInt8] = bytes[replacement.range].map { "\r\n".utf8.contains($0) ? $0 : UInt8(ascii: " ") }
            let covered: Int = Swift.min(replacement.text.utf8.count, blank.prefix { $0 == UInt8(ascii: " ") }.count)
            bytes.replaceSubrange(replacement.range, with: replacement.text.utf8 + blank.dropFirst(covered))
        }
        return bytes
    }
}
