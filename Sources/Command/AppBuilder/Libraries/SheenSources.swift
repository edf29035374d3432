import Foundation
import SheenSupport

/// Sheen's own package, from which the libraries that apps link are built.
struct SheenSources {
    let folder: String

    /// Those that `SHEEN_SOURCES` names, or that were installed with the command, or the checkout that it was built in.
    init() throws {
        func isSheen(_ folder: String) -> Bool { (folder + "/Sources/Command/AppRunner").isFolder }
        if let named = ProcessInfo.processInfo.environment["SHEEN_SOURCES"] {
            guard isSheen(named) else { throw SheenError("SHEEN_SOURCES is '\(named)', which is not a copy of Sheen") }
            folder = named.resolved
            return
        }
        let places: [String] = ["../share/sheen", "../../.."].map(Self.commandFolder.appending(path:))
        guard let found = (places + [#filePath.appending(path: "../../../../..")]).first(where: isSheen) else {
            throw SheenError("cannot find Sheen's sources in '\(places[0])'; set SHEEN_SOURCES to a checkout")
        }
        folder = found
    }

    static var commandFolder: String { "/proc/self/exe".resolved.folder }

    var moduleNames: Set<String> {
        Set(FileTree.entries(of: folder + "/Sources").flatMap(FileTree.entries).map(\.fileName))
    }

    var files: [String] {
        [folder + "/Package.swift"] + ["/Sources", "/Plugins"].flatMap { FileTree.leaves(of: folder + $0) }
    }
}
