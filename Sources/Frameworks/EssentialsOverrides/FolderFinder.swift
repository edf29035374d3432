// A module of its own, because wherever Foundation is in view an extension of its hides this method.
import FoundationEssentials

/// Makes `url(for:in:appropriateFor:create:)` follow `urls(for:in:)` in code that imports only FoundationEssentials,
/// as it does in Foundation.
package final class FolderFinder: FileManager, @unchecked Sendable {
    override package func url(
        for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: URL?,
        create shouldCreate: Bool
    ) throws -> URL {
        guard let folder = Self.default.urls(for: directory, in: domain).first else {
            throw CocoaError(.fileReadUnknown)
        }
        if shouldCreate {
            try createDirectory(at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        }
        return folder
    }
}
