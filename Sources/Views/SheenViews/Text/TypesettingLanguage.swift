/// The language that chooses fonts and forms of letters, as between Chinese and Japanese.
public struct TypesettingLanguage: Equatable, Sendable {
    let tag: String?

    /// The language is told from the letters and the user's settings.
    public static let automatic: TypesettingLanguage = Self(tag: nil)

    /// A given language.
    public static func explicit(_ language: Locale.Language) -> TypesettingLanguage {
        Self(tag: language.minimalIdentifier)
    }
}

extension Text {
    /// Says what language the text is in.
    public func typesettingLanguage(_ language: TypesettingLanguage, isEnabled: Bool = true) -> Text {
        styled { if isEnabled { $0.language = language } }
    }

    /// Says what language the text is in.
    public func typesettingLanguage(_ language: Locale.Language, isEnabled: Bool = true) -> Text {
        typesettingLanguage(.explicit(language), isEnabled: isEnabled)
    }
}

extension View {
    /// Says what language the text is in.
    public func typesettingLanguage(_ language: TypesettingLanguage, isEnabled: Bool = true) -> some View {
        stylingText { if isEnabled { $0.language = language } }
    }

    /// Says what language the text is in.
    public func typesettingLanguage(_ language: Locale.Language, isEnabled: Bool = true) -> some View {
        typesettingLanguage(.explicit(language), isEnabled: isEnabled)
    }
}
