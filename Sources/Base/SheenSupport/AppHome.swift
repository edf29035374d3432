import Foundation

/// The folder that one app keeps its files in.
package struct AppHome: Sendable {
    package let path: String

    package init(identifier: String) {
        path = UserFolder.data.appendingPathComponent("sheen/apps/" + identifier.replacing("/", with: "-")).path
    }

    /// The identifier of an app that declares none, from its program's name and the real path of its project's folder.
    package static func derivedIdentifier(name: String, folder: String) -> String {
        "local." + String(name.map { $0.isLetter || $0.isNumber ? $0 : "-" }) + "." + digest(of: [folder])
    }
}
