extension Text {
    /// Says what assistive technology calls this text.
    public func accessibilityLabel(_ label: Text) -> Text { Text(storage: .labelled(self, label: label)) }

    /// Says what assistive technology calls this text.
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> Text { accessibilityLabel(Text(labelKey)) }

    /// Says what assistive technology calls this text.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> Text { accessibilityLabel(Text(label)) }

    /// The text with its labels in the place of what they name; `nil` if it has none.
    func spokenString(in environment: EnvironmentValues) -> String? {
        switch storage {
        case .labelled(_, let label, let style):
            return style.applied(to: label.spokenString(in: environment) ?? label.string(in: environment))
        case .joined(let first, let second, _):
            let parts: [Text] = [first, second]
            let spoken: [String?] = parts.map { $0.spokenString(in: environment) }
            guard spoken.contains(where: { $0 != nil }) else { return nil }
            return zip(spoken, parts).map { $0 ?? $1.string(in: environment) }.joined()
        default:
            return nil
        }
    }
}
