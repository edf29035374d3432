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

    @Test func stringsFilesAreReadWhole() throws {
        let source: String = #"""
            "a" = "1";; // "a" = "no";
            b = two; "c";
            "d" /* here too */ = "\"\n\101\U00e9\UD83D\UDE00 // kept";
            """#
        try write(source, to: "de.lproj/localizable.strings")
        #expect([text("a", in: "de"), text("b", in: "de"), text("c", in: "de")] == ["1", "two", "c"])
        #expect(text("d", in: "de") == "\"\nAé😀 // kept")
    }

    @Test(arguments: [
        ("\"b\" = \"2\"\r\n\"c\" = \"3\";", "2:10: expected ';'"), ("\"b\" = \"2;", "2:7: this string is never closed"),
        ("“b” = “2”;", "2:1: expected a key in straight quotes"), ("/* b", "2:1: this comment is never closed"),
    ])
    func aBrokenStringsFileIsReportedByPlace(rest: String, message: String) throws {
        try write("\"a\" = \"1\";\r\n" + rest, to: "de.lproj/Localizable.strings")
        let warnings: [String] = Log.recording { #expect(text("a", in: "de") == "1") }
        #expect(warnings == ["\(folder.path)/de.lproj/Localizable.strings:\(message), so translations are missing"])
    }

    private func writeCatalog(_ items: [String: String]) throws -> Bundle {
        let strings: String = items.map { "'\($0.key)': {'localizations': {\($0.value)}}" }.joined(separator: ",")
        try write(
            "{'sourceLanguage': 'en', 'strings': {\(strings)}}".replacing("'", with: "\""), to: "Localizable.xcstrings")
        return try #require(Bundle(url: folder))
    }

    private func unit(_ value: String) -> String { "'stringUnit': {'value': '\(value)'}" }

    private func plural(_ one: String, _ other: String) -> String {
        "'variations': {'plural': {'one': {\(unit(one))}, 'other': {\(unit(other))}}}"
    }

    @Test func formatsFromTheOldFunctionChoosePlurals() throws {
        let pears: String = "'n': {'argNum': 2, 'formatSpecifier': 'lld', \(plural("a pear", "%arg pears"))}"
        let bundle: Bundle = try writeCatalog([
            "figs": "'en': {\(plural("%lld fig", "%lld figs"))}", "same": "'en': {\(plural("one", "%lld figs"))}",
            "pears": "'en': {\(unit("%#@n@ for %1$@ at %3$.1f%%")), 'substitutions': {\(pears)}}",
        ])
        let formats = ["figs", "same", "pears"].map { NSLocalizedString($0, bundle: bundle, comment: "") }
        #expect([1, 2].map { String.localizedStringWithFormat(formats[0], $0) } == ["1 fig", "2 figs"])
        #expect([String(format: formats[1], 1), String(format: "%lld figs", 1)] == ["one", "1 figs"])
        #expect(String(format: formats[0], 1200) == "1200 figs")
        #expect(String(format: formats[0], locale: Locale(identifier: "de_DE"), 1200) == "1.200 figs")
        #expect(String(format: formats[2], "Zoë", 1, 2.5) == "a pear for Zoë at 2.5%")
        #expect(String(format: formats[2], "Zoë", 3, 2.5) == "3 pears for Zoë at 2.5%")
    }

    @Test func aFormThatLeavesItsNumberOutStillUsesItsArgument() throws {
        func variable(_ name: String) -> String {
            "<key>\(name)</key><dict><key>one</key><string>a \(name)</string>"
                + "<key>other</key><string>%d \(name)s</string></dict>"
        }
        let format: String = "<key>NSStringLocalizedFormatKey</key><string>%#@cat@, %#@dog@ and %@</string>"
        try write(
            "<plist><dict><key>pets</key><dict>\(format)\(variable("cat"))\(variable("dog"))</dict></dict></plist>",
            to: "en.lproj/Localizable.stringsdict")
        let pets = NSLocalizedString("pets", bundle: try #require(Bundle(url: folder)), comment: "")
        #expect(String.localizedStringWithFormat(pets, 1, 4, "me") == "a cat, 4 dogs and me")
    }

    @Test func placeholdersMayHaveNames() throws {
        let english: String = plural("%(name)@ has %(count)lld post", "%(name)@ has %(count)lld posts")
        _ = try writeCatalog([
            "POSTS": "'en': {\(english)}, 'de': {\(unit("%2$(count)lld von %1$(name)@"))},"
                + "'fr': {\(unit("%(count)lld de %(name)@, 5%%(net)"))}"
        ])
        let texts: [String] = ["en_GB", "de", "fr"].map {
            String(
                localized: LocalizedStringResource(
                    "POSTS", defaultValue: "\("Ann")\(1, specifier: "%lld")", table: "Localizable",
                    locale: Locale(identifier: $0), bundle: .atURL(folder)))
        }
        #expect(texts == ["Ann has 1 post", "1 von Ann", "1 de Ann, 5%(net)"])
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
