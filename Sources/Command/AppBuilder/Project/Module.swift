import DataModelFiles
import Foundation
import SheenSupport

/// A module of the user's, whether it came from an Xcode target, a package's target or a plain folder.
struct Module {
    /// A file or folder that is copied into the module's bundle.
    struct Resource: Equatable {
        var source: String
        /// Its path within the bundle.
        var destination: String
    }

    /// What its project says that it needs, whether or not it imports that.
    enum Dependency {
        /// A target of the same package.
        case target(String)
        /// `remote` is where it comes from, unless a package on disk has it.
        case product(String, remote: [RemotePackage])

        var name: String {
            switch self {
            case .target(let name), .product(let name, _): name
            }
        }
    }

    /// The names that the compiler refuses for a module, and the toolchain's modules that every app reaches.
    static let reservedNames: Set<String> = [
        "Any", "Builtin", "Dispatch", "Foundation", "Glibc", "Observation", "Self", "Swift", "Synchronization", "main",
    ]

    var name: String
    /// That of the folder behind its `Bundle.module`; `nil` if its resources are those of `Bundle.main`.
    var bundleName: String?
    /// The package that it is a target of.
    var packageFolder: String?
    /// Whether that package is someone else's, and has been fetched.
    var isRemote: Bool = false
    /// Whether tests import it.
    var isTested: Bool = false
    var dependencies: [Dependency] = []
    var sources: [SwiftFile] = []
    var cSources: [String] = []
    var shaders: [String] = []
    var resources: [Resource] = []
    /// Its Core Data models, whose files are among its resources.
    var dataModels: [String] = []
    /// Files whose bytes become constants of `PackageResources`.
    var embeddedFiles: [String] = []
    var bridgingHeader: String?
    /// Where `#include "…"` looks, in C and in Metal.
    var headerFolders: [String] = []
    /// The public headers of a package's C target, or the folder of a system library's module map.
    var includeFolder: String?
    var options: CompilerOptions = CompilerOptions()
    /// What is wrong with its description. That is said only if the module is built.
    var warnings: [String] = []

    init(name: String) {
        let identifier = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
        self.name = identifier.first?.isNumber == false ? identifier : "_" + identifier
    }

    /// The file with its `@main App`, or else with a delegate that puts SwiftUI's views in a window.
    var appFile: SwiftFile? { sources.first(where: \.declaresApp) ?? sources.hostingDelegate }

    /// Those in the folders where its C looks.
    var headerFiles: [String] {
        (headerFolders + [includeFolder].compactMap(\.self)).flatMap(FileTree.entries).filter {
            ["h", "hpp", "modulemap"].contains($0.fileExtension)
        }
    }

    /// The Swift that Xcode or SwiftPM would add to it.
    func generatedSource() throws -> String {
        try [
            BundleAccessor.source(for: self), AssetSymbols(for: self).source, StringSymbols(for: self).source,
            ManagedClasses.source(for: self),
        ].joined()
    }

    static func isC(_ path: String) -> Bool { ["c", "cc", "cpp", "cxx", "m", "mm", "s"].contains(path.fileExtension) }

    /// Gives each file the part that Xcode would, by its extension.
    mutating func add(_ paths: [String], using reader: SourceReader) throws {
        sources += try reader.files(at: paths.filter { $0.fileExtension == "swift" })
        for path in paths where path.fileExtension != "swift" {
            switch path.fileExtension {
            case "metal": shaders.append(path)
            case _ where Self.isC(path): cSources.append(path)
            case "h", "hpp": addHeaderFolder(path.folder)
            case "entitlements", "xcconfig", "storyboard", "xib", "modulemap", "docc", "xctestplan": break
            case "xcodeproj", "xcworkspace": break
            default: if path.fileName != "Info.plist" { addResource(path) }
            }
        }
    }

    mutating func addHeaderFolder(_ folder: String) {
        if !headerFolders.contains(folder) { headerFolders.append(folder) }
    }

    /// Resources lose their folders, except that of a language. Asset catalogues that share a name all stay.
    mutating func addResource(_ path: String, named name: String? = nil) {
        if DataModelFile.sourceExtensions.contains(path.fileExtension) {
            dataModels.append(path)
            resources += DataModelFile(path: path).bundledFiles.map(Resource.init)
            return
        }
        let parent: String = path.folder.fileName
        var destination: String = (parent.fileExtension == "lproj" ? parent + "/" : "") + (name ?? path.fileName)
        if path.fileExtension == "xcassets", resources.contains(where: { $0.destination == destination }) {
            destination = "\(path.stem) \(resources.count).xcassets"
        }
        resources.append(Resource(source: path, destination: destination))
    }
}
