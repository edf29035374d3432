import AppInterface
import Foundation
import SheenSupport

/// Sheen's libraries as SwiftPM has built them. No other run rebuilds them while this value lives.
struct SheenBuild {
    /// The part of SwiftPM's build plan that says how to use its results.
    private struct Plan: Decodable {
        struct Command: Decodable {
            var moduleName: String
            var moduleOutputPath: String
            var isLibrary: Bool
            var objects: [String]
            var otherArguments: [String]
        }
        var swiftCommands: [String: Command]
        var targetDependencyMap: [String: [String]]
    }

    /// What the compiler needs to import the libraries.
    let compilerFlags: [String]
    /// The files that it reads then.
    let interfaces: [String]
    let objects: [String]
    let modules: Set<String>
    private let lock: FolderLock?

    /// Builds what `wanted` needs and is not built yet. `SHEEN_BUILD` names a build to use as it is instead.
    init(_ wanted: Set<String>, sources: SheenSources, cache: Cache, toolchain: Toolchain) throws {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        if let given = environment["SHEEN_BUILD"] {
            try self.init(wanted, in: given.resolved, lock: nil)
            return
        }
        let configuration: String = environment["SHEEN_CONFIGURATION"] ?? "release"
        guard ["release", "debug"].contains(configuration) else {
            throw SheenError("SHEEN_CONFIGURATION is '\(configuration)'; it can be 'release' or 'debug'")
        }
        // A command that runs from its checkout's release build has much of the work done there already.
        let own: String = sources.folder + "/.build"
        let isOwn: Bool =
            configuration == "release" && (own + "/release").resolved == SheenSources.commandFolder
            && access(own, W_OK) == 0
        let scratch: String =
            try isOwn ? own : cache.folder("sheen", named: configuration, for: [sources.folder, toolchain.version])
        let (products, files) = ("\(scratch)/\(configuration)", sources.files)
        let stamps: [(target: String, stamp: Stamp)] = wanted.sorted().map {
            ($0, Stamp("\(products)/sheen-stamps/\($0)", words: [toolchain.version], files: files))
        }

        let lock = try FolderLock(scratch, isShared: true)
        if !stamps.allSatisfy(\.stamp.isCurrent) {
            try lock.change(toShared: false)
            if !(products + "/sheen-stamps").exists { Log.writeToStandardError(Self.firstBuildNotice(configuration)) }
            for (target, stamp) in stamps {
                try stamp.ifStale {
                    let place: [String] = ["--package-path", sources.folder, "--scratch-path", scratch]
                    let choice: [String] = ["-c", configuration, "--target", target, "--disable-index-store"]
                    try Tool([toolchain.swift, "build", "--build-system", "native"] + place + choice).run(
                        orFail: "Sheen's libraries do not build; 'sheen doctor' tells what is not installed")
                }
            }
            try lock.change(toShared: true)
        }
        try self.init(wanted, in: products.resolved, lock: lock)
    }

    private static func firstBuildNotice(_ configuration: String) -> String {
        "Building Sheen's libraries. This is done once and takes minutes; apps then build in seconds."
            + (configuration == "release" ? "\nSHEEN_CONFIGURATION=debug builds them sooner, but apps run slower." : "")
    }

    init(_ wanted: Set<String>, in folder: String, lock: FolderLock?) throws {
        let plan = try Plan(jsonFile: folder + "/description.json")
        let commands: [Plan.Command] = plan.swiftCommands.values.filter {
            $0.moduleOutputPath.folder.fileName == "Modules"
        }
        let byName = Dictionary(commands.map { ($0.moduleName, $0) }) { first, _ in first }
        if let missing = wanted.sorted().first(where: { !"\(folder)/Modules/\($0).swiftmodule".exists }) {
            throw SheenError("the build of Sheen in '\(folder)' has no module '\(missing)'")
        }
        // The plan lists all that a module depends on, directly or not, with the tools that only build it.
        modules = wanted.union(wanted.flatMap { plan.targetDependencyMap[$0] ?? [] })
        let libraries: [Plan.Command] = modules.sorted().compactMap { byName[$0] }.filter {
            $0.isLibrary && $0.moduleOutputPath.exists
        }
        let cObjects: [String] = modules.sorted().filter { byName[$0] == nil }.flatMap {
            FileTree.leaves(of: "\(folder)/\($0).build").filter { $0.hasSuffix(".c.o") }
        }
        // `swift test --skip-build` writes the plan again without running plugins, and so without what they made.
        let planned: [String] = libraries.flatMap(\.objects)
        let generated: String = "EmbeddedMetalFiles.swift.o"
        let unplanned: [String] = libraries.filter { !$0.objects.contains { $0.fileName == generated } }
            .map { "\(folder)/\($0.moduleName).build/\(generated)" }
        objects = planned + unplanned.filter(\.exists) + cObjects
        interfaces = libraries.map(\.moduleOutputPath)
        compilerFlags = ["-I", folder + "/Modules"] + Self.importFlags(in: libraries.map(\.otherArguments))
        self.lock = lock
    }

    /// The flags that find C modules and macros.
    private static func importFlags(in argumentLists: [[String]]) -> [String] {
        var found: [[String]] = []
        for arguments in argumentLists {
            for (index, word) in arguments.enumerated() {
                var flags: [String] = []
                if word.hasPrefix("-fmodule-map-file=") || word.hasPrefix("-I/") { flags = ["-Xcc", word] }
                if word == "-load-plugin-executable" {
                    flags = [word] + arguments[index...].filter { $0.contains("#") }.prefix(1)
                }
                if !found.contains(flags) { found.append(flags) }
            }
        }
        return found.flatMap { $0 }
    }
}
