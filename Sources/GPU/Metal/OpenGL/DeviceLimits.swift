internal import COpenGLES
import SheenSupport

/// What a device is held to, so that a program can be tried for a smaller one.
package enum DeviceLimits: String, Sendable {
    case driver
    /// A Raspberry Pi 4's, with Mesa's V3D driver.
    case raspberryPi = "raspberry-pi"
    /// What OpenGL ES 3.0 guarantees of features, with no extension.
    case es30

    private static let raspberryPiCeilings: [Int32: Int] = [
        GL_MAX_TEXTURE_SIZE: 4096, GL_MAX_3D_TEXTURE_SIZE: 2048, GL_MAX_CUBE_MAP_TEXTURE_SIZE: 4096,
        GL_MAX_ARRAY_TEXTURE_LAYERS: 2048, GL_MAX_SAMPLES: 4, GL_MAX_DRAW_BUFFERS: 4, GL_MAX_VERTEX_ATTRIBS: 16,
        GL_MAX_TEXTURE_IMAGE_UNITS: 16, GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS: 16, GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS: 16,
        GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS: 0, GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS: 8,
        GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS: 8, GL_MAX_VERTEX_IMAGE_UNIFORMS: 0, GL_MAX_FRAGMENT_IMAGE_UNIFORMS: 8,
        GL_MAX_COMPUTE_IMAGE_UNIFORMS: 8, GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS: 256,
        GL_MAX_COMPUTE_SHARED_MEMORY_SIZE: 16384,
    ]
    private static let lackedByRaspberryPi: Set<String> = [
        "GL_OES_texture_float_linear", "GL_EXT_clip_control", "GL_EXT_shader_framebuffer_fetch", "GL_EXT_gpu_shader5",
        "GL_EXT_depth_clamp", "GL_EXT_clear_texture", "GL_EXT_polygon_offset_clamp", "GL_OES_sample_variables",
        "GL_OES_shader_multisample_interpolation", "GL_EXT_texture_shadow_lod",
    ]

    package static var fromEnvironment: DeviceLimits {
        guard let text = ProcessInfo.processInfo.environment["SHEEN_LIMITS"], !text.isEmpty else { return .driver }
        if let limits = DeviceLimits(rawValue: text) { return limits }
        Log.warnOnce("SHEEN_LIMITS is '\(text)', but must be 'driver', 'raspberry-pi' or 'es30'")
        return .driver
    }

    /// The highest version of OpenGL ES, times ten.
    var version: Int { self == .es30 ? 30 : self == .raspberryPi ? 31 : .max }

    /// A limit of the current context.
    subscript(name: Int32) -> Int {
        min(Capabilities.integer(name), (self == .raspberryPi ? Self.raspberryPiCeilings[name] : nil) ?? .max)
    }

    func allows(_ extensionName: String) -> Bool {
        self == .driver || (self == .raspberryPi && !Self.lackedByRaspberryPi.contains(extensionName))
    }
}
