import Foundation
import SheenImages
import Testing

private let shader: String = """
    struct Look { float red; bool isGreen; half3 tint; };
    fragment half4 other() { return half4(0); }
    fragment half4 look(constant Look &u [[buffer(0)]]) { return half4(u.red, u.isGreen, u.tint.b, 1); }
    """

@Test func aPresetChoosesTheEntryPointAndValuesAndSetGoesOnTop() throws {
    let values = ##"{"red": 1, "u": {"isGreen": true}, "u.tint": "#000033", "tent": 1}"##
    let workspace = try Workspace([
        "L.metal": shader, "p.json": #"{"version": 1, "entry": "look", "values": \#(values)}"#,
    ])
    let run = try workspace.sheen("render L.metal --size 2x2 --set red=0.4 --preset p.json -o out.png")
    #expect(run.errors == "sheen: warning: p.json: there is no input 'tent'; did you mean 'tint'?\n")
    #expect(try workspace.picture("out.png")[0, 0] == SIMD4(102, 255, 51, 255))
}

/// The file is one that users have. It must never be edited: a new version gets a file of its own.
@Test func aShadersPresetOfVersion1IsReadWhole() throws {
    let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "Formats/version-1.json")
    let workspace = try Workspace(["L.metal": shader, "p.json": String(contentsOf: file, encoding: .utf8)])
    #expect(try workspace.sheen("render L.metal --size 2x2 --preset p.json -o out.png").errors == "")
    #expect(try workspace.picture("out.png")[0, 0] == SIMD4(102, 255, 51, 255))
}

@Test(arguments: [
    (#"{"red": "1"}"#, #"p.json: 'red' must be a number, not "1""#),
    (#"{"red": true}"#, "p.json: 'red' must be a number, not true"),
    (#"{"tint": [1, 2]}"#, "p.json: 'tint' must be a list of 3 numbers, not [1, 2]"),
    (#"{"red" 1}"#, "p.json:1:33: expected ':', but found '1'"),
])
func aBadPresetIsReportedAndNothingIsWritten(values: String, message: String) throws {
    let workspace = try Workspace(["L.metal": shader, "p.json": #"{"version": 1, "values": \#(values)}"#])
    let run = try workspace.sheen("render L.metal --entry look --preset p.json -o out.png")
    #expect(run.status == 1 && run.errors.contains(message), "\(run.errors)")
    #expect(try workspace.files() == ["L.metal", "p.json"])
}
