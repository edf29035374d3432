import Presets
import SheenSupport
import SheenViews

extension Preset {
    /// The writes that would give `object` these values. All are checked before any is made.
    func changes(to object: AnyObject) throws -> [Change] {
        var reader = PresetReader(preset: self)
        try reader.read(values, into: .object(object), at: "")
        return reader.changes
    }
}

/// Reads each property's value into a copy of it.
private struct PresetReader {
    let preset: Preset
    var changes: [Change] = []

    mutating func read(_ json: JSON, into form: ValueForm, at path: String) throws {
        func mismatch(_ wanted: String) -> SheenError { preset.mismatch(at: path, json, wanted: wanted) }

        switch form {
        case .toggle(let ref):
            guard case .bool(let value) = json else { throw mismatch("true or false") }
            ref.value = value
        case .text(let ref):
            guard case .string(let value) = json else { throw mismatch("a string") }
            ref.value = value
        case .number(let number), .angle(let number):
            guard let numeral = json.numeral, number.assign(numeral) else { throw mismatch(number.requirement) }
        case .color(let ref):
            guard let parts = json.colorComponents, parts.allSatisfy((0...1).contains) else {
                throw mismatch("a colour: 3 or 4 numbers from 0 to 1, or a string such as \"#ff8800\"")
            }
            // A colour that is as it was saved stays the same colour, which may adapt to the dark appearance.
            guard parts.map({ Float($0) }) != ref.value.channels else { return }
            ref.value = Color(red: parts[0], green: parts[1], blue: parts[2], opacity: parts[3])
        case .choice(let choice):
            guard let position = choice.cases.firstIndex(where: { json == .string($0.key) }) else {
                throw mismatch("one of \(listed(choice.cases.map { "\"\($0.key)\"" }))")
            }
            choice.selection.value = position
        case .components(let parts):
            guard case .array(let elements) = json, elements.count == parts.count else {
                throw mismatch("a list of \(parts.count) numbers")
            }
            try read(elements, into: parts.map { .number($0.number) }, at: path)
        case .optional(let optional):
            guard json != .null else { return optional.clear() }
            if optional.wrapped() == nil { optional.fill?() }
            if let wrapped = optional.wrapped() { try read(json, into: wrapped.form, at: path) }
        case .list(let list):
            guard case .array(let elements) = json else { throw mismatch("a list") }
            guard list.resize(elements.count) else { throw mismatch("a list of at most \(list.elements().count)") }
            try read(elements, into: list.elements().map(\.form), at: path)
        case .object(let object):
            guard case .object = json else { throw mismatch("an object") }
            for property in Property.all(of: object) {
                guard let value = json[property.key] else { continue }
                let inner = path.isEmpty ? property.key : "\(path).\(property.key)"
                if let change = try property.wrapper.change({ try read(value, into: $0, at: inner) }) {
                    changes.append(change)
                }
            }
        case .unsupported:
            break
        }
    }

    private mutating func read(_ elements: [JSON], into forms: [ValueForm], at path: String) throws {
        for (index, (json, form)) in zip(elements, forms).enumerated() {
            try read(json, into: form, at: "\(path)[\(index)]")
        }
    }
}
