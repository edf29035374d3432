import SheenSupport

/// On a launch screen, a button that makes a document and opens it.
public struct NewDocumentButton<Label: View>: View {
    @Environment(\.documentLauncher) private var launcher: DocumentLauncher
    @State private var failure: String?
    private let label: Label
    private let contentType: UTType?
    /// `nil` stands for an empty document.
    private let prepare: @MainActor (UTType) async throws -> FileWrapper?

    public var body: some View {
        Button(action: { Task.immediate { await create() } }, label: { label })
            .disabled(launcher.open == nil)
            .alert("The document could not be created", isPresented: $failure.hasValue(), actions: {}) {
                Text(failure ?? "")
            }
    }

    private func create() async {
        do {
            let type: UTType = contentType ?? launcher.blankType ?? launcher.contentType ?? .data
            let contents: FileWrapper =
                try await prepare(type) ?? launcher.makeBlank?(type) ?? FileWrapper(regularFileWithContents: Data())
            let file: URL = try launcher.store(contents, as: type)
            launcher.open?(file)
        } catch is CancellationError {
            return
        } catch {
            failure = error.wording
        }
    }
}

extension NewDocumentButton where Label == Text {
    /// A button that makes an empty document, or a copy of the file that `prepareDocumentURL` gives.
    public init(
        _ label: Text? = nil, contentType: UTType? = nil,
        prepareDocumentURL: @escaping () async throws -> URL? = { nil }
    ) {
        self.label = label ?? Text("Create Document")
        self.contentType = contentType
        let find = HandedOver(prepareDocumentURL)
        prepare = { _ in try await find.value().map { try FileWrapper(url: $0) } }
    }

    public init(
        _ titleKey: LocalizedStringKey, contentType: UTType? = nil,
        prepareDocumentURL: @escaping () async throws -> URL? = { nil }
    ) {
        self.init(Text(titleKey), contentType: contentType, prepareDocumentURL: prepareDocumentURL)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, contentType: UTType? = nil,
        prepareDocumentURL: @escaping () async throws -> URL? = { nil }
    ) {
        self.init(Text(title), contentType: contentType, prepareDocumentURL: prepareDocumentURL)
    }

    /// A button that saves the document that `prepareDocument` gives, or else an empty one.
    public init<Document: FileDocument>(
        _ label: Text? = nil, for documentType: Document.Type = Document.self, contentType: UTType? = nil,
        prepareDocument: @escaping () async throws -> Document? = { nil }
    ) {
        self.label = label ?? Text("Create Document")
        self.contentType = contentType ?? Document.writableContentTypes.first
        let make = HandedOver(prepareDocument)
        prepare = { try await make.value()?.contents(as: $0) }
    }

    public init<Document: FileDocument>(
        _ titleKey: LocalizedStringKey, for documentType: Document.Type = Document.self, contentType: UTType? = nil,
        prepareDocument: @escaping () async throws -> Document? = { nil }
    ) {
        self.init(Text(titleKey), for: documentType, contentType: contentType, prepareDocument: prepareDocument)
    }

    @_disfavoredOverload
    public init<Document: FileDocument>(
        _ title: some StringProtocol, for documentType: Document.Type = Document.self, contentType: UTType? = nil,
        prepareDocument: @escaping () async throws -> Document? = { nil }
    ) {
        self.init(Text(title), for: documentType, contentType: contentType, prepareDocument: prepareDocument)
    }
}

extension Error {
    /// What to tell the user.
    package var wording: String { self is SheenError ? "\(self)" : localizedDescription }
}
