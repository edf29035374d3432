import Foundation

/// A type that `AppStorage` and `SceneStorage` can keep. Apps neither use nor adopt it.
public protocol _StorableValue {
    /// Reads what a store holds, converting as the typed getters of `UserDefaults` do.
    init?(_stored object: Any)
    var _stored: Any { get }
}

extension Bool: _StorableValue {
    public init?(_stored object: Any) {
        guard
            let value = (object as? String).map({ NSString(string: $0).boolValue })
                ?? Double(_stored: object).map({ $0 != 0 })
        else { return nil }
        self = value
    }

    public var _stored: Any { self }
}

extension Int: _StorableValue {
    public init?(_stored object: Any) {
        guard let value = object as? Int ?? Double(_stored: object).flatMap({ Int(exactly: $0.rounded(.towardZero)) })
        else { return nil }
        self = value
    }

    public var _stored: Any { self }
}

extension Double: _StorableValue {
    public init?(_stored object: Any) {
        guard let value = (object as? NSNumber)?.doubleValue ?? (object as? String).flatMap({ Double($0) }) else {
            return nil
        }
        self = value
    }

    public var _stored: Any { self }
}

extension String: _StorableValue {
    public init?(_stored object: Any) {
        switch Setting(object: object) {
        case .string(let text): self = text
        case .integer, .unsigned, .float, .real: self = "\(object)"
        default: return nil
        }
    }

    public var _stored: Any { self }
}

extension URL: _StorableValue {
    public init?(_stored object: Any) {
        // An address has also been saved as its text.
        if let text = object as? String, !text.hasPrefix("/"), !text.hasPrefix("~") {
            self.init(string: text)
        } else {
            guard let url = Setting(object: object)?.url else { return nil }
            self = url
        }
    }

    public var _stored: Any { self }
}

extension Data: _StorableValue {
    public init?(_stored object: Any) {
        guard let data = object as? Data else { return nil }
        self = data
    }

    public var _stored: Any { self }
}

extension Date: _StorableValue {
    public init?(_stored object: Any) {
        guard let date = object as? Date else { return nil }
        self = date
    }

    public var _stored: Any { self }
}
