/// The values of the screens on a stack, which may be of several types.
public struct NavigationPath: Equatable {
    /// A path whose values can all be encoded, as pairs of a type's name and JSON, last screen first.
    public struct CodableRepresentation: Codable, Equatable {
        fileprivate let items: [String]

        fileprivate init(items: [String]) {
            self.items = items
        }

        public init(from decoder: any Decoder) throws {
            items = try [String](from: decoder)
            guard items.count.isMultiple(of: 2) else {
                throw DecodingError.dataCorrupted(
                    DecodingError.Context(
                        codingPath: decoder.codingPath, debugDescription: "a path holds pairs of a type and a value"))
            }
        }

        public func encode(to encoder: any Encoder) throws {
            try items.encode(to: encoder)
        }
    }

    private(set) var values: [PathValue] = []

    /// An empty path.
    public init() {}

    /// A path of these values.
    public init<Values: Sequence>(_ elements: Values) where Values.Element: Hashable {
        values = elements.map { PathValue($0) }
    }

    /// The path that was encoded. Each value is decoded when a destination of its type asks for it.
    public init(_ codable: CodableRepresentation) {
        values = stride(from: codable.items.count - 2, through: 0, by: -2).map {
            PathValue.encoded(typeName: codable.items[$0], json: codable.items[$0 + 1])
        }
    }

    /// The number of values.
    public var count: Int { values.count }

    /// Whether the stack shows its root.
    public var isEmpty: Bool { values.isEmpty }

    /// The path in a form that can be stored; `nil` if some value is not `Codable`.
    public var codable: CodableRepresentation? {
        let pairs = values.reversed().compactMap(\.encoding)
        return pairs.count == count ? CodableRepresentation(items: pairs.flatMap { [$0.typeName, $0.json] }) : nil
    }

    /// Adds a screen.
    public mutating func append<Value: Hashable>(_ value: Value) {
        values.append(PathValue(value))
    }

    /// Removes the last `k` screens, or all if there are fewer.
    public mutating func removeLast(_ k: Int = 1) {
        values.removeLast(min(max(k, 0), count))
    }
}

/// One value of a path. Unlike `AnyHashable`, it keeps `1` apart from `1.0`, since each type has its own destination.
enum PathValue: Equatable {
    case live(any Hashable)
    case encoded(typeName: String, json: String)

    init(_ value: some Hashable) {
        self = .live((value as Any as? AnyHashable).flatMap { $0.base as? any Hashable } ?? value)
    }

    var typeName: String {
        switch self {
        case .live(let value): String(reflecting: type(of: value))
        case .encoded(let typeName, _): typeName
        }
    }

    var encoding: (typeName: String, json: String)? {
        switch self {
        case .encoded(let typeName, let json):
            return (typeName, json)
        case .live(let value):
            let encoder = JSONEncoder()
            encoder.outputFormatting = .sortedKeys
            guard let codable = value as? any Codable, let data = try? encoder.encode(codable) else { return nil }
            return (typeName, String(decoding: data, as: UTF8.self))
        }
    }

    func value<Value: Hashable>(as type: Value.Type) -> Value? {
        switch self {
        case .live(let value):
            return value as? Value
        case .encoded(let typeName, let json):
            guard typeName == String(reflecting: type), let decodable = type as? any Decodable.Type else { return nil }
            return (try? JSONDecoder().decode(decodable, from: Data(json.utf8))) as? Value
        }
    }

    static func == (lhs: PathValue, rhs: PathValue) -> Bool {
        if case .live(let a) = lhs, case .live(let b) = rhs {
            return type(of: a) == type(of: b) && AnyHashable(a) == AnyHashable(b)
        }
        return lhs.typeName == rhs.typeName && lhs.encoding?.json == rhs.encoding?.json
    }
}
