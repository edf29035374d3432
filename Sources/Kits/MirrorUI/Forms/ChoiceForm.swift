/// One of the cases of a `CaseIterable` type.
struct ChoiceForm {
    struct Case {
        let title: String
        /// What a preset calls it: the raw value if that is a string, or else the description.
        let key: String
        /// What a shader gets: the raw value if that is a number, or else the position.
        let number: Double
    }

    let cases: [Case]
    /// The position among the cases; -1 for a value that `allCases` leaves out.
    let selection: PropertyRef<Int>

    var selected: Case? { cases.indices.contains(selection.value) ? cases[selection.value] : nil }

    init<Value: CaseIterable>(_ ref: PropertyRef<Value>) {
        let values = Array(Value.allCases)
        cases = values.enumerated().map { position, value in
            let (name, raw) = (String(describing: value), (value as? any RawRepresentable)?.rawValue)
            let number = (raw as? any BinaryInteger).map { Double($0) } ?? Double(position)
            let title = value is any CustomStringConvertible ? name : name.asTitle
            return Case(title: title, key: raw as? String ?? name, number: number)
        }
        selection = ref.map(
            get: { current in values.firstIndex { Self.areSame($0, current) } ?? -1 },
            set: { if values.indices.contains($1) { $0 = values[$1] } })
    }

    private static func areSame<Value>(_ a: Value, _ b: Value) -> Bool {
        func equals<Other: Equatable>(_ other: Other) -> Bool { other == b as? Other }
        guard let equatable = a as? any Equatable else { return String(reflecting: a) == String(reflecting: b) }
        return equals(equatable)
    }
}
