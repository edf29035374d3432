import MetalCompiler
import SheenImages

/// A texture of an entry point, or the view that a stitchable function works on.
package struct ImageInput: Hashable, Sendable {
    package var name: String
    package var index: Int
    package var type: TextureType
    /// Whether this is a stitchable function's view, which is premultiplied.
    package var isLayer: Bool
    /// What it shows when no picture is set.
    package var defaultPicture: BuiltInPicture

    /// Whether the shader sees what the texture holds, and does not just write it.
    package var isRead: Bool { type.access != .write }
    package var isWritten: Bool { type.access == .write || type.access == .readWrite }
}
