import AppInterface
@_spi(MetalPlugin) import ShaderSources
import Synchronization

/// The shaders that the program's libraries are made from: the last ones that compiled.
enum AppShaders {
    private static let stored: Mutex<[ModuleShaders]> = Mutex([])

    static var modules: [ModuleShaders] {
        get { stored.withLock { $0 } }
        set { stored.withLock { $0 = newValue } }
    }

    static func register(_ initial: [ModuleShaders]) {
        modules = initial
        for index in initial.indices {
            EmbeddedShaders.register {
                let shaders: ModuleShaders = modules[index]
                return EmbeddedShaders(
                    module: shaders.module, bundleName: shaders.bundleName ?? shaders.module,
                    owner: shaders.bundleName == nil ? .executable : .library, units: shaders.units,
                    includeDirectories: shaders.includeDirectories, macros: shaders.macros,
                    files: shaders.files.mapValues { $0.base64EncodedString() })
            }
        }
    }
}
