import SheenNavigation

/// One window's open document, and what its File menu and its prompts do to that.
///
/// Documents save themselves, as on iOS. So the only unsaved changes are those that could not be written.
@MainActor
final class DocumentSession {
    /// Changes that are about to be lost.
    struct Question {
        let document: any EditedDocument
        let reason: String
        let proceed: () -> Void
        let goBack: () -> Void
    }

    /// Whether the app has a `DocumentGroup`, and so opens the files that it is started with.
    private(set) static var isInUse: Bool = false

    let opened: Cell<URL?> = Cell(nil)
    let current: Cell<(any EditedDocument)?> = Cell(nil)
    let isBrowsing: Cell<Bool> = Cell(false)
    let question: Cell<Question?> = Cell(nil)
    let isAsking: Cell<Bool> = Cell(false)
    let copy: Cell<DocumentCopy?> = Cell(nil)
    let isCopying: Cell<Bool> = Cell(false)
    let failure: Cell<String?> = Cell(nil)
    /// Writes an empty document, and gives its file.
    var makeBlank: (() throws -> URL)?
    /// What the user has chosen to go on editing, though it has left the screen.
    private var kept: (any EditedDocument)?

    init() {
        Self.isInUse = true
    }

    func create() { reportingFailure { opened.value = try makeBlank?() } }

    func saveCopy() {
        guard let document = question.untracked?.document ?? current.untracked else { return }
        copy.value = nil
        reportingFailure {
            copy.value = DocumentCopy(try document.currentContents(), of: document.file, type: document.type)
        }
        isCopying.value = copy.untracked != nil
        if copy.untracked == nil { answer(losingChanges: false) }
    }

    func didCopy(_ result: Result<URL, any Error>) {
        reportingFailure { _ = try result.get() }
        answer(losingChanges: (try? result.get()) != nil)
    }

    func unsavedDocument(at file: URL) -> (any EditedDocument)? {
        kept?.file == file.resolvingSymlinksInPath() ? kept.take() : nil
    }

    /// Called when the open file is no longer `file`.
    func didLeave(_ file: URL, with document: (any EditedDocument)?) {
        guard let document else { return }
        if current.untracked === document { current.value = nil }
        _ = save(document, proceed: {}) { [self] in
            kept = document
            opened.value = file
        }
    }

    func mayClose(orElse retry: @escaping () -> Void) -> Bool {
        guard question.untracked == nil else { return false }
        return current.untracked.map { save($0, proceed: retry, goBack: {}) } ?? true
    }

    func answer(losingChanges: Bool) {
        guard let asked = question.untracked else { return }
        question.value = nil
        asked.document.failure.value = nil
        guard losingChanges else { return asked.goBack() }
        asked.document.forgetChanges()
        asked.proceed()
    }

    /// Returns whether all is saved, and else asks the user.
    private func save(_ document: any EditedDocument, proceed: @escaping () -> Void, goBack: @escaping () -> Void)
        -> Bool
    {
        document.save()
        guard document.hasUnsavedChanges else { return true }
        question.value = Question(
            document: document, reason: document.failure.untracked ?? "", proceed: proceed, goBack: goBack)
        isAsking.value = true
        return false
    }

    private func reportingFailure(_ work: () throws -> Void) {
        do { try work() } catch { failure.value = error.wording }
    }
}

/// A document's contents on their way to another file.
struct DocumentCopy: FileDocument {
    static var readableContentTypes: [UTType] { [] }

    private let contents: HandedOver<FileWrapper>
    let name: String
    let type: UTType

    init(_ contents: FileWrapper, of file: URL, type: UTType) {
        self.contents = HandedOver(contents)
        name = file.deletingPathExtension().lastPathComponent
        self.type = type
    }

    init(configuration: ReadConfiguration) throws { throw CocoaError(.fileReadUnsupportedScheme) }

    func fileWrapper(configuration: WriteConfiguration) -> FileWrapper { contents.value }
}

private enum DocumentSessionKey: EnvironmentKey, FocusedValueKey {
    typealias Value = DocumentSession?

    static var defaultValue: DocumentSession? { nil }
}

extension EnvironmentValues {
    var documentSession: DocumentSession? {
        get { self[DocumentSessionKey.self] }
        set { self[DocumentSessionKey.self] = newValue }
    }
}

extension FocusedValues {
    var documentSession: DocumentSession? {
        get { self[DocumentSessionKey.self] ?? nil }
        set { self[DocumentSessionKey.self] = newValue }
    }
}
