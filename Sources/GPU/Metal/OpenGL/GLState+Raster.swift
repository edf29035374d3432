internal import COpenGLES

extension GLState {
    private static let factors: [Int32] = [
        GL_ZERO, GL_ONE, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_COLOR,
        GL_ONE_MINUS_DST_COLOR, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE, GL_CONSTANT_COLOR,
        GL_ONE_MINUS_CONSTANT_COLOR, GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA,
    ]
    private static let operations: [Int32] = [GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX]
    private static let stencilOperations: [Int32] = [
        GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP,
    ]

    func apply(_ raster: RasterState, _ pipeline: RenderPipeline) {
        if changes(&viewport, to: raster.viewport) { apply(raster.viewport) }
        set(GL_SCISSOR_TEST, true)
        if changes(&scissor, to: raster.scissor) {
            glScissor(
                GLint(raster.scissor.x), GLint(raster.scissor.y), GLsizei(raster.scissor.width),
                GLsizei(raster.scissor.height))
        }
        if changes(&cullMode, to: raster.cullMode) {
            set(GL_CULL_FACE, raster.cullMode != .none)
            glCullFace(raster.cullMode == .front ? GL_FRONT.gl : GL_BACK.gl)
        }
        // Vertex shaders negate y, which reverses every triangle.
        if changes(&winding, to: raster.winding) { glFrontFace(raster.winding == .clockwise ? GL_CCW.gl : GL_CW.gl) }
        if changes(&depthBias, to: raster.depthBias) { apply(raster.depthBias) }
        if changes(&blendColor, to: raster.blendColor) {
            glBlendColor(raster.blendColor.x, raster.blendColor.y, raster.blendColor.z, raster.blendColor.w)
        }
        if changes(&depthClipMode, to: raster.depthClipMode) { set(GL_DEPTH_CLAMP_EXT, raster.depthClipMode == .clamp) }
        apply(raster.depth)
        apply(front: raster.frontStencil, back: raster.backStencil)
        apply(pipeline.blending)
        set(GL_SAMPLE_ALPHA_TO_COVERAGE, pipeline.isAlphaToCoverageEnabled)
        set(GL_RASTERIZER_DISCARD, !pipeline.isRasterizationEnabled)
    }

    /// Lifts what would hold back a clear or a framebuffer blit.
    func allowAllWrites() {
        set(GL_SCISSOR_TEST, false)
        set(GL_RASTERIZER_DISCARD, false)
        if blending?.allSatisfy({ $0.mask == .all }) != true || blending?.count != 1 { apply([Blending()]) }
    }

    func apply(_ test: DepthTest) {
        guard changes(&depth, to: test) else { return }
        set(GL_DEPTH_TEST, test != DepthTest())
        glDepthFunc(test.comparison.gl)
        glDepthMask(test.writes.gl)
    }

    func apply(front: StencilTest, back: StencilTest) {
        func apply(_ test: StencilTest, to face: Int32) {
            func operation(_ operation: MTLStencilOperation) -> GLenum {
                Self.stencilOperations[Int(operation.rawValue)].gl
            }
            set(GL_STENCIL_TEST, front.hasEffect || back.hasEffect)
            glStencilFuncSeparate(face.gl, test.comparison.gl, GLint(test.reference & 255), test.readMask)
            glStencilOpSeparate(face.gl, operation(test.failure), operation(test.depthFailure), operation(test.pass))
            glStencilMaskSeparate(face.gl, test.writeMask)
        }
        if changes(&frontStencil, to: front) { apply(front, to: GL_FRONT) }
        if changes(&backStencil, to: back) { apply(back, to: GL_BACK) }
    }

    private func apply(_ viewport: Viewport) {
        let pixels = viewport.pixels
        glViewport(GLint(pixels.x), GLint(pixels.y), GLsizei(pixels.width), GLsizei(pixels.height))
        glDepthRangef(Float(viewport.given.znear), Float(viewport.given.zfar))
    }

    private func apply(_ bias: DepthBias) {
        set(GL_POLYGON_OFFSET_FILL, bias.hasEffect)
        if bias.clamp != 0, capabilities.clampsDepthBias, let offset = eglGetProcAddress("glPolygonOffsetClampEXT") {
            unsafeBitCast(offset, to: PFNGLPOLYGONOFFSETCLAMPEXTPROC.self)(bias.slopeScale, bias.constant, bias.clamp)
        } else {
            glPolygonOffset(bias.slopeScale, bias.constant)
        }
    }

    /// The first attachment's settings go to all; those that differ are then set one by one.
    private func apply(_ attachments: [Blending]) {
        guard changes(&blending, to: attachments) else { return }
        let first = attachments.first ?? Blending(mask: [])
        apply(first, to: nil)
        for (index, other) in attachments.enumerated() where other != first { apply(other, to: GLuint(index)) }
    }

    private func apply(_ blending: Blending, to attachment: GLuint?) {
        let (color, alpha) = (blending.color, blending.alpha)
        let factors = [color.source, color.destination, alpha.source, alpha.destination].map {
            Self.factors[Int($0.rawValue)].gl
        }
        let operations = [color.operation, alpha.operation].map { Self.operations[Int($0.rawValue)].gl }
        let mask = [MTLColorWriteMask.red, .green, .blue, .alpha].map { blending.mask.contains($0).gl }
        if let attachment {
            (blending.isEnabled ? glEnablei : glDisablei)(GL_BLEND.gl, attachment)
            glBlendFuncSeparatei(attachment, factors[0], factors[1], factors[2], factors[3])
            glBlendEquationSeparatei(attachment, operations[0], operations[1])
            glColorMaski(attachment, mask[0], mask[1], mask[2], mask[3])
        } else {
            (blending.isEnabled ? glEnable : glDisable)(GL_BLEND.gl)
            glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3])
            glBlendEquationSeparate(operations[0], operations[1])
            glColorMask(mask[0], mask[1], mask[2], mask[3])
        }
    }
}

extension MTLCompareFunction {
    fileprivate var gl: GLenum { GL_NEVER.gl + GLenum(rawValue) }
}
