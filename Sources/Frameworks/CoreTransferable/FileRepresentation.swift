import SheenSupport

/// A file that holds a value on its way out.
public struct SentTransferredFile: Sendable {
    /// Where it is.
    public let file: URL
    /// Whether the receiver may use the file itself. It always gets a copy.
    public let allowAccessingOriginalFile: Bool

    /// The file must last until the receiver has read it.
    public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
        (self.file, self.allowAccessingOriginalFile) = (file, allowAccessingOriginalFile)
    }
}

/// A file that holds a value on its way in. It is deleted once the value has been made.
public struct ReceivedTransferredFile: Sendable {
    /// Where it is.
    public let file: URL
    /// Always false: it is a copy.
    public var isOriginalFile: Bool { false }
}

/// A value as a file that closures write and read. The receiver gets a copy, so nothing opens in place.
public struct FileRepresentation<Item: Transferable>: TransferRepresentation {
    private typealias Writer = nonisolated(nonsending) @Sendable (Item) async throws -> SentTransferredFile
    private typealias Reader = nonisolated(nonsending) @Sendable (ReceivedTransferredFile) async throws -> Item

    public let _forms: _TransferForms<Item>

    private init(_ type: UTType, write: Writer?, read: Reader?) {
        var form = TransferForm<Item>(type: type)
        if let write { form.write = { try Data(contentsOf: await write($0).file) } }
        if let read {
            form.read = { data in
                let folder = try TemporaryFolder()
                let file: URL = URL(filePath: folder.path).appendingPathComponent(UUID().uuidString, conformingTo: type)
                try data.write(to: file)
                let item: Item = try await read(ReceivedTransferredFile(file: file))
                _ = consume folder
                return item
            }
        }
        _forms = _TransferForms([form])
    }

    /// A form that goes both ways.
    public init(
        contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
        exporting: nonisolated(nonsending) @escaping @Sendable (Item) async throws -> SentTransferredFile,
        importing: nonisolated(nonsending) @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {
        self.init(contentType, write: exporting, read: importing)
    }

    /// A form that values are only turned into.
    public init(
        exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
        exporting: nonisolated(nonsending) @escaping @Sendable (Item) async throws -> SentTransferredFile
    ) {
        self.init(exportedContentType, write: exporting, read: nil)
    }

    /// A form that values are only made from.
    public init(
        importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
        importing: nonisolated(nonsending) @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {
        self.init(importedContentType, write: nil, read: importing)
    }

    public var body: _TransferForms<Item> { return _forms }
}
