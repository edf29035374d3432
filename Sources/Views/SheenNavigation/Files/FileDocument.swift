/// The contents of one file. It cannot stand for a folder.
open class FileWrapper {
    /// The file's bytes.
    public let regularFileContents: Data?
    /// The name that the file would like.
    public var preferredFilename: String?

    /// A file that exists only in memory, and has no name yet.
    public init(regularFileWithContents contents: Data) {
        regularFileContents = contents
    }

    /// Reads a file.
    public convenience init(url: URL) throws {
        self.init(regularFileWithContents: try Data(contentsOf: url))
        preferredFilename = url.lastPathComponent
    }
}

/// A value that is read from a file and written to one.
@preconcurrency
public protocol FileDocument: Sendable {
    typealias ReadConfiguration = FileDocumentReadConfiguration
    typealias WriteConfiguration = FileDocumentWriteConfiguration

    /// The types that it is read from.
    static var readableContentTypes: [UTType] { get }
    /// The types that it is written as; by default the same.
    static var writableContentTypes: [UTType] { get }

    /// Reads a file.
    init(configuration: ReadConfiguration) throws
    /// What to write.
    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper
}

extension FileDocument {
    public static var writableContentTypes: [UTType] { readableContentTypes }
}

/// What a document is read from.
public struct FileDocumentReadConfiguration {
    /// The file's type.
    public let contentType: UTType
    /// The file.
    public let file: FileWrapper
}

/// What a document is written as.
public struct FileDocumentWriteConfiguration {
    /// The file's type.
    public let contentType: UTType
    /// Always `nil`: a file is replaced whole.
    public var existingFile: FileWrapper? { nil }
}
