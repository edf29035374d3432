import Foundation
import SheenSupport
import Testing

@testable import SheenStorage

/// The files in `Formats` are what users have on disk, and are never edited. A new format gets a new file.
struct FileFormatTests {
    static let formats: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "Formats")

    private static let files: [String: [String: Setting]] = [
        "version-1.json": values,
        "version-1-numbers.json": ["greatest": .unsigned(.max), "volume": .float(bits: Float(0.1).bitPattern)],
    ]

    private static let values: [String: Setting] = [
        "SceneStorage.tab": .integer(2), "address": .string("https://example.com/a?b"),
        "avatar": .data(Data([0, 255])), "infinite": Setting(real: -.infinity), "isOn": .bool(true),
        "largest": .integer(.max), "name": .string("\"Adé\"\n"),
        "nested": .dictionary(["real": .array([.bool(false), .integer(0), Setting(real: 0.1)])]),
        "seen": .date(Date(timeIntervalSinceReferenceDate: 86_400.25)), "whole": Setting(real: 1),
    ]

    @Test(arguments: files.keys)
    func aFileOfVersion1OpensWhole(name: String) throws {
        let home = try SettingsHome()
        let text = try String(contentsOf: Self.formats.appending(path: name), encoding: .utf8)
        try home.write(text)
        let warnings = Log.recording {
            let domain = home.open()
            #expect(domain.values == Self.files[name] && domain.save())
        }
        #expect(warnings.isEmpty)
        #expect(try home.text() == text)
    }

    @Test(arguments: files.keys)
    func whatIsWrittenTodayIsVersion1(name: String) throws {
        let home = try SettingsHome()
        home.open().save(try #require(Self.files[name]))
        let documents = try [URL(fileURLWithPath: home.place().path), Self.formats.appending(path: name)].map {
            try JSONDecoder().decode(JSON.self, from: Data(contentsOf: $0))
        }
        #expect(documents[0] == documents[1])
    }

    @Test(arguments: ["2", "1.1", "\"2.0\""])
    func aFileOfANewerVersionLosesNothing(version: String) throws {
        let home = try SettingsHome()
        let text = "{\"version\": \(version), \"values\": {\"name\": \"Ada\"}, \"suites\": [1]}"
        try home.write(text)
        let warnings = Log.recording { #expect(!home.open().save(["name": .string("Grace")])) }
        #expect(warnings.count == 2 && warnings.allSatisfy { $0.hasSuffix("needs a newer Sheen") })
        #expect(try home.text() == text)
    }
}
