/// A value of any type, of which only its changes matter.
struct Trigger: Equatable {
    private let value: any Equatable

    init(_ value: some Equatable) { self.value = value }

    static func == (lhs: Trigger, rhs: Trigger) -> Bool {
        func equals<Value: Equatable>(_ value: Value) -> Bool { (rhs.value as? Value).map { $0 == value } ?? false }
        return equals(lhs.value)
    }
}
