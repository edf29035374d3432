import SheenEffects
import SheenNavigation

/// The open document that a view is in.
public struct DocumentConfiguration: Sendable {
    /// Its file.
    public let fileURL: URL?
    /// Whether changes are saved.
    public let isEditable: Bool
}

extension EnvironmentValues {
    private enum DocumentKey: EnvironmentKey {
        static var defaultValue: DocumentConfiguration? { nil }
    }

    /// The open document that the view is in.
    public fileprivate(set) var documentConfiguration: DocumentConfiguration? {
        get { self[DocumentKey.self] }
        set { self[DocumentKey.self] = newValue }
    }
}

/// Opens a file, and shows its editor or else why it cannot be read.
struct DocumentScreen<Document, Content: View>: View {
    @Environment(\.documentSession) private var session: DocumentSession?
    @State private var opened: Result<OpenDocument<Document>, any Error>?
    let file: URL
    let format: DocumentFormat<Document>
    let allowsEditing: Bool
    let content: @MainActor (OpenDocument<Document>) -> Content

    var body: some View {
        switch opened {
        case .success(let document):
            DocumentEditor(document: document, content: content)
        case .failure(let error):
            ContentUnavailableView(
                "The document could not be opened", systemImage: "exclamationmark.triangle",
                description: Text(error.wording))
        case nil:
            Color.clear.onAppear {
                opened = Result {
                    try session?.unsavedDocument(at: file) as? OpenDocument<Document>
                        ?? OpenDocument(file, format: format, allowsEditing: allowsEditing)
                }
                session?.current.value = try? opened?.get()
            }
        }
    }
}

/// Saves a second after the last change, on leaving, and when the app goes to the background.
private struct DocumentEditor<Document, Content: View>: View {
    @Environment(\.scenePhase) private var phase: ScenePhase
    @Environment(\.documentSession) private var session: DocumentSession?
    let document: OpenDocument<Document>
    let content: @MainActor (OpenDocument<Document>) -> Content

    var body: some View {
        let hasFailed = Binding<Bool>(
            get: { document.failure.value != nil && session?.question.value == nil },
            set: { _ in document.failure.value = nil })
        VStack { content(document) }
            .modifyingEnvironment { [document] in
                $0.documentConfiguration = DocumentConfiguration(
                    fileURL: document.file, isEditable: document.isEditable)
                $0.ownUndoManager = document.undoManager
            }
            .task(id: document.revision.value) {
                if (try? await Task.sleep(for: .seconds(1))) != nil { document.save() }
            }
            .onChange(of: phase) { document.save() }
            .onDisappear { document.save() }
            .alert("The document could not be saved", isPresented: hasFailed, actions: {}) {
                Text(document.failure.value ?? "")
            }
    }
}
