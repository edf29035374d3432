import Foundation

extension String {
    /// For text, and for attribute values in double quotes.
    var htmlEscaped: String {
        guard utf8.contains(where: { $0 < 0x20 || $0 == 0x22 || $0 == 0x26 || $0 == 0x3C || $0 == 0x3E }) else {
            return self
        }
        return escaping { scalar in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\"": "&quot;"
            case "\n", "\t": nil
            case "\r": "&#13;"
            default: scalar.value < 0x20 ? "\u{FFFD}" : nil
            }
        }
    }

    /// A quoted CSS string, which can close neither itself nor a style element.
    var cssQuoted: String {
        "'"
            + escaping {
                $0.value < 0x20 || "'\"\\<>&".unicodeScalars.contains($0) ? "\\\(String($0.value, radix: 16)) " : nil
            } + "'"
    }

    /// A quoted JSON string, which can close neither itself nor a script element.
    var jsonQuoted: String {
        let body = escaping { scalar in
            if scalar == "\n" { return "\\n" }
            let isSafe = scalar.value >= 0x20 && !"\"\\<>&\u{2028}\u{2029}".unicodeScalars.contains(scalar)
            return isSafe ? nil : String(format: "\\u%04x", scalar.value)
        }
        return "\"\(body)\""
    }

    /// A CSS value that holds this SVG document.
    func svgURL(fragment: String = "") -> String {
        let body = escaping {
            $0.value < 0x20 || "%#<>\"'\\".unicodeScalars.contains($0) ? String(format: "%%%02X", $0.value) : nil
        }
        return "url('data:image/svg+xml,\(body)\(fragment)')"
    }

    /// Whether a browser would only ever navigate to this URL, or load a picture from it.
    var isHarmlessURL: Bool {
        // Browsers drop control characters and spaces while they look for the scheme.
        let visible = String(String.UnicodeScalarView(unicodeScalars.filter { $0.value > 0x20 })).lowercased()
        let isPicture = ["png", "jpeg", "gif", "webp"].contains { visible.utf8.starts(with: "data:image/\($0)".utf8) }
        return isPicture || !["javascript:", "vbscript:", "data:"].contains { visible.utf8.starts(with: $0.utf8) }
    }

    /// Whether this can be the name of a tag or an attribute.
    var isMarkupName: Bool {
        func isLetter(_ byte: UInt8) -> Bool { (0x61...0x7A).contains(byte | 0x20) }
        return utf8.first.map(isLetter) == true
            && utf8.allSatisfy { isLetter($0) || (0x30...0x39).contains($0) || "-_:.".utf8.contains($0) }
    }

    /// Scalar by scalar, because a combining mark would hide a quote or bracket inside a character.
    private func escaping(_ replacement: (Unicode.Scalar) -> String?) -> String {
        var result = ""
        for scalar in unicodeScalars {
            if let text = replacement(scalar) { result += text } else { result.unicodeScalars.append(scalar) }
        }
        return result
    }
}

extension BinaryFloatingPoint {
    /// A short decimal that CSS and SVG accept, whatever the value.
    var css: String {
        let thousandths = isNaN ? 0 : Int((Swift.min(Swift.max(Double(self), -1e9), 1e9) * 1000).rounded())
        return thousandths % 1000 == 0 ? String(thousandths / 1000) : String(Double(thousandths) / 1000)
    }

    /// With all its digits, for a value that is data and not a length.
    var exact: String { !isFinite || Double(css) == Double(self) ? css : String(Double(self)) }

    var px: String { self == 0 ? "0" : css + "px" }
}
