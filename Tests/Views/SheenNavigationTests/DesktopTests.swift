import SheenNavigation
import SheenSupport
import SheenTesting
import Testing

private struct Letter: FileDocument {
    static let readableContentTypes: [UTType] = [.plainText]
    var text: String = "Dear"

    init() {}

    init(configuration: ReadConfiguration) {
        text = String(decoding: configuration.file.regularFileContents ?? Data(), as: UTF8.self)
    }

    func fileWrapper(configuration: WriteConfiguration) -> FileWrapper {
        FileWrapper(regularFileWithContents: Data(text.utf8))
    }
}

@MainActor
struct DesktopTests {
    @Test func arrowKeysBrowseTheLinksOfASidebar() throws {
        let view = NavigationSplitView {
            List(["A", "B", "C"], id: \.self) { name in NavigationLink(name) { Text("Page \(name)") } }
        } detail: {
            Text("Nothing")
        }
        let host = TestHost(view, size: desktop)
        try host.tapAndSettle("A")
        for (key, page) in [
            (KeyEquivalent.downArrow, "Page B"), (.downArrow, "Page C"), (.downArrow, "Page C"), (.home, "Page A"),
        ] {
            host.press(key)
            host.settle()
            #expect(host.texts.filter { $0.hasPrefix("Page") } == [page])
        }
    }

    @Test func eachScreenHasItsOwnEditMode() throws {
        let view = NavigationStack {
            NavigationLink("Next") { Text("Second").toolbar { EditButton() } }.toolbar { EditButton() }
        }
        let host = TestHost(view, size: phone)
        try host.tapAndSettle("Edit", "Next")
        #expect(host.contains("Edit") && !host.contains("Done"))
        host.escape()
        #expect(host.contains("Done"))
    }

    @Test func aToolbarOutsideAStackShowsInAWideWindowOnly() throws {
        let host = TestHost(
            Color.red.accessibilityIdentifier("page").toolbar { Counter() }.modifier(WindowToolbar()), size: desktop)
        try host.tap("Count 0")
        #expect(try host.frame(of: "Count 1").maxY <= 44 && host.frame(of: "page").minY == 44)
        host.size = phone
        #expect(try !host.contains("Count 1") && host.frame(of: "page").minY == 0)
    }

    @Test func anInspectorIsAColumnOrASheet() throws {
        let host = Model(true).host(size: desktop) {
            Color.red.accessibilityIdentifier("page").inspector(isPresented: $0) {
                Text("Info").inspectorColumnWidth(200)
            }
        }
        #expect(try host.frame(of: "page").width == 800 && host.find("Info").center.x > 800)
        host.size = phone
        host.settle()
        #expect(try host.frame(of: "page").width == 320 && host.find("Info").center.y > 240)
    }

    @Test func aSplitViewsDividerDragsWithinThePanesLimits() throws {
        let view = HSplitView {
            Color.red.accessibilityIdentifier("left").frame(minWidth: 100)
            Color.blue
        }
        let host = TestHost(view, size: desktop)
        for (shift, expected) in [(200.0, 700.0), (-690, 100)] {
            let edge: CGFloat = try host.frame(of: "left").maxX
            host.drag(from: CGPoint(x: edge, y: 50), to: CGPoint(x: edge + shift, y: 50))
            #expect(try abs(host.frame(of: "left").width - expected) <= 1)
        }
    }

    @Test func theImporterListsFoldersAndFilesOfItsTypes() throws {
        let folder = try TemporaryFolder()
        let model = Model(true)
        for name in ["a.png", "b.txt", "Sub/c.jpg", ".d.png"] { try folder.write("", to: name) }
        let start = URL(filePath: folder.path)
        let host = model.host(size: desktop) {
            Color.red.fileImporter(isPresented: $0, allowedContentTypes: [.image]) {
                model.events.append((try? $0.get().path) ?? "")
            }
            .fileDialogDefaultDirectory(start)
        }
        host.settle()
        #expect(["a.png", "b.txt", "Sub", ".d.png"].filter(host.contains) == ["a.png", "Sub"])
        try host.tapAndSettle("Sub", "c.jpg")
        #expect(model.events == [folder.path + "/Sub/c.jpg"] && !model.value)
    }

    @Test func theExporterAsksBeforeItReplacesAFile() throws {
        let folder = try TemporaryFolder()
        let model = Model(true)
        let file = URL(filePath: try folder.write("old", to: "Note.txt"))
        let host = model.host(size: desktop) {
            Color.red.fileExporter(
                isPresented: $0, document: Letter(), contentType: .plainText, defaultFilename: "Note"
            ) {
                model.events.append((try? $0.get().lastPathComponent) ?? "")
            }
            .fileDialogDefaultDirectory(file.deletingLastPathComponent())
        }
        host.settle()
        try host.tapAndSettle("Save")
        #expect(try Data(contentsOf: file) == Data("old".utf8))
        try host.tapAndSettle("Replace")
        #expect(try Data(contentsOf: file) == Data("Dear".utf8) && model.events == ["Note.txt"])
        _ = consume folder
    }

    @Test func aTitleOpensItsMenuOverAContainerBackground() throws {
        let view = NavigationStack {
            Text("Page").navigationTitle("Title").toolbarTitleMenu { Counter() }.containerBackground(
                .black, for: .navigation)
        }
        let host = TestHost(view, size: phone)
        #expect(try host.snapshot()[5, 400] == Snapshot.Pixel(red: 0, green: 0, blue: 0))
        try host.tapAndSettle("Title")
        #expect(host.contains("Count 0"))
    }
}
