/// A mark on a part of a text, which a ``TextRenderer`` can look for.
public protocol TextAttribute: Hashable {}

/// The marks on one part of a text, innermost first.
package struct CustomTextAttributes: Equatable, Sendable {
    fileprivate let values: HandedOver<[AnyHashable]>

    package subscript<Attribute: TextAttribute>(type: Attribute.Type) -> Attribute? {
        values.value.lazy.compactMap { $0.base as? Attribute }.first
    }

    func inheriting(_ outer: Self?) -> Self { Self(values: HandedOver(values.value + (outer?.values.value ?? []))) }

    package static func == (a: Self, b: Self) -> Bool { a.values.value == b.values.value }
}

extension Text {
    /// Marks the text for a ``TextRenderer``.
    public func customAttribute(_ value: some TextAttribute) -> Text {
        let added = CustomTextAttributes(values: HandedOver([AnyHashable(value)]))
        var text = self
        text.attributes.custom = attributes.custom?.inheriting(added) ?? added
        return text
    }
}
