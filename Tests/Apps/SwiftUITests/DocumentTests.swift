import SheenSupport
import SheenTesting
import SwiftUI
import Testing

private struct Note: FileDocument {
    static let readableContentTypes: [UTType] = [.plainText]
    var text = "new"

    init() {}

    init(configuration: ReadConfiguration) throws {
        guard let text = configuration.file.regularFileContents.flatMap({ String(validating: $0, as: UTF8.self) })
        else { throw CocoaError(.fileReadCorruptFile) }
        self.text = text
    }

    func fileWrapper(configuration: WriteConfiguration) -> FileWrapper {
        FileWrapper(regularFileWithContents: Data(text.utf8))
    }
}

private final class Tally: ReferenceFileDocument, @unchecked Sendable {
    static let readableContentTypes: [UTType] = [.plainText]
    @Published var count = 0

    init() {}

    init(configuration: ReadConfiguration) { count = configuration.file.regularFileContents?.count ?? 0 }

    func snapshot(contentType: UTType) -> Int { count }

    func fileWrapper(snapshot: Int, configuration: WriteConfiguration) -> FileWrapper {
        FileWrapper(regularFileWithContents: Data(repeating: 0x78, count: snapshot))
    }
}

private struct NoteEditor: View {
    @Environment(\.undoManager) private var undoManager
    @Environment(\.dismiss) private var dismiss
    @Binding var note: Note

    var body: some View {
        Text(note.text)
        Button("More") { note.text += "!" }
        Button("Undo") { undoManager?.undo() }
        Button("Leave") { dismiss() }
    }
}

@MainActor
final class DocumentTests {
    private let folder: TemporaryFolder
    private var url: URL { URL(fileURLWithPath: folder.path) }

    init() throws { folder = try TemporaryFolder() }

    private func host(_ view: some View, tapping labels: String...) throws -> TestHost {
        let root = view.environment(\.documentLauncher.folder, url).fileDialogDefaultDirectory(url)
        let host = TestHost(root, size: CGSize(width: 400, height: 800))
        host.settle()
        for label in labels {
            try host.tap(label)
            host.settle()
        }
        return host
    }

    private func contents() throws -> [String: String] {
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".txt") }
        return try Dictionary(uniqueKeysWithValues: names.map { ($0, try fileText(atPath: folder.path + "/" + $0)) })
    }

    private var notes: some View { DocumentGroup(newDocument: Note()) { NoteEditor(note: $0.$document) }.launchView }

    @Test func aNewDocumentTakesAFreeNameAndIsSavedOnLeaving() throws {
        try folder.write("old", to: "Untitled.txt")
        let host = try host(notes, tapping: "Create Document", "More", "Leave")
        #expect(try contents() == ["Untitled.txt": "old", "Untitled 2.txt": "new!"])
        #expect(host.contains("Untitled") && host.contains("Untitled 2"))
    }

    @Test func anEditIsUndone() throws {
        try folder.write("old", to: "A.txt")
        #expect(try host(notes, tapping: "A", "More", "Undo").contains("old"))
    }

    @Test func aFileThatCannotBeReadIsLeftAlone() throws {
        try Data([0xFF]).write(to: url.appending(path: "A.txt"))
        #expect(try host(notes, tapping: "A").contains("The document could not be opened"))
        #expect(try Data(contentsOf: url.appending(path: "A.txt")) == Data([0xFF]))
    }

    @Test func aViewerNeverWrites() throws {
        try folder.write("old", to: "A.txt")
        let viewer = DocumentGroup(viewing: Note.self) { NoteEditor(note: $0.$document) }.launchView
        #expect(try !host(viewer, tapping: "A", "More", "Leave").contains("Create Document"))
        #expect(try contents() == ["A.txt": "old"])
    }

    @Test func anObjectIsSavedWhenItHasChanged() throws {
        try folder.write("xx", to: "A.txt")
        let group = DocumentGroup(newDocument: { Tally() }) { file in Button("More") { file.document.count += 1 } }
        let host = try host(group.launchView, tapping: "A", "More")
        host.press(.escape)
        host.settle()
        #expect(try contents() == ["A.txt": "xxx"])
    }

    @Test func keysOpenSaveAndUndo() throws {
        struct Writer: App {
            var body: some Scene { DocumentGroup(newDocument: Note()) { NoteEditor(note: $0.$document) } }
        }
        let host = try host(AppRoot(Writer()))
        host.press("n", modifiers: .control)
        host.settle()
        try host.tap("More")
        host.press("s", modifiers: .control)
        #expect(try contents() == ["Untitled.txt": "new!"])
        host.press("z", modifiers: .control)
        #expect(host.contains("new"))
        host.open(URL(filePath: try folder.write("other", to: "B.txt")))
        host.settle()
        #expect(try host.contains("other") && contents()["Untitled.txt"] == "new")
    }

    @Test func changesThatCannotBeSavedAreNotLostWithoutAWord() throws {
        try FileManager.default.createDirectory(at: url.appending(path: "Gone"), withIntermediateDirectories: true)
        let host = try host(notes)
        host.open(URL(filePath: try folder.write("old", to: "Gone/A.txt")))
        host.settle()
        try FileManager.default.removeItem(at: url.appending(path: "Gone"))
        for label in ["More", "Leave", "Cancel"] {
            try host.tap(label)
            host.settle()
        }
        #expect(host.contains("old!"))
        var hasClosed = false
        #expect(!host.scene.mayClose { hasClosed = true })
        for label in ["Save a Copy…", "Save"] {
            host.settle()
            try host.tap(label)
        }
        host.settle()
        #expect(try hasClosed && contents() == ["A.txt": "old!"])
    }

    private struct Presenting<Content: View>: View {
        @State private var isShown = true
        let content: (Binding<Bool>) -> Content

        var body: some View { content($isShown) }
    }

    @Test func severalDocumentsAreExportedAndNothingIsReplaced() throws {
        try folder.write("old", to: "Untitled.txt")
        let exporter = Presenting {
            Text("").fileExporter(isPresented: $0, documents: [Note(), Note()], contentType: .plainText) { _ in }
                .fileDialogConfirmationLabel("Here")
        }
        _ = try host(exporter, tapping: "Here")
        #expect(try contents() == ["Untitled.txt": "old", "Untitled 2.txt": "new", "Untitled 3.txt": "new"])
    }

    @Test func aFileIsMoved() throws {
        try folder.write("a", to: "A.txt")
        try folder.write("b", to: "Box/A.txt")
        var moved: URL?
        let mover = Presenting { [url] in
            Text("").fileMover(isPresented: $0, file: url.appending(path: "A.txt")) { moved = try? $0.get() }
        }
        _ = try host(mover, tapping: "Box", "Open")
        #expect(try contents() == ["Box/A.txt": "b", "Box/A 2.txt": "a"] && moved?.lastPathComponent == "A 2.txt")
    }

    @Test func anImporterFollowsItsOptions() throws {
        for name in [".hidden.txt", "no.txt"] { try folder.write("", to: name) }
        let refused = url.appendingPathComponent("no.txt")
        let importer = Presenting {
            Text("").fileImporter(isPresented: $0, allowedContentTypes: [.plainText]) { _ in }
                .fileDialogMessage("Pick one").fileDialogBrowserOptions(.includeHiddenFiles)
                .fileDialogURLEnabled(#Predicate { $0 != refused })
        }
        let host = try host(importer)
        #expect(try host.contains("Pick one") && host.find(".hidden.txt").isEnabled && !host.find("no.txt").isEnabled)
    }
}
