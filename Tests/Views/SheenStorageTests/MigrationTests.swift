import Foundation
import SheenSupport
import Testing

@testable import SheenStorage

/// `Formats/first-release` is the folder of settings that an app called "Old Notes" left under that release.
struct MigrationTests {
    private static let original = FileFormatTests.formats.appending(path: "first-release").path
    private static let common: [String: Setting] = [
        "isOn": .bool(true), "count": .integer(-3), "half": Setting(real: 0.5), "text": .string("\"Adé\" <&>\n"),
        "avatar": .data(Data([0, 255])), "seen": .date(Date(timeIntervalSinceReferenceDate: 86_400)),
        "tags": .array([.string("a"), .string("b")]), "file": .string("/srv/a b.txt"),
        "nested": .dictionary(["sizes": .array([.integer(1), .integer(2)])]),
    ]
    private static let standard = common.merging([
        "site": .string("https://example.com/a?b"), "SceneStorage.tab": .integer(2),
    ]) { $1 }
    private static let domains: [String?: [String: Setting]] = [
        nil: standard, "drafts": common, "group.example.notes": ["name": .string("Ada")],
        "SceneStorage.first": ["SceneStorage.tab": .integer(2)],
        "SceneStorage.settings": ["SceneStorage.tab": .integer(2)],
    ]

    private let home: SettingsHome

    init() throws {
        home = try SettingsHome()
        for name in try FileManager.default.contentsOfDirectory(atPath: Self.original) {
            try FileManager.default.copyItem(atPath: "\(Self.original)/\(name)", toPath: "\(home.path)/\(name)")
        }
    }

    @Test(arguments: domains.keys)
    func aDomainOpensWholeAndOnlyOnce(suite: String?) throws {
        let warnings = Log.recording { #expect(home.open(suite).values == Self.domains[suite]) }
        #expect(warnings.isEmpty)
        let domain = home.open(suite)
        _ = domain.replace(with: [:])
        #expect(domain.save() && home.open(suite).values.isEmpty)
        for name in try FileManager.default.contentsOfDirectory(atPath: Self.original) {
            #expect(
                FileManager.default.contentsEqual(atPath: "\(Self.original)/\(name)", andPath: "\(home.path)/\(name)"))
        }
    }

    @Test func aProgramWithNoInfoPlistWasKnownByItsName() {
        #expect(Domain(at: home.place(identifier: nil, name: "Old_Notes")).values == Self.standard)
        #expect(Domain(at: home.place(identifier: nil, name: "Other")).values.isEmpty)
    }

    @Test func foundationsOwnFileServesWhereThereIsNoOther() {
        unlink(home.path + "/Old_Notes/user-defaults.json")
        #expect(home.open().values == Self.standard)
    }

    @Test func damageToTheNewFileBringsNothingBack() throws {
        home.open().save(["text": nil])
        try home.write("")
        _ = Log.recording { #expect(home.open().values.isEmpty && home.open().values.isEmpty) }
    }

    @Test func whatCannotBeCopiedYetIsStillRead() throws {
        let obstacle = try home.write("", to: "org.example.notes")
        _ = Log.recording {
            let domain = home.open()
            #expect(domain.values == Self.standard)
            unlink(obstacle)
            domain.save(["text": nil])
        }
        #expect(home.open().values == Self.standard.filter { $0.key != "text" })
    }

    @Test func aDamagedOldFileIsNamedAndLeft() throws {
        try home.write("<?xml", to: "drafts.plist")
        let warnings = Log.recording { #expect(home.open("drafts").values.isEmpty) }
        #expect(warnings.count == 1 && warnings[0].hasSuffix("drafts.plist' is damaged"))
        #expect(try home.text("drafts.plist") == "<?xml")
    }
}
