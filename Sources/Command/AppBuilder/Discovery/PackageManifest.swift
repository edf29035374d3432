import AppInterface
import Foundation
import SheenSupport

/// A `Package.swift`, as `swift package dump-package` prints it.
struct PackageManifest: Decodable {
    struct Target: Decodable {
        struct Resource: Decodable {
            struct Rule: Decodable {
                struct Present: Decodable {}
                var copy: Present?
            }
            var path: String
            var rule: Rule
        }
        struct Setting: Decodable {
            struct Value: Decodable {
                var _0: String?
                init(from decoder: any Decoder) throws { _0 = (try? [String: String](from: decoder))?["_0"] }
            }
            struct Condition: Decodable {
                var platformNames: [String]?
            }
            var tool: String
            var kind: [String: Value]
            var condition: Condition?
        }
        var name: String
        var type: String
        var path: String?
        var sources: [String]?
        var exclude: [String]?
        var publicHeadersPath: String?
        var resources: [Resource]?
        var settings: [Setting]?
    }
    struct Dependency: Decodable {
        struct Local: Decodable {
            var path: String
        }
        var fileSystem: [Local]?
    }
    struct Version: Decodable {
        var _version: String
    }

    var name: String
    var targets: [Target]
    var dependencies: [Dependency]
    var toolsVersion: Version

    /// Runs the manifest in `folder`, unless the cache has the result.
    static func load(from folder: String, cache: Cache, toolchain: Toolchain) throws -> PackageManifest {
        let manifest: String = folder + "/Package.swift"
        let work: String = try cache.folder("packages", named: folder.fileName, for: [folder])
        let (lock, dump) = (try FolderLock(work), work + "/package.json")
        defer { lock.release() }
        try Stamp(work + "/stamp", words: [toolchain.version], files: [manifest]).ifStale {
            let words: [String] = [
                toolchain.swift, "package", "--package-path", folder, "--scratch-path", work + "/build",
            ]
            guard let json = try Tool(words + ["dump-package"]).output() else {
                throw SheenError("cannot read '\(manifest)'")
            }
            try AtomicFile.write(Data(json.utf8), to: dump)
        }
        return try PackageManifest(jsonFile: dump)
    }

    var localDependencies: [String] { dependencies.flatMap { $0.fileSystem ?? [] }.map(\.path) }

    /// Its libraries and executables.
    func modules(in folder: String) -> [Module] {
        let built: [Target] = targets.filter { ["regular", "executable"].contains($0.type) }
        return built.compactMap { target in
            let parents: [String] = ["Sources", "Source", "src", "srcs"]
            let usual: [String] = parents.map { "\($0)/\(target.name)" } + (built.count == 1 ? parents : [])
            let home: String? = (target.path.map { [$0] } ?? usual).map(folder.appending(path:)).first(
                where: \.isFolder)
            return home.map { module(for: target, in: $0) }
        }
    }

    private func module(for target: Target, in home: String) -> Module {
        var module = Module(name: target.name)
        module.bundleName = "\(name)_\(target.name)"
        module.home = home
        let excluded: [String] = (target.exclude ?? []).map(home.appending(path:))
        let sourceRoots: [String] = target.sources?.map(home.appending(path:)) ?? [home]
        let resources: [Target.Resource] = target.resources ?? []
        let copied: [String] = resources.filter { $0.rule.copy != nil }.map { home.appending(path: $0.path) }
        let processed: [String] = resources.map { home.appending(path: $0.path) }
        for path in copied where path.exists { module.addResource(path) }
        for path in FileTree.files(in: home) where !(excluded + copied).contains(where: path.isWithin) {
            let isCode: Bool = ["swift", "c", "m", "mm", "cpp"].contains(path.fileExtension)
            let needsNoRule: Bool =
                ["metal", "h", "hpp", "xcassets", "xcstrings"].contains(path.fileExtension)
                || path.folder.fileExtension == "lproj"
            let isTaken: Bool = needsNoRule || (isCode ? sourceRoots : processed).contains(where: path.isWithin)
            if isTaken, !path.isManifest { module.add(path) }
        }
        if module.sources.isEmpty { module.includeFolder = home.appending(path: target.publicHeadersPath ?? "include") }
        module.swiftFlags += ["-DSWIFT_PACKAGE", "-package-name", Module(name: name).name + "_package"]
        apply(target.settings ?? [], to: &module)
        return module
    }

    private func apply(_ settings: [Target.Setting], to module: inout Module) {
        var version: String = toolsVersion._version
        for setting in settings where setting.tool == "swift" {
            let platforms: [String] = setting.condition?.platformNames ?? []
            guard platforms.isEmpty || platforms.contains("linux"), let (kind, value) = setting.kind.first,
                let text = value._0
            else { continue }
            switch kind {
            case "define": module.swiftFlags.append("-D" + text)
            case "enableUpcomingFeature": module.enable(text)
            case "defaultIsolation": module.swiftFlags += ["-default-isolation", text]
            case "swiftLanguageMode": version = text
            default: break
            }
        }
        if version.hasPrefix("6") { module.adoptSwift6() }
    }
}
