import SheenViews

/// A layout of the on-screen keyboard.
public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
    case decimalPad, twitter, webSearch, asciiCapableNumberPad

    public static let alphabet: UIKeyboardType = .asciiCapable
}

/// When the on-screen keyboard shifts by itself.
public struct TextInputAutocapitalization: Sendable {
    fileprivate let type: UITextAutocapitalizationType

    public static let never: Self = Self(type: .none)
    public static let words: Self = Self(type: .words)
    public static let sentences: Self = Self(type: .sentences)
    public static let characters: Self = Self(type: .allCharacters)
}

/// The older name of `TextInputAutocapitalization`.
public enum UITextAutocapitalizationType: Int, Sendable {
    case none, words, sentences, allCharacters
}

/// What the on-screen keyboard's Return key says.
public struct SubmitLabel: Sendable {
    fileprivate let word: String

    public static let done: Self = Self(word: "done")
    public static let go: Self = Self(word: "go")
    public static let send: Self = Self(word: "send")
    public static let join: Self = Self(word: "join")
    public static let route: Self = Self(word: "route")
    public static let search: Self = Self(word: "search")
    public static let `return`: Self = Self(word: "return")
    public static let next: Self = Self(word: "next")
    public static let `continue`: Self = Self(word: "continue")
}

/// What a field is for, which autofill goes by.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let name: Self = Self(rawValue: "name")
    public static let namePrefix: Self = Self(rawValue: "namePrefix")
    public static let givenName: Self = Self(rawValue: "givenName")
    public static let middleName: Self = Self(rawValue: "middleName")
    public static let familyName: Self = Self(rawValue: "familyName")
    public static let nameSuffix: Self = Self(rawValue: "nameSuffix")
    public static let nickname: Self = Self(rawValue: "nickname")
    public static let jobTitle: Self = Self(rawValue: "jobTitle")
    public static let organizationName: Self = Self(rawValue: "organizationName")
    public static let location: Self = Self(rawValue: "location")
    public static let fullStreetAddress: Self = Self(rawValue: "fullStreetAddress")
    public static let streetAddressLine1: Self = Self(rawValue: "streetAddressLine1")
    public static let streetAddressLine2: Self = Self(rawValue: "streetAddressLine2")
    public static let addressCity: Self = Self(rawValue: "addressCity")
    public static let addressState: Self = Self(rawValue: "addressState")
    public static let addressCityAndState: Self = Self(rawValue: "addressCityAndState")
    public static let sublocality: Self = Self(rawValue: "sublocality")
    public static let countryName: Self = Self(rawValue: "countryName")
    public static let postalCode: Self = Self(rawValue: "postalCode")
    public static let telephoneNumber: Self = Self(rawValue: "telephoneNumber")
    public static let emailAddress: Self = Self(rawValue: "emailAddress")
    public static let URL: Self = Self(rawValue: "URL")
    public static let username: Self = Self(rawValue: "username")
    public static let password: Self = Self(rawValue: "password")
    public static let newPassword: Self = Self(rawValue: "newPassword")
    public static let oneTimeCode: Self = Self(rawValue: "oneTimeCode")
    public static let shipmentTrackingNumber: Self = Self(rawValue: "shipmentTrackingNumber")
    public static let flightNumber: Self = Self(rawValue: "flightNumber")
    public static let dateTime: Self = Self(rawValue: "dateTime")
    public static let birthdate: Self = Self(rawValue: "birthdate")
    public static let birthdateDay: Self = Self(rawValue: "birthdateDay")
    public static let birthdateMonth: Self = Self(rawValue: "birthdateMonth")
    public static let birthdateYear: Self = Self(rawValue: "birthdateYear")
    public static let creditCardNumber: Self = Self(rawValue: "creditCardNumber")
    public static let creditCardName: Self = Self(rawValue: "creditCardName")
    public static let creditCardSecurityCode: Self = Self(rawValue: "creditCardSecurityCode")
    public static let creditCardExpiration: Self = Self(rawValue: "creditCardExpiration")
    public static let creditCardType: Self = Self(rawValue: "creditCardType")
}

/// What a field asks of the on-screen keyboard.
package struct KeyboardHints: Equatable, EnvironmentKey {
    package static var defaultValue: KeyboardHints { KeyboardHints() }

    package var type: UIKeyboardType = .default
    package var capitalization: UITextAutocapitalizationType = .sentences
    package var returnWord: String = "return"
}

extension View {
    /// Chooses the keys of the on-screen keyboard.
    public func keyboardType(_ type: UIKeyboardType) -> some View {
        modifyingEnvironment { $0[KeyboardHints.self].type = type }
    }

    /// Says when the on-screen keyboard shifts by itself.
    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
        self.autocapitalization(autocapitalization?.type ?? .sentences)
    }

    /// The older form of `textInputAutocapitalization`.
    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View {
        modifyingEnvironment { $0[KeyboardHints.self].capitalization = style }
    }

    /// Says what the on-screen keyboard's Return key reads.
    public func submitLabel(_ submitLabel: SubmitLabel) -> some View {
        modifyingEnvironment { $0[KeyboardHints.self].returnWord = submitLabel.word }
    }

    /// A hint for autofill, which has no meaning on Linux.
    public func textContentType(_ textContentType: UITextContentType?) -> some View { self }

    /// Words are never corrected, so this has no meaning on Linux.
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }

    /// Words are never corrected, so this has no meaning on Linux.
    public func disableAutocorrection(_ disable: Bool?) -> some View { self }
}
