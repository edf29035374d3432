/// A number of any type. It is written as text, because no one type holds both `UInt64.max` and a fraction.
package struct NumberForm {
    let isWhole: Bool
    /// What the type can hold, for a message.
    let requirement: String
    /// Writes a numeral in Swift's syntax, and returns whether the type can hold it.
    let assign: (String) -> Bool
    /// The numeral of the value plus an amount; `nil` if that overflows.
    let adding: (Int) -> String?
    private let read: () -> (value: Double, numeral: String)

    var value: Double { read().value }
    /// The exact value.
    var numeral: String { read().numeral }

    package init<Integer: FixedWidthInteger>(whole ref: PropertyRef<Integer>) {
        isWhole = true
        requirement = "a whole number from \(Integer.min) to \(Integer.max)"
        read = { (Double(ref.value), ref.value.description) }
        assign = { numeral in
            // "4.0" and "1e3" are whole too, while a Double is exact.
            let real = Double(numeral).flatMap { $0.magnitude < 0x1p53 ? Integer(exactly: $0) : nil }
            guard let value = Integer(numeral) ?? real else { return false }
            ref.value = value
            return true
        }
        adding = { amount in
            let step = Integer(clamping: amount.magnitude)
            let sum =
                amount < 0 ? ref.value.subtractingReportingOverflow(step) : ref.value.addingReportingOverflow(step)
            return sum.overflow ? nil : sum.partialValue.description
        }
    }

    package init<Real: BinaryFloatingPoint>(real ref: PropertyRef<Real>) {
        isWhole = false
        requirement = Real.self == Double.self ? "a number" : "a number that a \(Real.self) can hold"
        read = { (Double(ref.value), ref.value.isNaN ? "nan" : String(describing: ref.value)) }
        assign = { numeral in
            guard let value = Double(numeral), Real(value).isFinite == value.isFinite else { return false }
            ref.value = Real(value)
            return true
        }
        adding = { String(Double(ref.value) + Double($0)) }
    }
}

extension PropertyRef {
    /// `nil` unless the value is an integer or a floating-point number.
    var number: NumberForm? {
        func whole<Integer: FixedWidthInteger>(_: Integer.Type) -> NumberForm? {
            (self as? PropertyRef<Integer>).map { NumberForm(whole: $0) }
        }
        func real<Real: BinaryFloatingPoint>(_: Real.Type) -> NumberForm? {
            (self as? PropertyRef<Real>).map { NumberForm(real: $0) }
        }

        if let type = T.self as? any FixedWidthInteger.Type { return whole(type) }
        if let type = T.self as? any BinaryFloatingPoint.Type { return real(type) }
        return nil
    }
}
