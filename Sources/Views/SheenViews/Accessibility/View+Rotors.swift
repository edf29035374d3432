// Rotors are VoiceOver's, which Linux lacks. These leave the view as it is.
extension View {
    /// Has no meaning on Linux.
    public func accessibilityRotor(
        _ label: Text, @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: Text, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor<Entry, ID: Hashable>(
        _ label: Text, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor(_ label: Text, textRanges: [Range<String.Index>]) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor(
        _ labelKey: LocalizedStringKey,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor<Entry: Identifiable>(
        _ labelKey: LocalizedStringKey, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor<Entry, ID: Hashable>(
        _ labelKey: LocalizedStringKey, entries: [Entry], entryID: KeyPath<Entry, ID>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor(_ labelKey: LocalizedStringKey, textRanges: [Range<String.Index>]) -> some View {
        self
    }

    /// Has no meaning on Linux.
    @_disfavoredOverload
    public func accessibilityRotor(
        _ label: some StringProtocol,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Has no meaning on Linux.
    @_disfavoredOverload
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: some StringProtocol, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    @_disfavoredOverload
    public func accessibilityRotor<Entry, ID: Hashable>(
        _ label: some StringProtocol, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    @_disfavoredOverload
    public func accessibilityRotor(_ label: some StringProtocol, textRanges: [Range<String.Index>]) -> some View {
        self
    }

    /// Has no meaning on Linux.
    public func accessibilityRotor(
        _ systemRotor: AccessibilitySystemRotor,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor<Entry: Identifiable>(
        _ systemRotor: AccessibilitySystemRotor, entries: [Entry], entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor<Entry, ID: Hashable>(
        _ systemRotor: AccessibilitySystemRotor, entries: [Entry], entryID: KeyPath<Entry, ID>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Has no meaning on Linux.
    public func accessibilityRotor(_ systemRotor: AccessibilitySystemRotor, textRanges: [Range<String.Index>])
        -> some View
    { self }

    /// Has no meaning on Linux.
    public func accessibilityRotorEntry(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
}
