/// A view's name and the plain values in it, such as its title. They tell it from others of its type after an edit.
@MainActor
final class Likeness {
    private static let valueLimit: Int = 12
    private static let depthLimit: Int = 12
    private static let names: TypeCache<String> = TypeCache()

    /// Without generic arguments, since those change with the content.
    let name: String
    private let view: Any

    private(set) lazy var values: [String] = {
        var found: [String] = []
        Self.gather(from: view, depth: 0, into: &found)
        return found
    }()

    init(of view: Any) {
        let kind: Any.Type = type(of: view)
        name = Self.names.plan(for: kind) { String(_typeName(kind, qualified: false).prefix { $0 != "<" }) }
        self.view = view
    }

    init(name: String, values: [String]) {
        self.name = name
        view = ()
        self.values = values
    }

    private static func gather(from value: Any, depth: Int, into found: inout [String]) {
        guard found.count < valueLimit, depth < depthLimit else { return }
        let kind: Any.Type = type(of: value)
        if kind == String.self || kind == Int.self { return found.append("\(value)") }
        guard !(kind is AnyClass), !(kind is any DynamicProperty.Type) else { return }
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .enum, mirror.children.isEmpty, depth == 1 { found.append("\(value)") }
        for child in mirror.children.prefix(valueLimit) { gather(from: child.value, depth: depth + 1, into: &found) }
    }

    /// Those of a view and of the views that it holds, as far as no closure hides them.
    static func all(in value: Any) -> [Likeness] {
        let kind: Any.Type = type(of: value)
        let mirror = Mirror(reflecting: value)
        let isView: Bool = kind is any View.Type
        guard isView || mirror.displayStyle == .tuple || mirror.displayStyle == .enum else { return [] }
        return (isView ? [Likeness(of: value)] : []) + mirror.children.flatMap { all(in: $0.value) }
    }
}
