import Presets

extension Preset {
    /// An object that is reached twice is written once, where it comes first.
    init(valuesOf object: AnyObject) {
        var trail = ObjectTrail()
        self.init(values: ValueForm.object(object).json(&trail) ?? .object([]))
    }
}

extension ValueForm {
    /// `nil` for what a preset cannot hold.
    fileprivate func json(_ trail: inout ObjectTrail) -> JSON? {
        switch self {
        case .toggle(let ref): return .bool(ref.value)
        case .text(let ref): return .string(ref.value)
        case .number(let number), .angle(let number): return JSON(numeral: number.numeral)
        case .color(let ref): return .array(ref.value.channels.map { JSON(numeral: $0.description) })
        case .choice(let choice): return choice.selected.map { .string($0.key) }
        case .components(let parts): return .array(parts.map { JSON(numeral: $0.number.numeral) })
        case .optional(let optional):
            guard let wrapped = optional.wrapped() else { return .null }
            return wrapped.form.json(&trail)
        case .list(let list):
            let forms = list.elements().map(\.form)
            // An empty object keeps the place of one that has been written already.
            let elements = forms.compactMap { $0.json(&trail) ?? ($0.isObject ? .object([]) : nil) }
            return elements.count == forms.count ? .array(elements) : nil
        case .object(let object):
            return trail.visit(object) { properties, trail in
                .object(
                    properties.compactMap { property in
                        property.wrapper.form.json(&trail).map { JSON.Member(property.key, $0) }
                    })
            }
        case .unsupported: return nil
        }
    }

    private var isObject: Bool {
        if case .object = self { true } else { false }
    }
}
