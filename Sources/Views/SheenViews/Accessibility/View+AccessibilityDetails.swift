/// What kind of text a view holds.
public struct AccessibilityTextContentType: Sendable {
    fileprivate let name: String

    public static let plain: Self = Self(name: "plain")
    public static let console: Self = Self(name: "console")
    public static let fileSystem: Self = Self(name: "fileSystem")
    public static let messaging: Self = Self(name: "messaging")
    public static let narrative: Self = Self(name: "narrative")
    public static let sourceCode: Self = Self(name: "sourceCode")
    public static let spreadsheet: Self = Self(name: "spreadsheet")
    public static let wordProcessing: Self = Self(name: "wordProcessing")
}

/// How soon a screen reader speaks some custom content.
public enum AccessibilityCustomContentImportance: Sendable {
    case `default`, high
}

/// Names one detail that a screen reader can tell of a view.
public struct AccessibilityCustomContentKey: Equatable {
    fileprivate let label: Text
    private let id: String?

    /// A detail with a label, and an id that tells it from others with that label.
    public init(_ label: Text, id: String) {
        self.label = label
        self.id = id
    }

    public init(_ labelKey: LocalizedStringKey, id: String? = nil) {
        label = Text(labelKey)
        self.id = id
    }
}

/// Which of a pair a view is.
public enum AccessibilityLabeledPairRole: Hashable, Sendable {
    case label, content
}

extension Namespace.ID {
    /// What the views that have one id in this namespace share.
    func key(for id: some Hashable) -> AnyHashable { [AnyHashable(self), AnyHashable(id)] }
}

extension View {
    func detail(_ detail: SemanticDetail, if isEnabled: Bool = true) -> some View {
        semantics { semantics, _ in semantics.details = isEnabled ? [detail] : [] }
    }

    /// Adds a detail to the view's description. Important ones come first.
    public func accessibilityCustomContent(
        _ label: Text, _ value: Text, importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(AccessibilityCustomContentKey(label, id: ""), value, importance: importance)
    }

    public func accessibilityCustomContent(
        _ key: AccessibilityCustomContentKey, _ value: Text?,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        semantics { semantics, environment in
            guard let value = value?.string(in: environment) else { return }
            semantics.details = [
                .content(label: key.label.string(in: environment), value: value, isImportant: importance == .high)
            ]
        }
    }

    public func accessibilityCustomContent(
        _ key: AccessibilityCustomContentKey, _ valueKey: LocalizedStringKey,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(key, Text(valueKey), importance: importance)
    }

    @_disfavoredOverload
    public func accessibilityCustomContent(
        _ key: AccessibilityCustomContentKey, _ value: some StringProtocol,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(key, Text(value), importance: importance)
    }

    public func accessibilityCustomContent(
        _ labelKey: LocalizedStringKey, _ value: Text,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(Text(labelKey), value, importance: importance)
    }

    public func accessibilityCustomContent(
        _ labelKey: LocalizedStringKey, _ valueKey: LocalizedStringKey,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(Text(labelKey), Text(valueKey), importance: importance)
    }

    @_disfavoredOverload
    public func accessibilityCustomContent(
        _ labelKey: LocalizedStringKey, _ value: some StringProtocol,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(Text(labelKey), Text(value), importance: importance)
    }

    @_disfavoredOverload
    public func accessibilityCustomContent(
        _ label: some StringProtocol, _ value: some StringProtocol,
        importance: AccessibilityCustomContentImportance = .default
    ) -> some View {
        accessibilityCustomContent(Text(label), Text(value), importance: importance)
    }

    /// Gives the names by which voice control can ask for the view.
    public func accessibilityInputLabels(_ labels: [Text], isEnabled: Bool = true) -> some View {
        semantics { semantics, environment in
            guard isEnabled else { return }
            let names: String = labels.map { $0.string(in: environment) }.joined(separator: "\n")
            semantics.details = [.attribute(name: "input-labels", value: names)]
        }
    }

    public func accessibilityInputLabels(_ keys: [LocalizedStringKey], isEnabled: Bool = true) -> some View {
        accessibilityInputLabels(keys.map { Text($0) }, isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityInputLabels(_ labels: [some StringProtocol], isEnabled: Bool = true) -> some View {
        accessibilityInputLabels(labels.map { Text($0) }, isEnabled: isEnabled)
    }

    /// The older spelling of `accessibilityInputLabels`.
    public func accessibility(inputLabels: [Text]) -> some View { accessibilityInputLabels(inputLabels) }

    /// Says what kind of text the view holds.
    public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> some View {
        detail(.attribute(name: "text-content-type", value: type.name))
    }

    /// Makes one view the label of another that has the same id.
    public func accessibilityLabeledPair(
        role: AccessibilityLabeledPairRole, id: some Hashable, in namespace: Namespace.ID
    ) -> some View {
        detail(.relation(role == .label ? .label : .labelled, key: namespace.key(for: id)))
    }

    /// Links the views that have the same id, so that a screen reader can go from one to the next.
    public func accessibilityLinkedGroup(id: some Hashable, in namespace: Namespace.ID) -> some View {
        detail(.relation(.linked, key: namespace.key(for: id)))
    }

    /// Has a screen reader say the view's texts letter by letter.
    public func speechSpellsOutCharacters(_ value: Bool = true) -> some View { detail(.speech(.spellsOut), if: value) }

    /// Has a screen reader name all punctuation in the view's texts.
    public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> some View {
        detail(.speech(.namesPunctuation), if: value)
    }
}

extension Text {
    /// Has a screen reader say the text letter by letter.
    public func speechSpellsOutCharacters(_ value: Bool = true) -> Text { value ? spoken(as: .spellsOut) : self }

    /// Has a screen reader name all punctuation in the text.
    public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> Text {
        value ? spoken(as: .namesPunctuation) : self
    }

    private func spoken(as style: SpeechStyle) -> Text { Text(storage: .labelled(self, label: self, style: style)) }
}
