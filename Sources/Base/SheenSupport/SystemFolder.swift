import Foundation

/// Where the system's packages keep data that Sheen uses.
package enum SystemFolder {
    /// The SVG files of the Bootstrap icons; `nil` if they are not installed.
    package static let icons: String? = {
        let listed: String = ProcessInfo.processInfo.environment["XDG_DATA_DIRS"] ?? ""
        let roots: [String] = listed.split(separator: ":").map(String.init) + ["/usr/local/share", "/usr/share"]
        return roots.map { $0 + "/bootstrap-icons/svg" }.first { FileManager.default.fileExists(atPath: $0) }
    }()
}
