import AppInterface
@_spi(MetalPlugin) import ShaderSources
import Synchronization

/// The shaders that the program's libraries are made from: the last ones that compiled.
enum AppShaders {
    private static let stored: Mutex<[String: ModuleShaders]> = Mutex([:])

    /// Those of a module that is known already take the place of its earlier ones.
    static func register(_ modules: [ModuleShaders]) {
        for first in modules where stored.withLock({ $0.updateValue(first, forKey: first.module) }) == nil {
            EmbeddedShaders.register {
                let shaders: ModuleShaders = stored.withLock { $0[first.module] } ?? first
                return EmbeddedShaders(
                    module: shaders.module, bundleName: shaders.bundleName ?? shaders.module,
                    owner: shaders.bundleName == nil ? .executable : .library, units: shaders.units,
                    includeDirectories: shaders.includeDirectories, macros: shaders.macros,
                    files: shaders.files.mapValues { $0.base64EncodedString() })
            }
        }
    }
}
