import Foundation
import SheenSupport

/// The SwiftPM build of Sheen that apps are made with. No other run rebuilds it while this value lives.
final class SheenBuild {
    let sources: SheenSources
    /// Where the products are.
    let folder: String
    private let toolchain: Toolchain
    /// `nil` for a build that is to be used as it is.
    private let scratch: (folder: String, configuration: String, lock: FolderLock)?

    /// A finished build.
    init(finished folder: String, sources: SheenSources, toolchain: Toolchain) {
        self.folder = folder.resolved
        self.sources = sources
        self.toolchain = toolchain
        scratch = nil
    }

    private init(scratch: String, configuration: String, sources: SheenSources, toolchain: Toolchain) throws {
        folder = "\(scratch)/\(configuration)"
        self.sources = sources
        self.toolchain = toolchain
        self.scratch = (scratch, configuration, try FolderLock(scratch, isShared: true))
    }

    /// The one that `SHEEN_BUILD` names, or else one that is brought up to date as its products are asked for.
    static func current(cache: Cache, toolchain: Toolchain) throws -> SheenBuild {
        let sources = try SheenSources()
        let environment: [String: String] = ProcessInfo.processInfo.environment
        if let given = environment["SHEEN_BUILD"] {
            return SheenBuild(finished: given, sources: sources, toolchain: toolchain)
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
        return try SheenBuild(scratch: scratch, configuration: configuration, sources: sources, toolchain: toolchain)
    }

    /// The program that reads Swift.
    func survey() throws -> String {
        try product("sheen-survey", file: "sheen-survey", notice: "Building Sheen's reader of Swift")
    }

    /// The static library of all that an app can import.
    func archive() throws -> String {
        let advice: String =
            scratch?.configuration == "release"
            ? "\nSHEEN_CONFIGURATION=debug builds them sooner, but apps run slower." : ""
        return try product(
            "SheenLibraries", file: "libSheenLibraries.a",
            notice: "Building Sheen's libraries. This is done once and takes minutes; apps then build in seconds."
                + advice)
    }

    private lazy var sourceState: String = digest(of: sources.files.flatMap { [$0, FileStamp($0).description] })

    private func product(_ name: String, file: String, notice: String) throws -> String {
        let path: String = "\(folder)/\(file)"
        guard let scratch else {
            guard path.exists else { throw SheenError("the build of Sheen in '\(folder)' has no '\(file)'") }
            return path
        }
        let stamp = Stamp("\(folder)/sheen-stamps/\(name)", words: [toolchain.version, sourceState], files: [])
        guard !stamp.isCurrent || !path.exists else { return path }
        try scratch.lock.change(toShared: false)
        try stamp.ifStale(outputs: [path]) {
            if !path.exists { Log.writeToStandardError(notice) }
            // SwiftPM adds to an archive that is there, so the object of a file that has gone would stay in it.
            unlink(path)
            // These are the options of `make build`, whose objects are then not compiled again.
            let options: [String] = [
                "-c", scratch.configuration, "-debug-info-format", "none", "--disable-index-store",
            ]
            let place: [String] = ["--package-path", sources.folder, "--scratch-path", scratch.folder]
            var tool = Tool([toolchain.swift, "build", "--product", name] + place + options)
            tool.environment["SHEEN_PRODUCTS_ONLY"] = "1"
            try tool.run(orFail: "\(name) does not build; 'sheen doctor' tells what is not installed")
        }
        try scratch.lock.change(toShared: true)
        return path
    }
}
