import SheenSupport
import SheenViews

/// What a field edits, as text, and whom it tells.
package struct FieldContent {
    package let read: (EnvironmentValues) -> String
    /// Leaves the value alone when the text does not parse.
    package let write: (String, EnvironmentValues) -> Void
    /// Whether the text stands for another value, so that what is typed is tidied only when editing ends.
    package let isFormatted: Bool
    package var isSecure: Bool = false
    package var onEditingChanged: ((Bool) -> Void)?
    package var onCommit: (() -> Void)?
    /// In place of the environment's.
    package var keyboardHints: (() -> KeyboardHints)?

    private(set) var selection: Binding<TextSelection?>?

    package init(_ text: Binding<String>, selection: Binding<TextSelection?>? = nil) {
        self.selection = selection
        read = { _ in text.wrappedValue }
        write = { new, _ in text.wrappedValue = new }
        isFormatted = false
    }

    /// An empty text gives `empty`, where the value has such a state.
    init<Value>(
        _ value: Binding<Value>, empty: Value?, format: @escaping (Value, EnvironmentValues) -> String,
        parse: @escaping (String, EnvironmentValues) -> Value?
    ) {
        read = { format(value.wrappedValue, $0) }
        write = { text, environment in
            if let parsed = text.allSatisfy(\.isWhitespace) ? empty : parse(text, environment) {
                value.wrappedValue = parsed
            }
        }
        isFormatted = true
    }

    init<Style: ParseableFormatStyle>(_ value: Binding<Style.FormatInput>, format: Style)
    where Style.FormatOutput == String {
        self.init(value, empty: nil, format: { format.localized(for: $1).format($0) }, parse: format.value)
    }

    init<Style: ParseableFormatStyle>(optional value: Binding<Style.FormatInput?>, format: Style)
    where Style.FormatOutput == String {
        self.init(
            value, empty: .some(nil), format: { $0.map(format.localized(for: $1).format) ?? "" },
            parse: { format.value(from: $0, in: $1).map(Optional.some) })
    }

    init<Value>(_ value: Binding<Value>, formatter: Formatter) {
        let empty = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
        self.init(
            value, empty: empty, format: { value, _ in formatter.text(for: value) },
            parse: { text, _ in formatter.value(from: text) })
    }

    func reporting(onEditingChanged: ((Bool) -> Void)? = nil, onCommit: @escaping () -> Void) -> FieldContent {
        var result = self
        (result.onEditingChanged, result.onCommit) = (onEditingChanged, onCommit)
        return result
    }
}

extension ParseableFormatStyle where FormatOutput == String {
    fileprivate func value(from text: String, in environment: EnvironmentValues) -> FormatInput? {
        try? localized(for: environment).parseStrategy.parse(text)
    }
}

extension Formatter {
    fileprivate func text(for value: Any) -> String {
        let mirror = Mirror(reflecting: value)
        guard mirror.displayStyle == .optional else { return string(for: value) ?? "" }
        return mirror.children.first.map { text(for: $0.value) } ?? ""
    }

    /// Without Objective-C's `getObjectValue`, each class parses in its own way.
    fileprivate func value<Value>(from text: String) -> Value? {
        let parsed: Any? =
            switch self {
            case let formatter as NumberFormatter: formatter.number(from: text).flatMap { $0.converted(to: Value.self) }
            case let formatter as DateFormatter: formatter.date(from: text)
            case let formatter as ISO8601DateFormatter: formatter.date(from: text)
            default: unparsed(text)
            }
        return parsed.flatMap { $0 as? Value }
    }

    private func unparsed(_ text: String) -> String {
        Log.warnOnce("a text field cannot parse with \(type(of: self)), only with number and date formatters")
        return text
    }
}

extension NSNumber {
    /// A cast would refuse a number that the type can hold only roughly.
    fileprivate func converted(to type: Any.Type) -> Any? {
        if type == Float.self || type == Float?.self { return floatValue }
        if type == CGFloat.self || type == CGFloat?.self { return CGFloat(doubleValue) }
        return type == Decimal.self || type == Decimal?.self ? decimalValue : self
    }
}
