import SheenFoundation

/// Kinds of text that become links.
public struct UIDataDetectorTypes: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let phoneNumber: Self = Self(rawValue: 1 << 0)
    public static let link: Self = Self(rawValue: 1 << 1)
    public static let address: Self = Self(rawValue: 1 << 2)
    public static let calendarEvent: Self = Self(rawValue: 1 << 3)
    public static let all: Self = Self(rawValue: .max)
}

extension NSAttributedString {
    /// The same with links on what `types` name, and with `attributes` on all its links.
    func linking(_ types: UIDataDetectorTypes, with attributes: [Key: Any]) -> NSAttributedString {
        let result = NSMutableAttributedString(attributedString: self)
        let whole = NSRange(location: 0, length: length)
        // By their bits, since Linux's Foundation has deprecated its own members of these names.
        let wanted: UInt64 = (types.contains(.link) ? 1 << 5 : 0) | (types.contains(.phoneNumber) ? 1 << 11 : 0)
        let detector: NSDataDetector? = try? NSDataDetector(types: wanted)
        for match in detector?.matches(in: string, options: [], range: whole) ?? [] {
            let call: URL? = match.phoneNumber.flatMap { URL(string: "tel:" + $0.filter { $0.isNumber || $0 == "+" }) }
            if let address = match.url ?? call { result.addAttribute(.link, value: address, range: match.range) }
        }
        var links: [NSRange] = []
        result.enumerateAttribute(.link, in: whole) { link, range, _ in if link != nil { links.append(range) } }
        for range in links { result.addAttributes(attributes, range: range) }
        return result
    }
}
