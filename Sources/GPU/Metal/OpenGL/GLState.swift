internal import COpenGLES

/// Remembers what has been set in a context, so that setting it again costs no call. `nil` is unknown.
final class GLState {
    struct BufferRange: Equatable {
        var name: GLuint
        var offset: Int
        var length: Int
    }

    struct AttributeSource: Equatable {
        var buffer: GLuint
        var offset: Int
        var stride: Int
        var format: VertexLayout
        var isInteger: Bool
        var divisor: GLuint
    }

    let capabilities: Capabilities
    private(set) var changeCount: Int = 0

    // The fixed-function state, for GLState+Raster.
    var viewport: Viewport?
    var scissor: MTLScissorRect?
    var blending: [Blending]?
    var blendColor: SIMD4<Float>?
    var cullMode: MTLCullMode?
    var winding: MTLWinding?
    var depth: DepthTest?
    /// A driver that cannot clamp is never told of either mode.
    var depthClipMode: MTLDepthClipMode? = .clip
    var frontStencil: StencilTest?
    var backStencil: StencilTest?
    var depthBias: DepthBias?

    private var switches: [Int32: Bool] = [:]
    private var program: GLuint?
    private var drawFramebuffer: GLuint?
    private var indexBuffer: GLuint?
    private var activeUnit: Int?
    private var textures: [Int: GLuint] = [:]
    private var samplers: [Int: GLuint] = [:]
    private var uniformBlocks: [Int: BufferRange] = [:]
    private var storageBlocks: [Int: BufferRange] = [:]
    private var attributes: [Int: AttributeSource] = [:]
    private var enabledAttributes: UInt64 = 0

    init(_ capabilities: Capabilities) {
        self.capabilities = capabilities
        var vertexArray: GLuint = 0
        glGenVertexArrays(1, &vertexArray)
        glBindVertexArray(vertexArray)
        glPixelStorei(GL_UNPACK_ALIGNMENT.gl, 1)
        glPixelStorei(GL_PACK_ALIGNMENT.gl, 1)
        glDisable(GL_DITHER.gl)
        if capabilities.hasClipControl, let control = eglGetProcAddress("glClipControlEXT") {
            unsafeBitCast(control, to: PFNGLCLIPCONTROLEXTPROC.self)(GL_LOWER_LEFT_EXT.gl, GL_ZERO_TO_ONE_EXT.gl)
        }
    }

    /// Stores `value`, and says whether the driver has to be told.
    func changes<Value: Equatable>(_ known: inout Value?, to value: Value) -> Bool {
        if known == value { return false }
        known = value
        changeCount += 1
        return true
    }

    /// Deleting an object unbinds it, and frees its name for the next one.
    func forgetBindings() {
        (program, drawFramebuffer, indexBuffer) = (nil, nil, nil)
        (textures, uniformBlocks, storageBlocks, attributes) = ([:], [:], [:], [:])
    }

    func set(_ feature: Int32, _ isOn: Bool) {
        guard changes(&switches[feature], to: isOn) else { return }
        if isOn { glEnable(feature.gl) } else { glDisable(feature.gl) }
    }

    func use(program name: GLuint) {
        if changes(&program, to: name) { glUseProgram(name) }
    }

    func draw(to framebuffer: GLuint) {
        if changes(&drawFramebuffer, to: framebuffer) { glBindFramebuffer(GL_DRAW_FRAMEBUFFER.gl, framebuffer) }
    }

    func bind(indexBuffer name: GLuint) {
        if changes(&indexBuffer, to: name) { glBindBuffer(GL_ELEMENT_ARRAY_BUFFER.gl, name) }
    }

    func bind(_ texture: TextureObject, sampler: GLuint, unit: Int) {
        if changes(&textures[unit], to: texture.name) {
            activate(unit)
            glBindTexture(texture.target.gl, texture.name)
        }
        if changes(&samplers[unit], to: sampler) { glBindSampler(GLuint(unit), sampler) }
    }

    /// Makes `texture` the subject of `glTex…` calls, on a unit that shaders do not use.
    func edit(_ texture: TextureObject) {
        let unit = capabilities.textureUnits - 1
        bind(texture, sampler: 0, unit: unit)
        activate(unit)
    }

    private func activate(_ unit: Int) {
        if changes(&activeUnit, to: unit) { glActiveTexture(GL_TEXTURE0.gl + GLenum(unit)) }
    }

    func bind(_ range: BufferRange, asStorage: Bool, at point: Int) {
        guard asStorage ? changes(&storageBlocks[point], to: range) : changes(&uniformBlocks[point], to: range) else {
            return
        }
        let target = asStorage ? GL_SHADER_STORAGE_BUFFER : GL_UNIFORM_BUFFER
        glBindBufferRange(target.gl, GLuint(point), range.name, range.offset, range.length)
    }

    func bind(_ source: AttributeSource, at location: Int) {
        guard changes(&attributes[location], to: source) else { return }
        let (index, format, start) = (GLuint(location), source.format, UnsafeRawPointer(bitPattern: source.offset))
        glBindBuffer(GL_ARRAY_BUFFER.gl, source.buffer)
        if source.isInteger {
            glVertexAttribIPointer(index, GLint(format.count), format.type.gl, GLsizei(source.stride), start)
        } else {
            glVertexAttribPointer(
                index, GLint(format.count), format.type.gl, format.isNormalized.gl, GLsizei(source.stride), start)
        }
        glVertexAttribDivisor(index, source.divisor)
    }

    /// `locations` has a bit for each attribute that the draw reads.
    func enableAttributes(_ locations: UInt64) {
        while enabledAttributes != locations {
            let location = (enabledAttributes ^ locations).trailingZeroBitCount
            enabledAttributes ^= 1 << location
            if locations >> location & 1 == 1 {
                glEnableVertexAttribArray(GLuint(location))
            } else {
                glDisableVertexAttribArray(GLuint(location))
            }
        }
    }
}
