import Foundation
import SheenSupport
import Testing

@testable import SheenStorage

/// The files in `Formats` are what users have on disk, and are never edited. A new format gets a new file.
struct FileFormatTests {
    private static let version1: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        .appendingPathComponent("Formats/version-1.json")

    private let values: [String: Setting] = [
        "SceneStorage.tab": .integer(2), "address": .string("https://example.com/a?b"),
        "avatar": .data(Data([0, 255])), "infinite": Setting(real: -.infinity), "isOn": .bool(true),
        "largest": .integer(.max), "name": .string("\"Adé\"\n"),
        "nested": .dictionary(["real": .array([.bool(false), .integer(0), Setting(real: 0.1)])]),
        "seen": .date(Date(timeIntervalSinceReferenceDate: 86_400.25)), "whole": Setting(real: 1),
    ]

    @Test func aFileOfVersion1OpensWhole() throws {
        let folder = try TemporaryFolder()
        let text = try String(contentsOf: Self.version1, encoding: .utf8)
        let (file, defaults) = (SettingsFile(path: try folder.write(text, to: "s.json")), try freshDefaults())
        let warnings = Log.recording {
            var saved = SavedDefaults(defaults, file: file)
            saved.save()
        }
        #expect(warnings.isEmpty)
        #expect(try file.read() == values)
        for (key, value) in values { #expect(Setting(object: defaults.object(forKey: key)) == value) }
        #expect(try String(contentsOfFile: file.path, encoding: .utf8) == text)
        _ = consume folder
    }

    @Test func whatIsWrittenTodayIsVersion1() throws {
        let folder = try TemporaryFolder()
        let file = SettingsFile(path: folder.path + "/s.json")
        try file.apply(values.mapValues { $0 })
        let documents = try [URL(fileURLWithPath: file.path), Self.version1].map {
            try JSONDecoder().decode(JSON.self, from: Data(contentsOf: $0))
        }
        #expect(documents[0] == documents[1])
        _ = consume folder
    }

    @Test(arguments: ["2", "1.1", "\"2.0\""])
    func aFileOfANewerVersionLosesNothing(version: String) throws {
        let folder = try TemporaryFolder()
        let text = "{\"version\": \(version), \"values\": {\"name\": \"Ada\"}, \"suites\": [1]}"
        let (file, defaults) = (SettingsFile(path: try folder.write(text, to: "s.json")), try freshDefaults())
        let warnings = Log.recording {
            var saved = SavedDefaults(defaults, file: file)
            defaults.set("Grace", forKey: "name")
            saved.save()
        }
        #expect(warnings.count == 2 && warnings.allSatisfy { $0.hasSuffix("needs a newer Sheen") })
        #expect(try String(contentsOfFile: file.path, encoding: .utf8) == text)
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path)
        #expect(names == ["s.json"])
        _ = consume folder
    }
}
