import CoreGraphics

/// A tag of an SVG file. Foundation's XML parser would bring a C library with it.
struct SVGTag {
    /// Begins with a slash in an end tag.
    var name: String
    /// With the declarations of `style` among them.
    var attributes: [String: String] = [:]
    var isSelfClosing: Bool = false

    /// The tags of a document in order, without comments and declarations.
    static func all(in data: Data) -> some Sequence<SVGTag> {
        sequence(state: [UInt8](data)[...]) { rest in SVGTag(takingFrom: &rest) }
    }

    func number(_ attribute: String) -> CGFloat? { attributes[attribute].flatMap { SVGScanner.numbers(in: $0).first } }

    var viewBox: CGRect? {
        let numbers: [CGFloat] = SVGScanner.numbers(in: attributes["viewBox"] ?? "")
        guard numbers.count == 4, numbers[2] > 0, numbers[3] > 0 else { return nil }
        return CGRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
    }
}

extension SVGTag {
    private init?(takingFrom rest: inout ArraySlice<UInt8>) {
        func take(until isEnd: (UInt8) -> Bool) -> String {
            let taken: ArraySlice<UInt8> = rest.prefix { !isEnd($0) }
            rest = rest[taken.endIndex...]
            return String(decoding: taken, as: UTF8.self)
        }
        func endsName(_ byte: UInt8) -> Bool { byte <= 0x20 || "=>/".utf8.contains(byte) }

        repeat {
            rest = rest.drop { $0 != UInt8(ascii: "<") }.dropFirst()
            if rest.isEmpty { return nil }
            if rest.starts(with: "!--".utf8) {
                while !rest.isEmpty, !rest.starts(with: "-->".utf8) { rest.removeFirst() }
            }
        } while rest.first.map("!?-".utf8.contains) ?? true
        self.init(name: String(Unicode.Scalar(rest.removeFirst())) + take(until: endsName))

        while let byte = rest.first, byte != UInt8(ascii: ">") {
            if endsName(byte) {
                isSelfClosing = rest.removeFirst() == UInt8(ascii: "/")
                continue
            }
            let key: String = take(until: endsName)
            rest = rest.drop { $0 <= 0x20 || $0 == UInt8(ascii: "=") }
            guard let quote = rest.first, "\"'".utf8.contains(quote) else { continue }
            rest.removeFirst()
            attributes[key] = take { $0 == quote }
            rest = rest.dropFirst()
        }
        if let style = attributes["style"] { attributes.merge(Self.declarations(in: style)) { $1 } }
    }

    /// The values in CSS such as `fill: red; opacity: 0.5`, by property.
    static func declarations(in style: some StringProtocol) -> [String: String] {
        var values: [String: String] = [:]
        for declaration in style.split(separator: ";") {
            let parts: [String] = declaration.split(separator: ":").map {
                $0.trimmingCharacters(in: .whitespacesAndNewlines)
            }
            if parts.count == 2 { values[parts[0]] = parts[1] }
        }
        return values
    }
}
