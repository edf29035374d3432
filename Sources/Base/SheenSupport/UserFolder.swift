import Foundation

/// The per-user folders of the XDG base directory specification. They may not exist yet.
package enum UserFolder {
    /// Sheen's own cache, which is safe to delete.
    package static var cache: URL { folder("XDG_CACHE_HOME", otherwise: ".cache").appendingPathComponent("sheen") }

    /// Where apps keep their settings.
    package static var configuration: URL { folder("XDG_CONFIG_HOME", otherwise: ".config") }

    /// Where apps keep their files.
    package static var data: URL { folder("XDG_DATA_HOME", otherwise: ".local/share") }

    private static func folder(_ variable: String, otherwise fallback: String) -> URL {
        if let path = ProcessInfo.processInfo.environment[variable], path.hasPrefix("/") {
            return URL(fileURLWithPath: path)
        }
        return FileManager.default.homeDirectoryForCurrentUser.appendingPathComponent(fallback)
    }
}
