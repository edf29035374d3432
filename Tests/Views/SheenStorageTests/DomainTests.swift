import AppContainer
import Foundation
import SheenSupport
import Testing

@testable import SheenStorage

/// A folder of settings, and the domains that a program would open in it.
final class SettingsHome: Sendable {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    var path: String { folder.path }

    func place(_ suite: String? = nil, identifier: String? = "org.example.notes", name: String = "Old Notes")
        -> DomainPlace
    {
        let program = Program(path: "/opt/notes/" + name, bundleIdentifier: identifier, hasApp: true)
        return DomainPlace(suite: suite, of: program, in: path, formerly: path)
    }

    func open(_ suite: String? = nil) -> Domain { Domain(at: place(suite)) }

    @discardableResult
    func write(_ text: String, to name: String = "org.example.notes/user-defaults.json") throws -> String {
        try folder.write(text, to: name)
    }

    func text(_ name: String = "org.example.notes/user-defaults.json") throws -> String {
        try String(contentsOfFile: path + "/" + name, encoding: .utf8)
    }
}

extension Domain {
    @discardableResult
    func save(_ changes: [String: Setting?]) -> Bool {
        _ = change(changes)
        return save()
    }
}

struct DomainTests {
    private let home: SettingsHome

    init() throws { home = try SettingsHome() }

    @Test(arguments: [nil, "drafts", "group.example"])
    func everyTypeSurvivesARestart(suite: String?) {
        let values: [String: Setting] = [
            "bool": .bool(true), "one": .integer(1), "huge": .integer(.max), "whole": Setting(real: 1),
            "infinite": Setting(real: .infinity), "text": .string("\"é\"\n"), "data": .data(Data([0, 255])),
            "date": .date(Date(timeIntervalSinceReferenceDate: 0.25)), "unsigned": .unsigned(.max),
            "float": .float(bits: Float(0.1).bitPattern),
            "nested": .dictionary(["real": .array([.bool(false), .integer(0), Setting(real: 0.1)])]),
        ]
        let domain = home.open(suite)
        #expect(domain.save(values) && domain.save(["removed": .integer(1)]) && domain.save(["removed": nil]))
        #expect(home.open(suite).values == values)
    }

    @Test func readingMakesNoFile() throws {
        #expect(home.open().values.isEmpty && home.open().save())
        #expect(try FileManager.default.contentsOfDirectory(atPath: home.path).isEmpty)
    }

    @Test func onlyGroupsAreSharedBetweenApps() {
        for suite in [nil, "drafts", "group.example"] { home.open(suite).save(["a": .integer(1)]) }
        let others = [nil, "drafts", "group.example"].map {
            Domain(at: home.place($0, identifier: "org.example.other"))
        }
        #expect(others.map { $0["a"] } == [nil, nil, .integer(1)])
    }

    @Test(arguments: ["", ".", "..", "../../x", "/etc/x", "group./../../x"])
    func aNameStaysInTheFolder(name: String) {
        for place in [home.place(name), home.place(identifier: name)] {
            let parts = place.path.dropFirst(home.path.count + 1).components(separatedBy: "/")
            #expect(place.path.hasPrefix(home.path) && Set(parts).isDisjoint(with: ["", ".", ".."]))
            #expect(Domain(at: place).save(["a": .integer(1)]))
        }
    }

    @Test(arguments: ["", "{\"version\": 1, \"val", "[]", "{\"version\": 1, \"values\": 3}"])
    func aDamagedFileIsSetAside(contents: String) throws {
        try home.write(contents)
        try home.write("earlier", to: "org.example.notes/user-defaults.json.damaged-1")
        let warnings = Log.recording { home.open().save(["a": .integer(1)]) }
        #expect(warnings.count == 1)
        #expect(try home.text("org.example.notes/user-defaults.json.damaged-1") == "earlier")
        #expect(try home.text("org.example.notes/user-defaults.json.damaged-2") == contents)
        #expect(home.open().values == ["a": .integer(1)])
    }

    @Test func damageUnderARunningAppIsRepairedFromMemory() throws {
        let domain = home.open()
        domain.save(["a": .integer(1)])
        try home.write("{")
        #expect(domain["a"] == .integer(1))
        _ = Log.recording { domain.save(["b": .integer(2)]) }
        #expect(home.open().values == ["a": .integer(1), "b": .integer(2)])
    }

    @Test func whatIsUnknownSurvives() throws {
        try home.write(#"{"version": 1, "note": null, "values": {"odd": {"matrix": [1]}}}"#)
        home.open().save(["ours": .integer(1)])
        #expect(try home.text().contains("note") && home.text().contains("matrix"))
    }

    @Test func anotherCopysChangesShowUnderOurOwn() {
        let (ours, theirs) = (home.open(), home.open())
        _ = ours.change(["both": .string("ours")])
        theirs.save(["both": .string("theirs"), "theirs": .integer(1)])
        #expect(ours.values == ["both": .string("ours"), "theirs": .integer(1)])
        ours.save(["theirs": nil])
        #expect(theirs.values == ["both": .string("ours")])
    }

    @Test func writersAtOnceLoseNoKey() {
        DispatchQueue.concurrentPerform(iterations: 4) { [home] writer in
            let domain = home.open()
            for key in 0..<15 { domain.save(["\(writer) \(key)": .integer(key)]) }
        }
        #expect(home.open().values.count == 60)
    }

    @Test func whatCouldNotBeSavedIsTriedAgain() throws {
        let obstacle = try home.write("", to: "org.example.notes")
        let domain = home.open()
        let warnings = Log.recording { #expect(!domain.save(["a": .integer(1)])) }
        #expect(warnings.count == 1 && domain["a"] == .integer(1))
        unlink(obstacle)
        #expect(domain.save() && home.open()["a"] == .integer(1))
    }

    @Test func whatAKilledWriterLeftIsRemoved() throws {
        let leftover = try home.write("{", to: "org.example.notes/.sheen-1x.partial")
        home.open().save(["a": .integer(1)])
        #expect(!FileManager.default.fileExists(atPath: leftover))
    }
}
