/// A value that may be absent.
struct OptionalForm {
    let wrapped: () -> (any AnyRef)?
    let clear: () -> Void
    /// Gives an absent value a blank one; `nil` where the type has none.
    let fill: (() -> Void)?
    /// What brings back the value as it is now.
    let restorer: () -> () -> Void
}

extension Optional: Formed {
    static var blank: Wrapped?? { .some(nil) }

    static func form(of ref: PropertyRef<Wrapped?>) -> ValueForm {
        .optional(
            OptionalForm(
                wrapped: { ref.value.map { current in ref.map(get: { $0 ?? current }) { $0 = .some($1) } } },
                clear: { ref.value = nil },
                fill: PropertyRef<Wrapped>.blank.map { blank in { ref.value = .some(blank) } },
                restorer: { { [value = ref.value] in ref.value = value } }))
    }
}

/// An array.
struct ListForm {
    let elements: () -> [any AnyRef]
    let remove: (Int) -> Void
    /// Drops elements from the end, or adds copies of the last. Returns whether it could.
    let resize: (Int) -> Bool
    let canGrow: () -> Bool
}

extension Array: Formed {
    static var blank: [Element]? { [] }

    static func form(of ref: PropertyRef<[Element]>) -> ValueForm {
        // A copy of an object would be the same object.
        func newElement() -> Element? {
            ref.value.last.flatMap { Property.hasWrappers($0) ? nil : $0 } ?? PropertyRef<Element>.blank
        }
        func resize(to count: Int) -> Bool {
            let missing = count - ref.value.count
            if missing < 0 { ref.value.removeLast(-missing) }
            guard missing > 0 else { return true }
            guard let element = newElement() else { return false }
            ref.value += repeatElement(element, count: missing)
            return true
        }
        return .list(
            ListForm(
                elements: { ref.value.enumerated().map { ref.element($0, otherwise: $1) } },
                remove: { if $0 < ref.value.count { ref.value.remove(at: $0) } },
                resize: resize, canGrow: { newElement() != nil }))
    }
}
