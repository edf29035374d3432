import AppInterface
import Foundation
import SheenSupport

/// The build of Sheen that apps are made with: an installed one, or one by SwiftPM. No other run rebuilds it while this
/// value lives.
final class SheenBuild {
    private static let products: [(name: String, file: String)] = [
        ("sheen-survey", "sheen-survey"), ("SheenLibraries", "libSheenLibraries.a"),
    ]

    let sources: SheenSources
    /// Where the modules and the tools are.
    let folder: String
    private let toolchain: Toolchain
    /// `nil` for a build that is to be used as it is.
    private let scratch: (folder: String, configuration: String, lock: FolderLock)?
    /// Why the installed build will not do.
    private var mismatch: String?

    /// A finished build.
    init(finished folder: String, sources: SheenSources, toolchain: Toolchain) {
        self.folder = folder.resolved
        self.sources = sources
        self.toolchain = toolchain
        scratch = nil
    }

    private init(scratch: String, configuration: String, sources: SheenSources, toolchain: Toolchain) throws {
        folder = "\(scratch)/\(configuration)".resolved
        self.sources = sources
        self.toolchain = toolchain
        self.scratch = (scratch, configuration, try FolderLock(scratch, isShared: true))
    }

    /// The one that `SHEEN_BUILD` names, or that came with the command, or else one in the cache that is brought up to
    /// date as its products are asked for.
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
        let installed = SheenBuild(
            finished: sources.folder.appending(path: "../../lib/sheen"), sources: sources, toolchain: toolchain)
        let maker: String? = try sources.folder.hasSuffix("/share/sheen") ? installed.installedCatalog()?.compiler : nil
        if maker == toolchain.compiler { return installed }
        let own = SheenBuild(
            finished: "\(sources.folder)/.build/\(configuration)", sources: sources, toolchain: toolchain)
        if own.isUpToDate { return own }

        let scratch: String = try cache.folder("sheen", named: configuration, for: [sources.folder, toolchain.version])
        let build = try SheenBuild(
            scratch: scratch, configuration: configuration, sources: sources, toolchain: toolchain)
        build.mismatch = maker.map {
            "Sheen's libraries were built by \($0), and this compiler is \(toolchain.compiler)."
        }
        return build
    }

    /// The program that reads Swift.
    func survey() throws -> String { try product(Self.products[0], notice: "Building Sheen's reader of Swift") }

    func catalog(cache: Cache) throws -> ModuleCatalog {
        try installedCatalog() ?? ModuleCatalog(of: sources, cache: cache, toolchain: toolchain)
    }

    /// The libraries of all that an app can import. Those of a build by SwiftPM are made in `place`, or else in the cache.
    func store(cache: Cache, in place: String? = nil) throws -> LibraryStore {
        guard !isInstalled else { return LibraryStore(installed: folder, toolchain: toolchain) }
        let advice: String =
            scratch?.configuration == "release"
            ? "\nSHEEN_CONFIGURATION=debug builds them sooner, but apps run slower." : ""
        _ = try product(
            Self.products[1],
            notice: "Building Sheen's libraries. This is done once and takes minutes; apps then build in seconds."
                + advice)
        let work: String = try place ?? cache.folder("archives", named: "Sheen", for: [folder])
        return try LibraryStore(of: folder, in: work.resolved, toolchain: toolchain)
    }

    /// Lets other runs rebuild it, for one that goes on for as long as an app is open.
    func release() { scratch?.lock.release() }

    var isInstalled: Bool { "\(folder)/\(ModuleCatalog.fileName)".exists }

    private func installedCatalog() throws -> ModuleCatalog? {
        isInstalled ? try ModuleCatalog(jsonFile: "\(folder)/\(ModuleCatalog.fileName)") : nil
    }

    /// Whether `make libraries` has made it with this compiler, since any source last changed.
    private var isUpToDate: Bool {
        func date(_ path: String) -> Date? {
            (try? FileManager.default.attributesOfItem(atPath: path))?[.modificationDate] as? Date
        }
        let note: String = folder + "/libraries-compiler"
        guard let made = date(note), (try? fileText(atPath: note))?.hasPrefix(toolchain.compiler + "\n") == true,
            Self.products.allSatisfy({ "\(folder)/\($0.file)".exists })
        else { return false }
        return sources.files.allSatisfy { date($0).map { $0 <= made } == true }
    }

    private lazy var sourceState: String = digest(of: sources.files.flatMap { [$0, FileStamp($0).description] })

    private func product(_ product: (name: String, file: String), notice: String) throws -> String {
        let path: String = "\(folder)/\(product.file)"
        guard let scratch else {
            guard path.exists else { throw SheenError("the build of Sheen in '\(folder)' has no '\(product.file)'") }
            return path
        }
        let stamp = Stamp(
            "\(scratch.folder)/stamps/\(product.name)", words: [toolchain.version, sourceState], files: [])
        guard !stamp.isCurrent || !path.exists else { return path }
        try scratch.lock.change(toShared: false)
        try stamp.ifStale(outputs: [path]) {
            for line in [mismatch.take(), notice].compactMap(\.self) where !path.exists {
                Log.writeToStandardError(line)
            }
            let options: [String] = [
                "-c", scratch.configuration, "-debug-info-format", "none", "--disable-index-store",
            ]
            let place: [String] = ["--package-path", sources.folder, "--scratch-path", scratch.folder]
            var tool = Tool([toolchain.swift, "build", "--product", product.name] + place + options)
            tool.environment["SHEEN_PRODUCTS_ONLY"] = "1"
            try tool.runShowingProgress(
                orFail: "\(product.name) does not build; 'sheen doctor' tells what is not installed")
        }
        try scratch.lock.change(toShared: true)
        return path
    }
}
