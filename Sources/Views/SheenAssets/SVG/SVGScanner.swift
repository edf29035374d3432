import CoreGraphics

/// Reads the numbers, flags and letters of an attribute, between which SVG lets separators be left out.
struct SVGScanner {
    private let bytes: [UInt8]
    private var index: Int = 0

    init(_ text: some StringProtocol) {
        bytes = Array(text.utf8)
    }

    mutating func letter() -> Character? {
        skipSeparators()
        guard index < bytes.count, (0x61...0x7A).contains(bytes[index] | 0x20) else { return nil }
        index += 1
        return Character(Unicode.Scalar(bytes[index - 1]))
    }

    mutating func flag() -> Bool? {
        skipSeparators()
        return take("1") ? true : take("0") ? false : nil
    }

    mutating func number() -> CGFloat? {
        skipSeparators()
        let start: Int = index
        _ = take("-") || take("+")
        var digits: Int = takeDigits()
        if take(".") { digits += takeDigits() }
        let beforeExponent: Int = index
        if take("e") || take("E") {
            _ = take("-") || take("+")
            if takeDigits() == 0 { index = beforeExponent }
        }
        guard digits > 0, let value = Double(String(decoding: bytes[start..<index], as: UTF8.self)), value.isFinite
        else {
            index = start
            return nil
        }
        return CGFloat(value)
    }

    mutating func point() -> CGPoint? {
        guard let x = number(), let y = number() else { return nil }
        return CGPoint(x: x, y: y)
    }

    static func numbers(in text: some StringProtocol) -> [CGFloat] {
        var scanner = SVGScanner(text)
        var numbers: [CGFloat] = []
        while let number = scanner.number() { numbers.append(number) }
        return numbers
    }

    private mutating func skipSeparators() {
        while index < bytes.count, bytes[index] <= 0x20 || bytes[index] == UInt8(ascii: ",") { index += 1 }
    }

    private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard index < bytes.count, bytes[index] == UInt8(ascii: scalar) else { return false }
        index += 1
        return true
    }

    private mutating func takeDigits() -> Int {
        let start: Int = index
        while index < bytes.count, bytes[index] >= 0x30, bytes[index] <= 0x39 { index += 1 }
        return index - start
    }
}
