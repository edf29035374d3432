import Foundation

/// The user's own folders, by the XDG base directory specification. They may not exist yet.
///
/// In an app Foundation names the app's folders instead, so these are worked out from the environment alone.
package enum UserFolder {
    /// The user's home.
    package static var home: URL { path(in: "CFFIXED_USER_HOME") ?? path(in: "HOME") ?? accountHome }

    /// Sheen's own cache, which is safe to delete.
    package static var cache: URL {
        (path(in: "XDG_CACHE_HOME") ?? home.appendingPathComponent(".cache")).appendingPathComponent("sheen")
    }

    /// Where apps keep their settings.
    package static var configuration: URL {
        throwaway("configuration") ?? path(in: "XDG_CONFIG_HOME") ?? home.appendingPathComponent(".config")
    }

    /// Where apps keep their files.
    package static var data: URL {
        throwaway("data") ?? path(in: "XDG_DATA_HOME") ?? home.appendingPathComponent(".local/share")
    }

    /// Where settings are from releases that paid no heed to `HOME`.
    package static var formerConfiguration: URL {
        throwaway("configuration") ?? path(in: "XDG_CONFIG_HOME")
            ?? (path(in: "CFFIXED_USER_HOME") ?? accountHome).appendingPathComponent(".config")
    }

    /// Names a folder whose `data` and `configuration` take the place of the user's, for Sheen and for no other library.
    package static let throwawayVariable: String = "SHEEN_THROWAWAY"

    private static func throwaway(_ name: String) -> URL? { path(in: throwawayVariable)?.appendingPathComponent(name) }

    private static let accountHome: URL = {
        var account = passwd()
        var found: UnsafeMutablePointer<passwd>?
        let path: String = withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 14) { buffer in
            if let start = buffer.baseAddress { getpwuid_r(getuid(), &account, start, buffer.count, &found) }
            return found == nil ? "" : String(cString: account.pw_dir)
        }
        return URL(fileURLWithPath: path.hasPrefix("/") ? path : "/var/empty", isDirectory: true)
    }()

    private static func path(in variable: String) -> URL? {
        guard let path = getenv(variable).map({ String(cString: $0) }), path.hasPrefix("/") else { return nil }
        return URL(fileURLWithPath: path, isDirectory: true)
    }
}
