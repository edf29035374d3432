import SheenCore

/// The animatable data that `@Animatable` gives a type: that of each of its properties, whose types it cannot name.
public struct _AnimatableFields: VectorArithmetic {
    /// Those that are missing count as zero.
    private var fields: [any VectorArithmetic] = []

    public init() {}

    /// The data with one more field.
    public func adding(_ value: some VectorArithmetic) -> Self { Self(fields: fields + [value]) }

    /// The data with one more field.
    @_disfavoredOverload
    public func adding(_ value: some Animatable) -> Self { adding(value.animatableData) }

    /// Sets a property from a field.
    public func read<Value: VectorArithmetic>(_ index: Int, into value: inout Value) {
        value = fields.dropFirst(index).first as? Value ?? .zero
    }

    /// Sets a property from a field.
    @_disfavoredOverload
    public func read(_ index: Int, into value: inout some Animatable) { read(index, into: &value.animatableData) }

    private init(fields: [any VectorArithmetic]) {
        self.fields = fields
    }

    public static var zero: Self { Self() }
    public static func - (left: Self, right: Self) -> Self { left + right.scaled(by: -1) }
    public static func == (left: Self, right: Self) -> Bool { (left - right).magnitudeSquared == 0 }

    public static func + (left: Self, right: Self) -> Self {
        func sum<Value: VectorArithmetic>(_ first: Value, _ second: Any) -> any VectorArithmetic {
            first + (second as? Value ?? .zero)
        }
        let shared: [any VectorArithmetic] = zip(left.fields, right.fields).map {
            (first: any VectorArithmetic, second: Any) in
            return sum(first, second)
        }
        return Self(fields: shared + left.fields.dropFirst(shared.count) + right.fields.dropFirst(shared.count))
    }

    public mutating func scale(by factor: Double) {
        for index in fields.indices { fields[index].scale(by: factor) }
    }

    public var magnitudeSquared: Double { fields.reduce(0) { $0 + $1.magnitudeSquared } }
}
