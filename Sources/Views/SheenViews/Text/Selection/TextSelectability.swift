/// Whether text can be selected.
public protocol TextSelectability {
    /// Whether dragging over the text selects it.
    static var allowsSelection: Bool { get }
}

/// Text can be selected and copied.
public struct EnabledTextSelectability: TextSelectability {
    public static let allowsSelection: Bool = true
}

/// Text cannot be selected.
public struct DisabledTextSelectability: TextSelectability {
    public static let allowsSelection: Bool = false
}

extension TextSelectability where Self == EnabledTextSelectability {
    /// The text can be selected and copied.
    public static var enabled: EnabledTextSelectability { EnabledTextSelectability() }
}

extension TextSelectability where Self == DisabledTextSelectability {
    /// It cannot, which is the default.
    public static var disabled: DisabledTextSelectability { DisabledTextSelectability() }
}

extension View {
    /// Sets whether the texts in this view can be selected and copied.
    public func textSelection<Selectability: TextSelectability>(_ selectability: Selectability) -> some View {
        modifyingEnvironment { $0.paragraph.isSelectable = Selectability.allowsSelection }
    }
}
