import SheenViews

/// One named value of an object, whatever its type.
package struct Property {
    /// The name in the source, and in presets.
    let key: String
    let wrapper: any AnyWrapper
    /// Takes the place of the view that the type would get.
    var mapping: ViewMapping?

    var title: String { wrapper.name ?? key.asTitle }

    /// Whether the title or the key holds `search`, in any case.
    func isNamed(like search: String) -> Bool {
        [title, key].contains { $0.range(of: search, options: [.caseInsensitive, .diacriticInsensitive]) != nil }
    }

    /// The wrapped properties of `object` and the objects that hold more of them, inherited ones first.
    static func all(of object: Any) -> [Property] {
        var keys: Set<String> = []
        return storedValues(of: object).compactMap { label, value in
            var key = label
            var wrapper = value as? any AnyWrapper
            if wrapper != nil {
                key = String(label.dropFirst(label.hasPrefix("_") ? 1 : 0))
            } else if let nested = unwrapped(value), hasWrappers(nested) {
                wrapper = MirrorUI(wrappedValue: NestedObject(value: nested))
            }
            // A subclass may reuse the name of a private property.
            while wrapper != nil, !keys.insert(key).inserted { key += "_" }
            return wrapper.map { Property(key: key, wrapper: $0) }
        }
    }

    static func hasWrappers(_ object: Any) -> Bool { storedValues(of: object).contains { $0.value is any AnyWrapper } }

    private static func unwrapped(_ value: Any) -> Any? {
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : value
    }

    private static func storedValues(of object: Any) -> [(label: String, value: Any)] {
        let mirror = Mirror(reflecting: object)
        guard mirror.displayStyle == .class || mirror.displayStyle == .struct else { return [] }
        return sequence(first: mirror, next: \.superclassMirror).reversed().flatMap { level in
            level.children.compactMap { child in child.label.map { ($0, child.value) } }
        }
    }
}

extension Property {
    /// A property that is made while the program runs, with a view of its own.
    package init<Value>(
        key: String, _ wrapper: MirrorUI<Value>,
        @ViewBuilder view: @escaping @MainActor (PropertyRef<Value>, ViewMappingContext) -> some View
    ) {
        self.init(key: key, wrapper: wrapper, mapping: ViewMapping(for: Value.self, isRow: true, makeView: view))
    }
}

/// An object that a plain stored property holds.
struct NestedObject: Formed, CustomMatching {
    let value: Any

    static var blank: NestedObject? { nil }

    static func form(of ref: PropertyRef<NestedObject>) -> ValueForm { .object(ref.value.value) }

    /// The wrapper never gets another, so there is nothing to reset.
    func matches(_ other: NestedObject) -> Bool { true }
}
