/// A value for a placeholder in a localized string.
package enum FormatArgument: Hashable, Sendable {
    case text(String)
    case integer(Int)
    case real(Double)

    package init(_ value: Any) {
        if let integer = value as? any BinaryInteger, let exact = Int(exactly: integer) {
            self = .integer(exact)
        } else if let real = value as? any BinaryFloatingPoint {
            self = .real(Double(real))
        } else {
            self = .text("\(value)")
        }
    }

    /// The placeholder that Xcode gives a value in a key.
    package static func specifier(for value: Any) -> String {
        switch value {
        case is Int, is Int64: "%lld"
        case is UInt, is UInt64: "%llu"
        case is any SignedInteger: "%d"
        case is any UnsignedInteger: "%u"
        case is Float: "%f"
        case is any BinaryFloatingPoint: "%lf"
        default: "%@"
        }
    }

    /// The value under a `printf` specifier. A translation's specifier may not suit the value, so the value's own kind
    /// decides what reaches the C formatter.
    package func formatted(_ specifier: String, locale: Locale) -> String {
        let flags: Substring = specifier.dropFirst().prefix { "+- #0123456789.".contains($0) }.prefix(6)
        let conversion: Character = specifier.last ?? "@"
        switch self {
        case .text(let text):
            return text
        case .integer(let value):
            if "feEgG".contains(conversion) { return Self.real(Double(value)).formatted(specifier, locale: locale) }
            if "xXo".contains(conversion) { return String(format: "%\(flags)ll\(conversion)", value) }
            return flags.isEmpty ? value.formatted(.number.locale(locale)) : String(format: "%\(flags)lld", value)
        case .real(let value):
            let digits: Int? = flags.isEmpty ? 6 : flags.hasPrefix(".") ? Int(flags.dropFirst()) : nil
            if conversion == "f", let digits, digits < 100, value.isFinite {
                return value.formatted(.number.precision(.fractionLength(digits)).locale(locale))
            }
            return String(format: "%\(flags)\("feEgG".contains(conversion) ? conversion : "g")", value)
        }
    }
}

/// A format such as `%2$@ has %1$lld`, cut into text and placeholders.
package struct FormatPattern {
    package enum Piece: Hashable, Sendable {
        case literal(String)
        /// `index` counts from zero; `specifier` is without its position, as in `%lld` or `%#@plural@`.
        case argument(index: Int, specifier: String)
    }

    package private(set) var pieces: [Piece] = []

    init(pieces: [Piece]) {
        self.pieces = pieces
    }

    /// Placeholders that give no position count from `firstIndex`.
    package init(_ format: String, firstIndex: Int = 0) {
        var rest: Substring = format[...]
        var literal: String = ""
        var nextIndex: Int = firstIndex
        while let character = rest.popFirst() {
            let digits: Substring = character == "%" ? rest.prefix(while: \.isNumber) : ""
            let position: Int? = rest.dropFirst(digits.count).first == "$" ? Int(digits) : nil
            let body: Substring = rest.dropFirst(position == nil ? 0 : digits.count + 1)
            guard character == "%", let specifier = Self.specifier(startingWith: body) else {
                if character == "%", rest.first == "%" { rest.removeFirst() }
                literal.append(character)
                continue
            }
            if !literal.isEmpty { pieces.append(.literal(exchange(&literal, with: ""))) }
            pieces.append(.argument(index: position.map { $0 - 1 } ?? nextIndex, specifier: "%" + specifier))
            nextIndex += 1
            rest = body[specifier.endIndex...]
        }
        if !literal.isEmpty { pieces.append(.literal(literal)) }
    }

    /// What follows the percent sign and the position in a placeholder; `nil` if `text` does not start with that.
    private static func specifier(startingWith text: Substring) -> Substring? {
        if text.hasPrefix("#@"), let end = text.dropFirst(2).firstIndex(of: "@") { return text[...end] }
        let modifiers: Substring = text.prefix { "+-#0123456789.lhqzt".contains($0) }
        guard let conversion = text.dropFirst(modifiers.count).first, "@diuxXofeEgG".contains(conversion) else {
            return nil
        }
        return text.prefix(modifiers.count + 1)
    }

    /// The pieces as a format again, with positions if the arguments do not come in order.
    var format: String {
        let indices: [Int] = pieces.compactMap { if case .argument(let index, _) = $0 { index } else { nil } }
        let isInOrder: Bool = indices.elementsEqual(0..<indices.count)
        return pieces.map { piece in
            switch piece {
            case .literal(let text): text.replacing("%", with: "%%")
            case .argument(let index, let specifier): isInOrder ? specifier : "%\(index + 1)$\(specifier.dropFirst())"
            }
        }.joined()
    }

    /// The text with its placeholders filled. One that has no argument is left as it is.
    package func filled(with arguments: [FormatArgument], locale: Locale) -> String {
        filled(with: arguments) { $0.formatted($1, locale: locale) }
    }

    func filled<Argument>(with arguments: [Argument], by format: (Argument, _ specifier: String) -> String) -> String {
        pieces.map { piece in
            switch piece {
            case .literal(let text): text
            case .argument(let index, let specifier):
                arguments.indices.contains(index) ? format(arguments[index], specifier) : specifier
            }
        }.joined()
    }
}
