/// Writes a number with its unit, through the ICU that Foundation carries.
struct UnitFormatter {
    /// ICU's `UFieldPosition`.
    fileprivate struct Field {
        var kind: Int32
        var start: Int32 = 0
        var end: Int32 = 0
    }

    struct Output {
        fileprivate var characters: [UInt16]
        /// Where the number is; the last, in a mixed unit such as feet and inches.
        fileprivate var digits: Range<Int>
        /// That number, after any conversion and rounding.
        let value: Double

        var text: String { String(decoding: characters, as: UTF16.self) }

        func text(withNumber number: String) -> String {
            var replaced: [UInt16] = characters
            replaced.replaceSubrange(digits, with: number.utf16)
            return String(decoding: replaced, as: UTF16.self)
        }
    }

    /// ICU's numbers for the integer, the fraction and the sign.
    private static let numberFields: [Int32] = [0, 1, 10]

    /// The words of an ICU number skeleton.
    var skeleton: [String]
    let locale: Locale

    /// `nil` if ICU has no such unit, or no preference for its usage.
    func format(_ value: Double) -> Output? {
        // Errors are above zero, and each call does nothing after one.
        var status: Int32 = 0
        let words: [UInt16] = Array(skeleton.joined(separator: " ").utf16)
        let formatter: OpaquePointer? = locale.identifier.withCString {
            openFormatter(words, Int32(words.count), $0, &status)
        }
        let result: OpaquePointer? = openResult(&status)
        defer {
            closeResult(result)
            closeFormatter(formatter)
        }
        formatDouble(formatter, value, result, &status)
        let capacity: Int32 = 1024
        var characters = [UInt16](repeating: 0, count: Int(capacity))
        var decimal = [UInt8](repeating: 0, count: Int(capacity))
        let length: Int32 = resultText(result, &characters, capacity, &status)
        let decimalLength: Int32 = resultNumber(result, &decimal, capacity, &status)
        guard status <= 0 else { return nil }

        let last: [Field] = Self.numberFields.map { kind in
            var field = Field(kind: kind)
            var found: Field = field
            while nextField(result, &field, &status) != 0 { found = field }
            return found
        }
        let start: Int32 = last[2].end == last[0].start && last[2].end > 0 ? last[2].start : last[0].start
        return Output(
            characters: Array(characters.prefix(Int(length))), digits: Int(start)..<Int(max(last[0].end, last[1].end)),
            value: Double(String(decoding: decimal.prefix(Int(decimalLength)), as: UTF8.self)) ?? value)
    }

    /// The same, with the number as `write` gives it. `plain` must give the same digits in English, for the plural.
    func text(of value: Double, number write: (Double) -> String, plain: (Double) -> String) -> String? {
        guard let exact = Self(skeleton: skeleton + ["precision-unlimited"], locale: locale).format(value) else {
            return nil
        }
        let fraction: Int = plain(exact.value).drop { $0 != "." }.dropFirst().prefix(while: \.isNumber).count
        let precision: String = fraction == 0 ? "precision-integer" : "." + String(repeating: "0", count: fraction)
        guard let rounded = Self(skeleton: skeleton + [precision], locale: locale).format(value) else { return nil }
        // Rounding can carry into a larger unit.
        return rounded.text(withNumber: write(abs(rounded.value - exact.value) < 1 ? exact.value : rounded.value))
    }
}

// These are declared here because importing ICU's module would show all its names to every app. With no more than six
// integers and pointers, Swift's calling convention is C's.

@_silgen_name("swift_unumf_openForSkeletonAndLocale")
private func openFormatter(_: UnsafePointer<UInt16>, _: Int32, _: UnsafePointer<CChar>, _: UnsafeMutablePointer<Int32>)
    -> OpaquePointer?

@_silgen_name("swift_unumf_close")
private func closeFormatter(_: OpaquePointer?)

@_silgen_name("swift_unumf_openResult")
private func openResult(_: UnsafeMutablePointer<Int32>) -> OpaquePointer?

@_silgen_name("swift_unumf_closeResult")
private func closeResult(_: OpaquePointer?)

@_silgen_name("swift_unumf_formatDouble")
private func formatDouble(_: OpaquePointer?, _: Double, _: OpaquePointer?, _: UnsafeMutablePointer<Int32>)

@_silgen_name("swift_unumf_resultToString")
private func resultText(_: OpaquePointer?, _: UnsafeMutablePointer<UInt16>, _: Int32, _: UnsafeMutablePointer<Int32>)
    -> Int32

@_silgen_name("swift_unumf_resultToDecimalNumber")
private func resultNumber(_: OpaquePointer?, _: UnsafeMutablePointer<UInt8>, _: Int32, _: UnsafeMutablePointer<Int32>)
    -> Int32

@_silgen_name("swift_unumf_resultNextFieldPosition")
private func nextField(_: OpaquePointer?, _: UnsafeMutablePointer<UnitFormatter.Field>, _: UnsafeMutablePointer<Int32>)
    -> Int8
