import Foundation
import SheenSupport
import Synchronization

/// The `.metal` files of one module, as the build plugin embedded them. Only its generated code makes these.
@_spi(MetalPlugin) public struct EmbeddedShaders: Sendable {
    /// What kind of target holds the files. Where two define one function name, the earlier kind wins.
    public enum Owner: Comparable, Sendable {
        case test, executable, library
        /// One of Sheen's own modules, whose shaders stay out of an app's default library.
        case framework
    }

    let module: String
    /// The name that SwiftPM gives to the target's resource folder, without its extension.
    let bundleName: String
    let owner: Owner
    /// Paths are those at build time, so that errors name the user's files and a tool can watch them.
    let sources: ShaderSourceSet

    /// `files` holds the UTF-8 of the units and of their headers, in Base64.
    public init(
        module: String, bundleName: String, owner: Owner, units: [String], includeDirectories: [String],
        macros: [String: String] = [:], files: [String: String]
    ) {
        var sources = ShaderSourceSet(units: units, includeDirectories: includeDirectories)
        sources.macros = macros
        sources.embeddedFiles = files.compactMapValues { Data(base64Encoded: $0).map(Array.init) }
        self.module = module
        self.bundleName = bundleName
        self.owner = owner
        self.sources = sources
    }

    private static let registered: Mutex<[@Sendable () -> EmbeddedShaders]> = Mutex([])

    /// Adds a module. This runs before `main`, so decoding waits until a library is asked for.
    public static func register(_ make: @escaping @Sendable () -> EmbeddedShaders) {
        registered.withLock { $0.append(make) }
    }

    static var all: [EmbeddedShaders] {
        registered.withLock { $0 }.map { $0() }.sorted { ($0.owner, $0.module) < ($1.owner, $1.module) }
    }

    /// `Bundle.module` for a target whose only resources are its shaders.
    ///
    /// A bundle is told by its folder, which has to exist, so an empty one is kept in the user's cache. Where none can
    /// be made the main bundle serves, since the default library holds these shaders too.
    public static func bundle(named name: String) -> Bundle {
        let folder = UserFolder.cache.appendingPathComponent("bundles/\(name).resources")
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        return Bundle(path: folder.path) ?? .main
    }
}
