import SheenViews

/// An object's properties as numbers, under the paths of a shader's members, such as `lights[1].color`.
struct ShaderValues {
    private(set) var values: NamedValues
    /// Objects that all refer to each other can be reached in very many ways.
    private var objectsLeft: Int = 1024

    init(of object: AnyObject, time: Float) {
        values = ["time": [Double(time)]]
        _ = numbers(of: .object(object), at: "", trail: ObjectTrail())
    }

    /// What holds no numbers, such as a string, gives none, so that a member of its name is reported as mistyped.
    private mutating func numbers(of form: ValueForm, at path: String, trail: ObjectTrail) -> [Double] {
        switch form {
        case .toggle(let ref): return [ref.value ? 1 : 0]
        case .number(let number): return [number.value]
        case .angle(let degrees): return [Angle(degrees: degrees.value).radians]
        case .choice(let choice): return choice.selected.map { [$0.number] } ?? []
        case .components(let parts): return parts.map(\.number.value)
        case .color(let ref):
            let channels = ref.value.channels.map(Double.init)
            values[path + ".rgb"] = channels.dropLast()
            return channels.dropLast().map { $0 * channels[3] } + [channels[3]]
        case .optional(let optional):
            return optional.wrapped().map { numbers(of: $0.form, at: path, trail: trail) } ?? []
        case .list(let list):
            return list.elements().enumerated().flatMap { numbers(of: $1.form, at: "\(path)[\($0)]", trail: trail) }
        case .object(let object):
            guard objectsLeft > 0, let inner = trail.entering(object) else { return [] }
            objectsLeft -= 1
            for property in Property.all(of: object) {
                let member = path.isEmpty ? property.key : "\(path).\(property.key)"
                let found = numbers(of: property.wrapper.form, at: member, trail: inner)
                values[member] = found
            }
            return []
        case .text, .unsupported: return []
        }
    }
}
