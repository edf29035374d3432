import SheenNavigation

/// An open document that is a value.
public struct FileDocumentConfiguration<Document: FileDocument> {
    /// The document. What is written to it is saved, and can be undone.
    @Binding public var document: Document
    /// Its file.
    public var fileURL: URL?
    /// Whether changes are saved.
    public var isEditable: Bool
}

/// An open document that is an object.
@MainActor @preconcurrency
public struct ReferenceFileDocumentConfiguration<Document: ReferenceFileDocument> {
    /// The document. It is saved after each change that it announces.
    @ObservedObject public var document: Document
    /// Its file.
    public var fileURL: URL?
    /// Whether changes are saved.
    public var isEditable: Bool
}

/// A window that lists the app's documents, makes new ones, and saves each as it is edited.
public struct DocumentGroup<Document, Content: View>: Scene {
    private let format: DocumentFormat<Document>
    private let makeNew: (() -> Document)?
    private let content: @MainActor (OpenDocument<Document>) -> Content

    public var body: some Scene { WindowGroup { launchView }.environment(\.commands.hasDocuments, true) }

    package var launchView: some View {
        DocumentLaunchView(Bundle.main.appName, for: format.readableTypes) {
            if makeNew != nil { NewDocumentButton() }
        } onDocumentOpen: { file in
            DocumentScreen(file: file, format: format, allowsEditing: makeNew != nil, content: content).id(file)
        }
        .modifier(DocumentWorkspace(readableTypes: format.readableTypes))
        .environment(\.documentLauncher.blankType, format.writableTypes.first)
        .environment(\.documentLauncher.makeBlank, makeNew.map(blank))
    }

    private func blank(_ make: @escaping () -> Document) -> @MainActor (UTType) throws -> FileWrapper {
        { try format.write(make(), $0, nil) }
    }
}

extension DocumentGroup where Document: FileDocument {
    /// Edits documents, and makes new ones as `newDocument`.
    public init(
        newDocument: @autoclosure @escaping () -> Document,
        @ViewBuilder editor: @escaping (FileDocumentConfiguration<Document>) -> Content
    ) {
        self.init(values: newDocument, content: editor)
    }

    /// Shows documents, and never writes one.
    public init(
        viewing documentType: Document.Type,
        @ViewBuilder viewer: @escaping (FileDocumentConfiguration<Document>) -> Content
    ) {
        self.init(values: nil, content: viewer)
    }

    private init(values makeNew: (() -> Document)?, content: @escaping (FileDocumentConfiguration<Document>) -> Content)
    {
        format = DocumentFormat(
            readableTypes: Document.readableContentTypes, writableTypes: Document.writableContentTypes,
            read: { try Document(configuration: $0) }, write: { try $0.contents(as: $1, replacing: $2) })
        self.makeNew = makeNew
        self.content = { content(.init(document: $0.binding, fileURL: $0.file, isEditable: $0.isEditable)) }
    }
}

extension DocumentGroup where Document: ReferenceFileDocument {
    /// Edits documents, and makes new ones with `newDocument`.
    public init(
        newDocument: @escaping () -> Document,
        @ViewBuilder editor: @escaping (ReferenceFileDocumentConfiguration<Document>) -> Content
    ) {
        self.init(objects: newDocument, content: editor)
    }

    /// Shows documents, and never writes one.
    public init(
        viewing documentType: Document.Type,
        @ViewBuilder viewer: @escaping (ReferenceFileDocumentConfiguration<Document>) -> Content
    ) {
        self.init(objects: nil, content: viewer)
    }

    private init(
        objects makeNew: (() -> Document)?, content: @escaping (ReferenceFileDocumentConfiguration<Document>) -> Content
    ) {
        format = DocumentFormat(
            readableTypes: Document.readableContentTypes, writableTypes: Document.writableContentTypes,
            read: { try Document(configuration: $0) }, write: { try $0.contents(as: $1, replacing: $2) },
            observe: { document, action in document.objectWillChange.sink { _ in action() } })
        self.makeNew = makeNew
        self.content = { content(.init(document: $0.value, fileURL: $0.file, isEditable: $0.isEditable)) }
    }
}
