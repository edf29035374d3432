import Presets
import ShaderSources
import SheenImages

/// What a playground starts with.
package struct PlaygroundOptions: Sendable {
    /// The shader's file, as the user named it.
    package let path: String
    package let sources: ShaderSourceSet
    /// `nil` is the first one that draws.
    package var entry: String?
    /// `nil` follows the window.
    package var size: PixelSize?
    /// Function constants, by index.
    package var constants: [Int: [Double]] = [:]
    package var preset: Preset?
    /// These go on top of the preset.
    package var values: [(name: String, numbers: [Double])] = []
    /// Files by a texture's name or index. With no key, the picture that the shader works on.
    package var pictures: [(key: String?, path: String)] = []

    package init(path: String, sources: ShaderSourceSet) {
        self.path = path
        self.sources = sources
    }
}
