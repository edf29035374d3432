import CoreGraphics
import SheenFoundation
import SheenText

/// The bytes of a font, on their way to being registered.
public final class CGFont: Sendable {
    // Its names.
    public let postScriptName: CFString?
    public let fullName: CFString?
    /// Fontconfig reads only files. This one has no name on any disk.
    private let file: FileHandle

    /// `nil` for bytes that are no font.
    public init?(_ provider: CGDataProvider) {
        guard let stream = tmpfile() else { return nil }
        defer { fclose(stream) }
        let file = FileHandle(fileDescriptor: fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0), closeOnDealloc: true)
        guard let data = provider.data, (try? file.write(contentsOf: data)) != nil,
            let names = FontNames.names(inFile: Self.path(of: file))
        else { return nil }
        self.file = file
        postScriptName = names.postScript
        fullName = names.full
    }

    var path: String { Self.path(of: file) }

    private static func path(of file: FileHandle) -> String { "/proc/self/fd/\(file.fileDescriptor)" }
}
