import Foundation

/// The shaders and headers in a folder, in alphabetical order. Hidden entries and links to folders are passed over.
package struct ShaderFolder {
    package private(set) var shaders: [String] = []
    /// Xcode finds a header anywhere in its target, so shaders often name one with no path.
    package private(set) var headerFolders: [String] = []

    /// The paths that are found start with `path`. An empty one is the current folder.
    package init(_ path: String, isRecursive: Bool = true) {
        scan(path, isRecursive: isRecursive)
    }

    /// The shaders as one library; `nil` if there are none.
    package var sources: ShaderSourceSet? {
        shaders.isEmpty ? nil : ShaderSourceSet(units: shaders, includeDirectories: headerFolders)
    }

    package static func exists(atPath path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    private mutating func scan(_ folder: String, isRecursive: Bool) {
        let readable = folder.isEmpty ? "." : folder
        let prefix = folder.isEmpty || folder.hasSuffix("/") ? folder : folder + "/"
        let names = ((try? FileManager.default.contentsOfDirectory(atPath: readable)) ?? []).sorted()
        if names.contains(where: { $0.hasSuffix(".h") || $0.hasSuffix(".hpp") }) { headerFolders.append(readable) }
        for name in names where !name.hasPrefix(".") {
            let path = prefix + name
            if !Self.exists(atPath: path) {
                if name.hasSuffix(".metal") { shaders.append(path) }
            } else if isRecursive, (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) == nil {
                scan(path, isRecursive: true)
            }
        }
    }
}
