/// What a launch screen tells the views on it.
package struct DocumentLauncher {
    /// Where documents are listed and made; by default the app's Documents folder.
    package var folder: URL?
    /// Makes the contents of an empty document, in an app that has those.
    package var makeBlank: (@MainActor (UTType) throws -> FileWrapper)?
    /// The type that an empty document has.
    package var blankType: UTType?
    /// The open file, where something other than the launch screen keeps it.
    package var opened: Binding<URL?>?
    var contentType: UTType?
    var open: ((URL) -> Void)?
    var menu: (([URL]?) -> AnyView)?

    /// Writes a new document under a name that is free, and returns its file.
    package func store(_ contents: FileWrapper, as type: UTType) throws -> URL {
        let file: URL = (folder ?? .documentsDirectory)
            .appendingFreeName(like: contents.preferredFilename ?? "Untitled", conformingTo: type)
        try contents.write(to: file, originalContentsURL: nil)
        return file
    }
}

extension EnvironmentValues {
    private enum DocumentLauncherKey: EnvironmentKey {
        static var defaultValue: DocumentLauncher { DocumentLauncher() }
    }

    package var documentLauncher: DocumentLauncher {
        get { self[DocumentLauncherKey.self] }
        set { self[DocumentLauncherKey.self] = newValue }
    }
}

/// The app's documents, and a way to those elsewhere.
struct DocumentList: View {
    @Environment(\.documentLauncher) private var launcher: DocumentLauncher
    @State private var files: [URL] = []
    @State private var isBrowsing: Bool = false
    let contentTypes: [UTType]
    @Binding var opened: URL?

    var body: some View {
        List {
            ForEach(files, id: \.self) { file in
                Button(file.deletingPathExtension().lastPathComponent, systemImage: "doc") { opened = file }
                    .foregroundStyle(Color.primary)
                    .contextMenu(launcher.menu.map { menu in ContextMenu { menu([file]) } })
            }
            Button("Browse…", systemImage: "folder") { isBrowsing = true }
        }
        .scrollContentBackground(.hidden)
        .fileImporter(isPresented: $isBrowsing, allowedContentTypes: contentTypes) { opened = try? $0.get() }
        .onChange(of: opened, initial: true) { files = read(launcher.folder ?? .documentsDirectory) }
    }

    private func read(_ folder: URL) -> [URL] {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return names.filter { !$0.hasPrefix(".") }.sorted(using: .localizedStandard)
            .map { folder.appendingPathComponent($0) }.filter { $0.contentType(among: contentTypes) != nil }
    }
}

extension URL {
    /// The first of some types that has this file's extension, or else that the file conforms to.
    package func contentType(among types: [UTType]) -> UTType? {
        types.first { $0.preferredFilenameExtension == pathExtension.lowercased() }
            ?? types.first(where: UTType(ofFile: self).conforms)
    }
}

extension View {
    /// Sets the context menu of the files on a launch screen.
    public func documentBrowserContextMenu(@ViewBuilder _ menu: @escaping ([URL]?) -> some View) -> some View {
        environment(\.documentLauncher.menu, { AnyView(menu($0)) })
    }
}
