import SheenControls
import SheenSupport
import SheenTesting
import Testing

@MainActor struct LinkTests {
    @Test func linkUsesTheEnvironmentsAction() throws {
        let (opened, url) = (Model<URL?>(nil), try #require(URL(string: "notes:today")))
        let action = OpenURLAction {
            opened.value = $0
            return .handled
        }
        try TestHost { Link("Notes", destination: url).environment(\.openURL, action) }.tap("Notes")
        #expect(opened.value == url)
    }

    @Test func shareLinkCopies() throws {
        let host = TestHost { ShareLink(item: "words") }
        try host.tap("Share…")
        #expect(host.clipboard == "words")
        #expect(host.contains("Copied"))
        host.settle()
        #expect(!host.contains("Copied"))
    }

    @Test func severalItemsAreCopiedOneToALine() throws {
        let host = TestHost { ShareLink("Send", items: ["one", "two"]) }
        try host.tap("Send")
        #expect(host.clipboard == "one\ntwo")
    }

    /// The program is a script that only writes down its argument.
    @Test func desktopGetsOneArgumentAndOnlyKnownSchemes() async throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let program = folder.appending(path: "xdg-open")
        // Another process writes it. A child of this one could otherwise hold it open, and then it could not be run.
        let script = "#!/bin/sh\nprintf '%s' \"$1\" >> \"$0.log\"\n"
        let writer = ["/bin/sh", "-c", #"printf '%s' "$1" > "$0" && chmod +x "$0""#, program.path, script]
        try #require(Subprocess.wait(for: Subprocess.spawn(writer, descriptors: [])) == 0)

        let (opener, address) = (DesktopOpener(searchPath: folder.path), "https://sheen.invalid/?a=$HOME&b=1;c")
        let warnings = Log.recording { #expect(!opener.open(folder)) }
        #expect(warnings.count == 1)
        #expect(opener.open(try #require(URL(string: address))))
        var written: String?
        for _ in 0..<500 where written != address {
            try await Task.sleep(for: .milliseconds(20))
            written = try? String(contentsOf: program.appendingPathExtension("log"), encoding: .utf8)
        }
        #expect(written == address)
    }
}
