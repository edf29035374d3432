import Foundation
import SheenSupport
import Testing

@testable import SheenCLI

@Suite(.serialized) struct DriveTests {
    private static let app = """
        import SwiftUI

        @main struct Shopping: App {
            @AppStorage("saved") var saved = ""
            @Environment(\\.scenePhase) var phase
            @State var item = ""

            var body: some Scene {
                WindowGroup {
                    List {
                        TextField("Item", text: $item).onSubmit { print("submitted") }
                        Text("Saved: \\(saved)")
                        Button("Crash") { item = [String]()[1] }
                        ForEach(0..<50) { Text("Row \\($0)") }
                    }
                    .onChange(of: phase) { if phase == .background { saved = item } }
                }
            }
        }
        """

    private func objects(in text: String) throws -> [[String: Any]] {
        try text.split(separator: "\n").map {
            try #require(try JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any])
        }
    }

    @Test func stepsAreReadAsAShellReadsWords() throws {
        #expect(try DriveStep(line: "tap 'Sign in'") == .touch(.view(label: "Sign in"), seconds: 0))
        #expect(try DriveStep(line: "tap 7") == .touch(.view(label: "7"), seconds: 0))
        #expect(try DriveStep(line: "scroll 0 -30") == .scroll(at: .middle, by: CGSize(width: 0, height: -30)))
        #expect(try DriveStep(line: "press ctrl++") == .press(["ctrl", "+"]))
        #expect(try DriveStep(line: "  # a remark") == nil)
        for slip in ["tap Sign in", "tap", "wait nan", "wait -1", "drag Row", "picture a.jpg", "tpa Row"] {
            #expect(throws: SheenError.self) { try DriveStep(line: slip) }
        }
    }

    @Test func aScriptTypesRestartsScrollsAndFilms() throws {
        let script = [
            "tap Item", "type 'Oat milk'", "press return", "restart", "expect 'Saved: Oat milk'", "video run.mp4",
            "scroll 0 1000", "expect 'Row 22'", "expect-no 'Row 2'", "picture end.png", "tap Nothing", "look",
        ]
        let workspace = try Workspace.forApps(["app/App.swift": Self.app, "steps": script.joined(separator: "\r\n")])
        let run = try workspace.sheen("drive app --steps steps --size 200x300")
        let answers = try objects(in: run.output)
        #expect(answers.map { $0["step"] as? String } == script.dropLast(), "\(run.errors)")
        #expect(run.status == 1 && run.errors.contains("submitted"))
        #expect(run.errors.contains("steps:11: error: no view is labelled 'Nothing'; there are: "))
        #expect(answers.last?["time"] as? Double == 6)
        #expect(run.output.contains(#""focused":true"#) && run.output.contains(#""value":"Oat milk""#))
        #expect(try workspace.picture("end.png").size.description == "200x300")
        let frames = try workspace.run(
            "ffprobe -v error -show_entries stream=nb_frames -of csv=p=0 run.mp4".split(separator: " ").map(String.init)
        )
        #expect(frames.output == "30\n")

        let calls = [
            #"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-03-26"}}"#,
            #"{"jsonrpc":"2.0","method":"notifications/initialized"}"#, "{",
            #"{"jsonrpc":"2.0","id":"a","method":"tools/call","params":{"name":"drive","arguments":{"folder":"app"}}}"#,
            #"{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"drive","arguments":{"folder":"app","steps":["tap Crash"]}}}"#,
        ]
        try AtomicFile.write(Array(calls.joined(separator: "\n").utf8), to: workspace.path("calls"))
        let served = try workspace.run(["sh", "-c", #""$0" mcp < calls"#, Workspace.sheen]).output
        let responses = try objects(in: served)
        try #require(responses.count == 4)
        let results = responses.map { $0["result"] as? [String: Any] }
        #expect(results[0]?["protocolVersion"] as? String == "2025-03-26")
        #expect((responses[1]["error"] as? [String: Any])?["code"] as? Int == -32700)
        #expect((results[2]?["content"] as? [[String: Any]])?.last?["mimeType"] as? String == "image/png")
        #expect(results.suffix(2).map { $0?["isError"] as? Bool } == [false, true])
        #expect(served.contains("(at App.swift:13)"))
    }

    @Test func theExampleAppKeepsAReading() throws {
        let app = URL(fileURLWithPath: #filePath + "/../../../../Examples/Rainfall").standardized.path
        let script = [
            "tap Add", "tap Note", "type Hail", "tap Save", "restart", "expect '5.0 mm'", "tap Readings", "expect Hail",
        ]
        let workspace = try Workspace.forApps(["steps": script.joined(separator: "\n")])
        let run = try workspace.sheen("drive \(app) --steps steps --device iphone-16")
        #expect(run.status == 0 && !run.errors.contains("warning"), "\(run.errors)")
    }
}
