// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension AccessibilityRotorEntry {
    /// A stop at the view with an id.
    @_disfavoredOverload
    public init(
        _ label: LocalizedStringResource, id: ID, in namespace: Namespace.ID? = nil,
        textRange: Range<String.Index>? = nil, prepare: @escaping () -> Void = {}
    ) {
        self.init(LocalizedStringKey(showing: label), id: id, in: namespace, textRange: textRange, prepare: prepare)
    }

    /// A stop in a text.
    @_disfavoredOverload
    public init(_ label: LocalizedStringResource, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
    where ID == Never {
        self.init(LocalizedStringKey(showing: label), textRange: textRange, prepare: prepare)
    }
}

extension Text {
    /// Says what assistive technology calls this text.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: LocalizedStringResource) -> Text {
        accessibilityLabel(LocalizedStringKey(showing: label))
    }
}

extension View {
    /// Says what the view is.
    @_disfavoredOverload
    public func accessibilityLabel(_ resource: LocalizedStringResource, isEnabled: Bool = true) -> some View {
        accessibilityLabel(LocalizedStringKey(showing: resource), isEnabled: isEnabled)
    }

    /// Says what the view is set to.
    @_disfavoredOverload
    public func accessibilityValue(_ resource: LocalizedStringResource, isEnabled: Bool = true) -> some View {
        accessibilityValue(LocalizedStringKey(showing: resource), isEnabled: isEnabled)
    }

    /// Says what using the view does.
    @_disfavoredOverload
    public func accessibilityHint(_ resource: LocalizedStringResource, isEnabled: Bool = true) -> some View {
        accessibilityHint(LocalizedStringKey(showing: resource), isEnabled: isEnabled)
    }

    /// Gives the view a rotor.
    @_disfavoredOverload
    public func accessibilityRotor(
        _ label: LocalizedStringResource,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View {
        accessibilityRotor(LocalizedStringKey(showing: label), entries: entries)
    }

    /// Gives the view a rotor.
    @_disfavoredOverload
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: LocalizedStringResource, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(LocalizedStringKey(showing: label), entries: entries, entryLabel: entryLabel)
    }

    /// Gives the view a rotor.
    @_disfavoredOverload
    public func accessibilityRotor<Entry, ID: Hashable>(
        _ label: LocalizedStringResource, entries: [Entry], entryID: KeyPath<Entry, ID>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(
            LocalizedStringKey(showing: label), entries: entries, entryID: entryID, entryLabel: entryLabel)
    }

    /// Gives the view a rotor.
    @_disfavoredOverload
    public func accessibilityRotor(_ label: LocalizedStringResource, textRanges: [Range<String.Index>]) -> some View {
        accessibilityRotor(LocalizedStringKey(showing: label), textRanges: textRanges)
    }

    /// Gives the view an action with a name.
    @_disfavoredOverload
    public func accessibilityAction(named resource: LocalizedStringResource, _ handler: @escaping () -> Void)
        -> some View
    {
        accessibilityAction(named: LocalizedStringKey(showing: resource), handler)
    }
}
