import Foundation
import Presets
import SheenSupport
import Testing

private func read(_ bytes: Data) throws -> Preset {
    let folder = try TemporaryFolder()
    try AtomicFile.write(bytes, to: folder.path + "/p.json")
    return try Preset(contentsOfFile: folder.path + "/p.json")
}

@Test(arguments: [
    ("", "p.json:1:1: expected a value, but found the end of the file"),
    ("{\r\n  \"version\": 1,\r\n}", "p.json:3:1: expected a key in double quotes, but found '}'"),
    (#"{"values": {"a": 1,5}}"#, "p.json:1:20: expected a key in double quotes, but found '5'"),
    (#"{"a": 01}"#, "p.json:1:7: '01' is not a JSON value"),
    (#"{"a": 1, "a": 2}"#, "p.json:1:10: the key 'a' is there twice"),
    (#"{"a": "C:\x"}"#, #"p.json:1:10: this is not an escape; write a backslash as '\\'"#),
    (#"{"a": "b"#, #"p.json:1:9: expected the closing '"', but found the end of the file"#),
    ("{} {}", "p.json:1:4: expected the end of the file, but found '{'"),
    (String(repeating: "[", count: 9999), "p.json:1:129: values are nested too deeply"),
    ("[1]", "p.json: this is not a preset, which is an object with 'version' and 'values'"),
    (#"{"version": "1", "values": {}}"#, #"p.json: 'version' must be the number 1, not "1""#),
    (#"{"version": 1, "values": []}"#, "p.json: 'values' must be an object, not []"),
])
func aDamagedFileIsReportedByPlace(text: String, message: String) {
    let error = #expect(throws: SheenError.self) { try read(Data(text.utf8)) }
    #expect(error?.description.split(separator: "/").last == message[...])
}

@Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
func byteOrderMarksAndEscapesAreRead(encoding: String.Encoding) throws {
    let text = "\u{FEFF}" + #"{"version": 1.0, "values": {"é": "\ud83d\ude00\n\""}}"#
    #expect(try read(#require(text.data(using: encoding))).values["é"] == .string("😀\n\""))
}

@Test func writingKeepsUnknownKeysTheirOrderAndTheirDigits() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(
        #"{"by": "me", "version": 1, "values": {"z": 1.50, "a": {"old": 123456789012345678901, "x": 1}}}"#, to: "p.json"
    )
    let inner = JSON.object([JSON.Member("x", .array([.null, .bool(true)]))])
    try Preset(values: .object([JSON.Member("new", JSON(numeral: "inf")), JSON.Member("a", inner)])).write(to: path)
    let expected = """
        {
          "by": "me",
          "version": 1,
          "values": {
            "z": 1.50,
            "a": {
              "old": 123456789012345678901,
              "x": [null, true]
            },
            "new": "inf"
          }
        }

        """
    #expect(try String(contentsOfFile: path, encoding: .utf8) == expected)
}

@Test func aFileThatIsNoPresetIsNotReplaced() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(#"{"name": "app"}"#, to: "package.json")
    #expect(throws: SheenError.self) { try Preset(values: .object([])).write(to: path) }
    #expect(try String(contentsOfFile: path, encoding: .utf8) == #"{"name": "app"}"#)
}

@Test(arguments: [#"{"version": 2, "values": {"a": 1}}"#, #"{"version": 2, "layers": [{"a": 1}]}"#])
func aNewerPresetIsNeitherReadNorReplaced(text: String) throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(text, to: "p.json")
    #expect(throws: SheenError("\(path): this preset is of version 2, which needs a newer Sheen")) {
        try Preset(contentsOfFile: path)
    }
    #expect(throws: SheenError.self) { try Preset(values: .object([])).write(to: path) }
    #expect(try String(contentsOfFile: path, encoding: .utf8) == text)
}

@Test func coloursAreListsOrHexadecimal() {
    #expect(JSON.string("#ff3300").colorComponents == [1, 0.2, 0, 1])
    #expect(JSON.string("#00000033").colorComponents == [0, 0, 0, 0.2])
    #expect(JSON.string("#f30").colorComponents == nil)
    #expect(JSON.array([.number("1"), .null, .number("0")]).colorComponents == nil)
}
