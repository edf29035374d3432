import Foundation
import SheenSupport

/// Lists the files of a source folder.
enum FileTree {
    /// Folders that count as one file.
    private static let bundleExtensions: Set<String> = [
        "xcassets", "xcodeproj", "xcworkspace", "bundle", "docc", "scnassets", "xcdatamodeld", "playground", "icon",
        "framework", "xcframework", "app", "mlpackage", "xcdatamodel",
    ]
    /// Folders of other people's code, and of what a build has made.
    private static let foreignNames: Set<String> = ["Pods", "Carthage", "DerivedData", "build", "node_modules"]

    /// In alphabetical order, with bundles as single entries, and without what is hidden or what `sheen build` has written.
    ///
    /// Folders of what is fetched or built are left out too, unless a project says that the folder `isOwned`.
    static func files(in folder: String, isOwned: Bool = false) -> [String] {
        let results: [String] = OutputFolder.results(in: folder)
        return entries(of: folder).flatMap { files(at: $0, isOwned: isOwned) }.filter { path in
            !results.contains { $0.isWithin(path) || path.isWithin($0) }
        }
    }

    /// The file or bundle itself, or else the files in the folder.
    static func files(at path: String, isOwned: Bool = false) -> [String] {
        guard path.isFolder, !bundleExtensions.contains(path.fileExtension) else { return [path] }
        let isSkipped: Bool = (!isOwned && foreignNames.contains(path.fileName)) || isLoop(path)
        return isSkipped ? [] : files(in: path, isOwned: isOwned)
    }

    /// The file itself, or every file below the folder, inside bundles too.
    static func leaves(of path: String) -> [String] {
        path.isFolder ? entries(of: path).filter { !isLoop($0) }.flatMap(leaves) : [path]
    }

    /// The folder and those below it, inside bundles too, without those of what is fetched or built.
    static func folders(in folder: String) -> [String] {
        [folder]
            + entries(of: folder).filter { $0.isFolder && !foreignNames.contains($0.fileName) && !isLoop($0) }
            .flatMap(folders)
    }

    static func entries(of folder: String) -> [String] {
        guard folder.isFolder else { return [] }
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
            Log.warnOnce("\(SheenError(cannot: "look into", folder))")
            return []
        }
        return names.filter { !isHidden($0) }.sorted().map { folder + "/" + $0 }.filter(\.exists)
    }

    /// Editors keep `Name.swift~` and `#Name.swift#` beside a file.
    private static func isHidden(_ name: String) -> Bool {
        name.hasPrefix(".") || name.hasSuffix("~") || (name.hasPrefix("#") && name.hasSuffix("#"))
    }

    /// Whether it is a link to a folder that the path has already passed through.
    private static func isLoop(_ path: String) -> Bool {
        guard (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil else { return false }
        let target: String = path.resolved
        return sequence(first: path.folder) { $0 == "/" ? nil : $0.folder }.contains { $0.resolved == target }
    }
}
