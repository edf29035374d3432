import Foundation

/// A module of the user's, whether it came from an Xcode target, a package's target or a plain folder.
struct Module {
    /// A file or folder that is copied into the module's bundle.
    struct Resource: Equatable {
        var source: String
        /// Its path within the bundle.
        var destination: String
    }

    /// The names that the compiler refuses for a module, and the toolchain's modules that every app reaches.
    static let reservedNames: Set<String> = [
        "Any", "Builtin", "Dispatch", "Foundation", "Glibc", "Observation", "Self", "Swift", "Synchronization", "main",
    ]

    var name: String
    /// That of its `Bundle.module`, which only a package's library has.
    var bundleName: String?
    /// The folder of a package's target.
    var home: String?
    var sources: [SwiftFile] = []
    var cSources: [String] = []
    var shaders: [String] = []
    var headerFolders: [String] = []
    var resources: [Resource] = []
    var bridgingHeader: String?
    /// The public headers of a package's C target.
    var includeFolder: String?
    var swiftFlags: [String] = []
    var isForPhone: Bool = false

    init(name: String) {
        let identifier = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
        self.name = identifier.first?.isNumber == false ? identifier : "_" + identifier
    }

    /// The file with its `@main App`, or else with a delegate that puts SwiftUI's views in a window.
    var appFile: SwiftFile? { sources.first(where: \.declaresApp) ?? sources.hostingDelegate }

    var declaresApp: Bool { sources.contains(where: \.declaresApp) }

    var imports: Set<String> { Set(sources.flatMap(\.imports)) }

    /// Gives a file the part that Xcode would, by its extension.
    mutating func add(_ path: String) {
        switch path.fileExtension {
        case "swift": sources.append(SwiftFile(path: path))
        case "metal": shaders.append(path)
        case "c", "m", "mm", "cpp": cSources.append(path)
        case "h", "hpp": addHeaderFolder(path.folder)
        case "entitlements", "xcconfig", "storyboard", "xib", "modulemap", "docc", "xctestplan", "xcodeproj": break
        default: if path.fileName != "Info.plist" { addResource(path) }
        }
    }

    mutating func addHeaderFolder(_ folder: String) {
        if !headerFolders.contains(folder) { headerFolders.append(folder) }
    }

    /// Resources lose their folders, except that of a language. Asset catalogues that share a name all stay.
    mutating func addResource(_ path: String) {
        let parent: String = path.folder.fileName
        var destination: String = parent.fileExtension == "lproj" ? "\(parent)/\(path.fileName)" : path.fileName
        if resources.contains(where: { $0.destination == destination }) {
            guard path.fileExtension == "xcassets" else { return }
            destination = "\(path.stem) \(resources.count).xcassets"
        }
        resources.append(Resource(source: path, destination: destination))
    }

    /// Code for Swift 6 is compiled in Swift 5 mode, with the features that change what it means.
    mutating func adoptSwift6() {
        let features: [String] = [
            "ConciseMagicFile", "DisableOutwardActorInference", "ForwardTrailingClosures",
            "GlobalActorIsolatedTypesUsability", "ImplicitOpenExistentials", "InferSendableFromCaptures",
            "IsolatedDefaultValues",
        ]
        for feature in features { enable(feature) }
    }

    /// Files written for Apple's systems import more through SwiftUI than they do here, so one feature stays off.
    mutating func enable(_ upcomingFeature: String) {
        if upcomingFeature != "MemberImportVisibility" { swiftFlags += ["-enable-upcoming-feature", upcomingFeature] }
    }
}
