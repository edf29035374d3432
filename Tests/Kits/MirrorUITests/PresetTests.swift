import MirrorUI
import Presets
import SheenSupport
import SheenTesting
import SheenViews
import Testing

@MainActor struct PresetTests {
    /// The file is one that users have. It must never be edited: a new version gets a file of its own.
    @Test func aFileOfVersion1IsReadWholeAndWrittenAgain() throws {
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "Formats/version-1.json")
        let loaded = Everything()
        try MirrorPreset(contentsOf: file).apply(to: loaded)
        #expect(loaded.isOn && loaded.name == "\"é\"\n" && loaded.quality == .veryHigh)
        #expect(loaded.lives == 2 && loaded.byte == 7 && loaded.huge == .max && loaded.limit == 3)
        #expect(loaded.damage == 12.25 && loaded.single == 0.3 && loaded.length == .infinity)
        #expect(loaded.point == CGPoint(x: 1, y: -2) && loaded.size == CGSize(width: 3, height: 4))
        #expect(loaded.rect == CGRect(x: 1, y: 2, width: -3, height: 4) && loaded.axis == SIMD3(1, 2, 3))
        #expect(loaded.weights == [0.1, 2, 3] && loaded.turn == .degrees(60) && loaded.audio.volume == 0.125)
        #expect(loaded.tint == Color(red: 0.2, green: 0.4, blue: 0.6, opacity: 0.8))

        let folder = try TemporaryFolder()
        let copy = URL(fileURLWithPath: folder.path + "/p.json")
        try MirrorPreset(object: loaded).write(to: copy)
        #expect(try String(contentsOf: copy, encoding: .utf8) == String(contentsOf: file, encoding: .utf8))
    }

    @Test(arguments: [
        (#""byte": 300"#, "'byte' must be a whole number from 0 to 255, not 300"),
        (#""audio": {"volume": "loud"}"#, #"'audio.volume' must be a number, not "loud""#),
        (#""weights": [1, true]"#, "'weights[1]' must be a number that a Float can hold, not true"),
        (#""point": [1]"#, "'point' must be a list of 2 numbers, not [1]"),
        (#""quality": "best""#, #"'quality' must be one of "low", "very-high", not "best""#),
    ])
    func aWrongTypeIsReportedByKeyAndChangesNothing(member: String, message: String) throws {
        let folder = try TemporaryFolder()
        let path = try folder.write(#"{"version": 1, "values": {"isOn": true, \#(member)}}"#, to: "p.json")
        let object = Everything()
        let preset = try MirrorPreset(contentsOf: URL(fileURLWithPath: path))
        #expect(throws: SheenError("\(path): \(message)")) { try preset.apply(to: object) }
        #expect(!object.isOn && object.weights == [1])
    }

    @Test func theInspectorLoadsAndSavesAndKeepsUnknownKeys() throws {
        let folder = try TemporaryFolder()
        try folder.write(#"{"version": 1, "values": {"volume": 7, "bass": 2}}"#, to: "loud.json")
        let broken = try folder.write("{", to: "broken.json")
        let audio = Audio()
        let host = TestHost(inspecting: audio, presets: folder.path)
        try host.tap("Presets")
        try host.tap("broken")
        #expect(host.texts.contains { $0.hasPrefix("\(broken):1:2: ") })
        try host.tap("loud")
        #expect(audio.volume == 1)
        try host.tap("Undo")
        try host.enter("calm", in: "Preset name")
        let values = try Preset(contentsOfFile: folder.path + "/calm.json").values
        #expect(values["volume"] == .number("0.5") && values["bass"] == .number("2"))
    }
}
