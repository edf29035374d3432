import Combine
import SheenNavigation
import SheenSupport

/// How documents of one kind are read, written and watched.
struct DocumentFormat<Document> {
    let readableTypes: [UTType]
    let writableTypes: [UTType]
    let read: (FileDocumentReadConfiguration) throws -> Document
    let write: (Document, UTType, _ existing: FileWrapper?) throws -> FileWrapper
    var observe: ((Document, @escaping @Sendable () -> Void) -> AnyCancellable)?
}

/// An open document of any kind.
@MainActor
protocol EditedDocument: AnyObject {
    var file: URL { get }
    var type: UTType { get }
    var isEditable: Bool { get }
    var undoManager: UndoManager { get }
    var hasUnsavedChanges: Bool { get }
    /// Why the last save failed.
    var failure: Cell<String?> { get }

    func save()
    func currentContents() throws -> FileWrapper
    /// Treats the changes as saved.
    func forgetChanges()
}

/// A document in memory, and the file that it is kept in step with.
@MainActor
final class OpenDocument<Document>: EditedDocument {
    let file: URL
    let isEditable: Bool
    let undoManager: UndoManager = UndoManager()
    /// Counts the changes.
    let revision: Cell<Int> = Cell(0)
    let failure: Cell<String?> = Cell(nil)
    private let format: DocumentFormat<Document>
    let type: UTType
    private let current: Cell<Document>
    private var contents: FileWrapper
    private var savedRevision: Int = 0
    private var observation: AnyCancellable?

    init(_ file: URL, format: DocumentFormat<Document>, allowsEditing: Bool) throws {
        self.file = file.resolvingSymlinksInPath()
        self.format = format
        type = file.contentType(among: format.readableTypes) ?? .data
        isEditable = allowsEditing && format.writableTypes.contains(type)
        contents = try FileWrapper(url: self.file)
        current = Cell(try format.read(FileDocumentReadConfiguration(contentType: type, file: contents)))
        let revision = HandedOver(revision)
        observation = format.observe?(current.untracked) { MainThread.run { revision.value.value += 1 } }
    }

    var value: Document { current.value }
    var binding: Binding<Document> { Binding(get: { self.value }, set: { self.replace(with: $0) }) }

    var hasUnsavedChanges: Bool { isEditable && savedRevision != revision.untracked }

    func currentContents() throws -> FileWrapper { try format.write(current.untracked, type, contents) }

    func forgetChanges() { savedRevision = revision.untracked }

    /// Writes the file, if the document has changed.
    func save() {
        guard hasUnsavedChanges else { return }
        do {
            let new: FileWrapper = try currentContents()
            try new.write(to: file, originalContentsURL: nil)
            contents = new
            savedRevision = revision.untracked
        } catch {
            failure.value = error.wording
            Log.warnOnce("'\(file.path)' could not be saved: \(error.wording)")
        }
    }

    private func replace(with new: Document) {
        undoManager.registerUndo(withTarget: self) { [old = current.untracked] in $0.replace(with: old) }
        current.value = new
        revision.value = revision.untracked + 1
    }
}
