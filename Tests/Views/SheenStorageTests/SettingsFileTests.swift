import Foundation
import SheenSupport
import Testing

@testable import SheenStorage

/// A store that is never synchronized, and so touches no file of its own.
func freshDefaults() throws -> UserDefaults { try #require(UserDefaults(suiteName: UUID().uuidString)) }

struct SettingsFileTests {
    @Test func everyTypeSurvivesARestart() throws {
        let folder = try TemporaryFolder()
        let file = SettingsFile(path: folder.path + "/app/settings.json")
        let values: [String: Setting] = [
            "bool": .bool(true), "one": .integer(1), "huge": .integer(.max), "whole": Setting(real: 1),
            "infinite": Setting(real: .infinity), "text": .string("\"é\"\n"), "data": .data(Data([0, 255])),
            "date": .date(Date(timeIntervalSinceReferenceDate: 0.25)),
            "nested": .dictionary(["real": .array([.bool(false), .integer(0), Setting(real: 0.1)])]),
        ]
        let (first, second) = (try freshDefaults(), try freshDefaults())
        var saved = SavedDefaults(first, file: file)
        for (key, value) in values { first.set(value.object, forKey: key) }
        first.set(1, forKey: "removed")
        saved.save()
        first.removeObject(forKey: "removed")
        saved.save()
        _ = SavedDefaults(second, file: file)
        for (key, value) in values { #expect(Setting(object: second.object(forKey: key)) == value) }
        #expect(second.object(forKey: "removed") == nil)
    }

    @Test(arguments: ["", "{\"version\": 1, \"val", "[]", "{\"version\": 1, \"values\": 3}"])
    func aDamagedFileIsSetAside(contents: String) throws {
        let folder = try TemporaryFolder()
        let file = SettingsFile(path: try folder.write(contents, to: "s.json"))
        let earlier = try folder.write("earlier", to: "s.json.damaged-1")
        let warnings = try Log.recording { try file.apply(["a": .integer(1)]) }
        #expect(warnings.count == 1)
        #expect(try String(contentsOfFile: earlier, encoding: .utf8) == "earlier")
        #expect(try String(contentsOfFile: file.path + ".damaged-2", encoding: .utf8) == contents)
        #expect(try file.read() == ["a": .integer(1)])
    }

    @Test func whatIsUnknownOrAnothersSurvives() throws {
        let folder = try TemporaryFolder()
        let contents = #"{"version": 1, "note": null, "values": {"odd": {"matrix": [1]}}}"#
        let file = SettingsFile(path: try folder.write(contents, to: "s.json"))
        let defaults = try freshDefaults()
        var saved = SavedDefaults(defaults, file: file)
        try file.apply(["theirs": .integer(2)])
        defaults.set(1, forKey: "ours")
        saved.save()
        let text = try String(contentsOfFile: file.path, encoding: .utf8)
        #expect(text.contains("note") && text.contains("matrix"))
        #expect(try file.read() == ["ours": .integer(1), "theirs": .integer(2)])
    }

    @Test func registeredValuesAreNotSaved() throws {
        let folder = try TemporaryFolder()
        let file = SettingsFile(path: folder.path + "/s.json")
        let defaults = try freshDefaults()
        var saved = SavedDefaults(defaults, file: file)
        defaults.register(defaults: ["registeredValuesAreNotSaved": 5])
        saved.save()
        #expect(try file.read() == nil)
    }
}
