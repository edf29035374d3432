import SheenViews

/// What a value is made of. Controls, presets and shader inputs all go by this, and never by its type.
enum ValueForm {
    case toggle(PropertyRef<Bool>)
    case text(PropertyRef<String>)
    case number(NumberForm)
    /// In degrees.
    case angle(NumberForm)
    case color(PropertyRef<Color>)
    case choice(ChoiceForm)
    /// A point, size, rectangle or SIMD vector.
    case components([(name: String, number: NumberForm)])
    case optional(OptionalForm)
    case list(ListForm)
    /// Something with wrapped properties of its own.
    case object(Any)
    case unsupported
}

/// A ``PropertyRef`` of any type.
protocol AnyRef: AnyObject {
    var valueType: Any.Type { get }
    var form: ValueForm { get }
}

/// A type that states its own form.
protocol Formed {
    /// What a new element or a switched-on optional starts as.
    static var blank: Self? { get }

    static func form(of ref: PropertyRef<Self>) -> ValueForm
}

extension PropertyRef: AnyRef {
    var valueType: Any.Type { T.self }

    var form: ValueForm {
        func stated<Value: Formed>(_: Value.Type) -> ValueForm? { (self as? PropertyRef<Value>).map(Value.form) }
        func vector<Vector: SIMD>(_: Vector.Type) -> ValueForm? { (self as? PropertyRef<Vector>).map(Vector.form) }
        func choice<Value: CaseIterable>(_: Value.Type) -> ValueForm? {
            (self as? PropertyRef<Value>).map { .choice(ChoiceForm($0)) }
        }

        if let type = T.self as? any Formed.Type, let form = stated(type) { return form }
        if let number { return .number(number) }
        if let type = T.self as? any SIMD.Type, let form = vector(type) { return form }
        if let type = T.self as? any CaseIterable.Type, let form = choice(type) { return form }
        return Property.hasWrappers(value) ? .object(value) : .unsupported
    }

    /// Zero, nothing or the first case; `nil` for a type that has no such value.
    static var blank: T? {
        func zero<Value: AdditiveArithmetic>(_: Value.Type) -> T? { Value.zero as? T }
        func empty<Vector: SIMD>(_: Vector.Type) -> T? { Vector() as? T }
        func first<Value: CaseIterable>(_: Value.Type) -> T? { Value.allCases.first.flatMap { $0 as? T } }
        func stated<Value: Formed>(_: Value.Type) -> T? { Value.blank.flatMap { $0 as? T } }

        if let type = T.self as? any Formed.Type { return stated(type) }
        if let type = T.self as? any AdditiveArithmetic.Type { return zero(type) }
        if let type = T.self as? any SIMD.Type { return empty(type) }
        if let type = T.self as? any CaseIterable.Type { return first(type) }
        return nil
    }
}
