extension Scalar {
    /// Metal has no `double`: a floating literal without a suffix is a `float`.
    init(number spelling: String, at location: Location) throws {
        var bytes = spelling.utf8.filter { $0 != UInt8(ascii: "'") }.map { $0 >= 65 && $0 <= 90 ? $0 | 32 : $0 }
        let isHexadecimal = bytes.starts(with: "0x".utf8)
        let exponent = UInt8(ascii: isHexadecimal ? "p" : "e")
        let invalid = { Problem("invalid number '\(spelling)'", at: location) }
        if bytes.contains(UInt8(ascii: ".")) || bytes.contains(exponent) || bytes.last == UInt8(ascii: "h") {
            let isHalf = bytes.last == UInt8(ascii: "h")
            if isHalf || bytes.last == UInt8(ascii: "f") { bytes.removeLast() }
            guard let value = Double(String(decoding: bytes, as: UTF8.self)) else { throw invalid() }
            self.init(real: value, isHalf ? .half : .float)
            return
        }
        var (isUnsigned, isLong) = (false, false)
        while bytes.last == UInt8(ascii: "u") || bytes.last == UInt8(ascii: "l") {
            if bytes.removeLast() == UInt8(ascii: "u") { isUnsigned = true } else { isLong = true }
        }
        let isBinary = bytes.starts(with: "0b".utf8)
        let radix = isHexadecimal ? 16 : isBinary ? 2 : bytes.first == UInt8(ascii: "0") ? 8 : 10
        let digits = String(decoding: bytes.dropFirst(isHexadecimal || isBinary ? 2 : 0), as: UTF8.self)
        guard let value = UInt64(digits, radix: radix) else { throw invalid() }
        let kind: ScalarKind
        if !isLong, !isUnsigned, value <= Int32.max {
            kind = .int
        } else if !isLong, isUnsigned || radix != 10, value <= UInt32.max {
            kind = .uint
        } else {
            kind = isUnsigned || value > Int64.max ? .ulong : .long
        }
        self.init(Int64(bitPattern: value), kind)
    }

    init(character spelling: String, at location: Location) throws {
        let body = spelling.dropFirst().dropLast()
        let escapes: [Substring: Int64] = ["n": 10, "t": 9, "r": 13, "\\": 92, "'": 39, "\"": 34]
        var code = body.utf8.count == 1 ? body.utf8.first.map(Int64.init) : nil
        if body.hasPrefix("\\") {
            let rest = body.dropFirst()
            code = escapes[rest] ?? (rest.hasPrefix("x") ? Int64(rest.dropFirst(), radix: 16) : Int64(rest, radix: 8))
        }
        guard let code else { throw Problem("invalid character constant \(spelling)", at: location) }
        self.init(code, .char)
    }
}
