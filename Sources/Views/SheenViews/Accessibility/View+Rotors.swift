extension View {
    /// Gives the view two actions, which take a screen reader to the next entry and to the previous one.
    public func accessibilityRotor(
        _ label: Text, @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View {
        modifier(Rotor(name: label) { entries()._entries.stops })
    }

    public func accessibilityRotor<Entry: Identifiable>(
        _ label: Text, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(label, entries: entries, entryID: \.id, entryLabel: entryLabel)
    }

    public func accessibilityRotor<Entry, ID: Hashable>(
        _ label: Text, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
    ) -> some View {
        modifier(
            Rotor(name: label) { entries.map { .init(label: Text($0[keyPath: entryLabel]), id: $0[keyPath: entryID]) } }
        )
    }

    public func accessibilityRotor(_ label: Text, textRanges: [Range<String.Index>]) -> some View {
        modifier(Rotor(name: label) { textRanges.map { .init(textRange: $0) } })
    }

    public func accessibilityRotor(
        _ labelKey: LocalizedStringKey,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View {
        accessibilityRotor(Text(labelKey), entries: entries)
    }

    public func accessibilityRotor<Entry: Identifiable>(
        _ labelKey: LocalizedStringKey, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(Text(labelKey), entries: entries, entryLabel: entryLabel)
    }

    public func accessibilityRotor<Entry, ID: Hashable>(
        _ labelKey: LocalizedStringKey, entries: [Entry], entryID: KeyPath<Entry, ID>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(Text(labelKey), entries: entries, entryID: entryID, entryLabel: entryLabel)
    }

    public func accessibilityRotor(_ labelKey: LocalizedStringKey, textRanges: [Range<String.Index>]) -> some View {
        accessibilityRotor(Text(labelKey), textRanges: textRanges)
    }

    @_disfavoredOverload
    public func accessibilityRotor(
        _ label: some StringProtocol,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View {
        accessibilityRotor(Text(label), entries: entries)
    }

    @_disfavoredOverload
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: some StringProtocol, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(Text(label), entries: entries, entryLabel: entryLabel)
    }

    @_disfavoredOverload
    public func accessibilityRotor<Entry, ID: Hashable>(
        _ label: some StringProtocol, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(Text(label), entries: entries, entryID: entryID, entryLabel: entryLabel)
    }

    @_disfavoredOverload
    public func accessibilityRotor(_ label: some StringProtocol, textRanges: [Range<String.Index>]) -> some View {
        accessibilityRotor(Text(label), textRanges: textRanges)
    }

    public func accessibilityRotor(
        _ systemRotor: AccessibilitySystemRotor,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View {
        accessibilityRotor(Text(systemRotor.name), entries: entries)
    }

    public func accessibilityRotor<Entry: Identifiable>(
        _ systemRotor: AccessibilitySystemRotor, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(Text(systemRotor.name), entries: entries, entryLabel: entryLabel)
    }

    public func accessibilityRotor<Entry, ID: Hashable>(
        _ systemRotor: AccessibilitySystemRotor, entries: [Entry], entryID: KeyPath<Entry, ID>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View {
        accessibilityRotor(Text(systemRotor.name), entries: entries, entryID: entryID, entryLabel: entryLabel)
    }

    public func accessibilityRotor(_ systemRotor: AccessibilitySystemRotor, textRanges: [Range<String.Index>])
        -> some View
    {
        accessibilityRotor(Text(systemRotor.name), textRanges: textRanges)
    }

    /// Makes the view the one that a rotor's entry with this id and namespace leads to.
    public func accessibilityRotorEntry(id: some Hashable, in namespace: Namespace.ID) -> some View {
        detail(.relation(.rotorEntry, key: namespace.key(for: id)))
    }
}
