import SheenViews

// These tune the keyboard on a phone's screen, its corrections and its autofill. A desktop has none of them.

/// A layout of the on-screen keyboard.
public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
    case decimalPad, twitter, webSearch, asciiCapableNumberPad

    public static let alphabet: UIKeyboardType = .asciiCapable
}

/// When the on-screen keyboard shifts by itself.
public struct TextInputAutocapitalization: Sendable {
    public static let never: Self = Self()
    public static let words: Self = Self()
    public static let sentences: Self = Self()
    public static let characters: Self = Self()
}

/// The older name of `TextInputAutocapitalization`.
public enum UITextAutocapitalizationType: Int, Sendable {
    case none, words, sentences, allCharacters
}

/// What the on-screen keyboard's Return key says.
public struct SubmitLabel: Sendable {
    public static let done: Self = Self()
    public static let go: Self = Self()
    public static let send: Self = Self()
    public static let join: Self = Self()
    public static let route: Self = Self()
    public static let search: Self = Self()
    public static let `return`: Self = Self()
    public static let next: Self = Self()
    public static let `continue`: Self = Self()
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

extension View {
    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func keyboardType(_ type: UIKeyboardType) -> some View { self }

    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func textContentType(_ textContentType: UITextContentType?) -> some View { self }

    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }

    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func disableAutocorrection(_ disable: Bool?) -> some View { self }

    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View { self }

    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }

    /// A hint for the on-screen keyboard; it has no meaning on Linux.
    public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }
}
