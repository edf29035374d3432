import Foundation
import SheenFoundation
import SheenSupport
import Testing

final class LocalizationTests {
    private let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func write(_ text: String, to path: String, encoding: String.Encoding = .utf8) throws {
        let file: URL = folder.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try text.write(to: file, atomically: false, encoding: encoding)
    }

    private func text(_ value: String.LocalizationValue, in locale: String) -> String {
        String(localized: LocalizedStringResource(value, locale: Locale(identifier: locale), bundle: .atURL(folder)))
    }

    @Test func untranslatedTextIsFilledIn() {
        let english = Locale(identifier: "en_US")
        #expect(
            String(localized: "\(1200) at \(2.5, specifier: "%.2f")% for \("x")", locale: english)
                == "1,200 at 2.50% for x")
        #expect(String(localized: "100%d") == "100%d")
    }

    @Test(arguments: [String.Encoding.utf8, .utf16]) func stringsFiles(encoding: String.Encoding) throws {
        let source: String = #"/* note */ "%@ has %lld" = "%2$lld für %1$@"; "slip %@" = "%lld %3$@";"#
        try write(source, to: "de.lproj/Localizable.strings", encoding: encoding)
        #expect(text("\("Ann") has \(3)", in: "de_AT") == "3 für Ann")
        #expect(text("\("Ann") has \(3)", in: "fr_FR") == "Ann has 3")
        #expect(text("slip \("a")", in: "de") == "a %@")
    }

    @Test func cataloguesChoosePlurals() throws {
        let forms: String = ["one", "few", "many"].map { #""\#($0)": {"stringUnit": {"value": "%lld \#($0)"}}"# }
            .joined(separator: ",")
        try write(
            #"{"sourceLanguage": "en", "strings": {"%lld days": {"localizations": {"ru": {"variations": {"plural": {\#(forms)}}}}}}}"#,
            to: "Localizable.xcstrings")
        #expect([21, 3, 12].map { text("\($0) days", in: "ru_RU") } == ["21 one", "3 few", "12 many"])
        #expect(text("\(2) days", in: "en_GB") == "2 days")
    }

    /// The counts are among the samples in Unicode's table of plural rules.
    @Test(arguments: [
        ("lt", "other one few other one"), ("lv", "zero one other zero one"), ("sl", "other one two other one"),
        ("is", "other one other other one"),
    ])
    func pluralCategories(language: String, expected: String) throws {
        let forms: String = ["zero", "one", "two", "few", "other"].map {
            #""\#($0)": {"stringUnit": {"value": "\#($0)"}}"#
        }
        .joined(separator: ",")
        let plural: String = #"{"\#(language)": {"variations": {"plural": {\#(forms)}}}}"#
        try write(
            #"{"sourceLanguage": "en", "strings": {"%lld": {"localizations": \#(plural)}}}"#,
            to: "Localizable.xcstrings")
        #expect([10, 1, 2, 11, 101].map { text("\($0)", in: language) }.joined(separator: " ") == expected)
    }

    @Test(arguments: [("\u{FEFF}\"a\" = \"b\";\r\n", "b"), ("", "a"), ("/* Nothing yet. */\n", "a")])
    func stringsFilesAsEditorsSaveThem(source: String, expected: String) throws {
        try write(source, to: "de.lproj/Localizable.strings")
        let warnings: [String] = Log.recording { #expect(text("a", in: "de") == expected) }
        #expect(warnings == [])
    }

    @Test func stringsDictionariesChoosePlurals() throws {
        let plural: String =
            "<key>n</key><dict><key>one</key><string>a cat</string><key>other</key><string>%lld cats</string></dict>"
        let entry: String = "<dict><key>NSStringLocalizedFormatKey</key><string>See %#@n@</string>\(plural)</dict>"
        try write("<plist><dict><key>cats %lld</key>\(entry)</dict></plist>", to: "en.lproj/Localizable.stringsdict")
        #expect([1, 2].map { text("cats \($0)", in: "en_GB") } == ["See a cat", "See 2 cats"])
    }

    @Test func aDamagedFileIsNamed() throws {
        try write("{", to: "Localizable.xcstrings")
        let warnings: [String] = Log.recording { #expect(text("Hello", in: "de") == "Hello") }
        #expect(warnings.first?.contains("Localizable.xcstrings") == true)
    }

    @Test func theOldFunctionReadsCatalogues() throws {
        try write(
            #"{"sourceLanguage": "en", "strings": {"k": {"localizations": {"en": {"stringUnit": {"value": "v"}}}}}}"#,
            to: "Localizable.xcstrings")
        let bundle: Bundle = try #require(Bundle(url: folder))
        #expect(NSLocalizedString("k", bundle: bundle, comment: "") == "v")
        #expect(["k", "x"].map { NSLocalizedString($0, bundle: bundle, value: "w", comment: "") } == ["v", "w"])
    }
}
