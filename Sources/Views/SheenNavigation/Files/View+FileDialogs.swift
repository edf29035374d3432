import SheenSupport

private struct FileDialog: ViewModifier {
    @Environment(\.fileDialogDirectory) private var directory: URL?
    @State private var chosen: [URL] = []
    @Binding var isPresented: Bool
    let purpose: FileBrowser.Purpose
    let onChoice: ([URL]) -> Void
    let onCancellation: () -> Void

    /// The app hears once the sheet has gone, however it was closed, so that it may show one of its own.
    func body(content: Content) -> some View {
        content.sheet(isPresented: $isPresented) {
            let files: [URL] = exchange(&chosen, with: [])
            if files.isEmpty { onCancellation() } else { onChoice(files) }
        } content: {
            FileBrowser(in: directory ?? UserFolder.home, for: purpose) { (chosen, isPresented) = ($0, false) }
        }
    }
}

extension EnvironmentValues {
    private enum FileDialogDirectoryKey: EnvironmentKey {
        static var defaultValue: URL? { nil }
    }

    fileprivate var fileDialogDirectory: URL? {
        get { self[FileDialogDirectoryKey.self] }
        set { self[FileDialogDirectoryKey.self] = newValue }
    }
}

extension View {
    /// Sets the folder that file dialogs start in; by default the user's home.
    public func fileDialogDefaultDirectory(_ defaultDirectory: URL?) -> some View {
        environment(\.fileDialogDirectory, defaultDirectory)
    }

    /// Lets the user choose files while a binding is true.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        modifier(
            FileDialog(
                isPresented: isPresented,
                purpose: .opening(allowedContentTypes, allowsSeveral: allowsMultipleSelection),
                onChoice: { onCompletion(.success($0)) }, onCancellation: onCancellation))
    }

    /// Lets the user choose one file while a binding is true.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false)
        {
            onCompletion($0.map { $0[0] })
        }
    }

    /// Lets the user save a document while a binding is true.
    public func fileExporter<Document: FileDocument>(
        isPresented: Binding<Bool>, document: Document?, contentType: UTType, defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        fileExporter(
            isPresented: isPresented, document: document, contentTypes: [contentType], defaultFilename: defaultFilename,
            onCompletion: onCompletion)
    }

    /// Lets the user save a document, as the first of some types, while a binding is true.
    public func fileExporter<Document: FileDocument>(
        isPresented: Binding<Bool>, document: Document?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        let type: UTType = contentTypes.first ?? Document.writableContentTypes.first ?? .data
        return exporting(document, while: isPresented, named: defaultFilename, as: type, onCompletion, onCancellation) {
            try $0.fileWrapper(configuration: FileDocumentWriteConfiguration(contentType: type)).regularFileContents
                ?? Data()
        }
    }

    /// Lets the user save a value, as the first of some types, while a binding is true.
    public func fileExporter<Item: Transferable>(
        isPresented: Binding<Bool>, item: Item?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        let type: UTType = contentTypes.first ?? item?.exportedContentTypes().first ?? .data
        let name: String? = defaultFilename ?? item?.suggestedFilename
        return exporting(item, while: isPresented, named: name, as: type, onCompletion, onCancellation) {
            try await $0.exported(as: type)
        }
    }

    private func exporting<Item>(
        _ item: Item?, while isPresented: Binding<Bool>, named name: String?, as type: UTType,
        _ onCompletion: @escaping (Result<URL, any Error>) -> Void, _ onCancellation: @escaping () -> Void,
        contents: @escaping @MainActor (Item) async throws -> Data
    ) -> some View {
        let save: ([URL]) -> Void = { files in
            guard let item, let file = files.first else { return onCancellation() }
            Task.immediate {
                do {
                    try AtomicFile.write(await contents(item), to: file.path, isPrecious: true)
                    onCompletion(.success(file))
                } catch {
                    onCompletion(.failure(error))
                }
            }
        }
        return modifier(
            FileDialog(
                isPresented: item == nil ? .constant(false) : isPresented,
                purpose: .saving(name: name ?? "Untitled", as: type),
                onChoice: save, onCancellation: onCancellation))
    }
}
