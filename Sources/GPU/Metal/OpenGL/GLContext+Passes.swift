internal import COpenGLES
import SheenSupport

extension GLContext {
    private static let primitives: [Int32] = [GL_POINTS, GL_LINES, GL_LINE_STRIP, GL_TRIANGLES, GL_TRIANGLE_STRIP]
    /// The most primitives of one draw that each get their own copy of the attachments.
    private static let mostOrderedPrimitives: Int = 1024

    func run(_ pass: Pass, onFailure fail: (any Error) -> Void) throws {
        switch pass {
        case .render(let target, let draws, let bytes):
            let framebuffer = try begin(target)
            load(inlineBytes: bytes)
            draws.forEach(onFailure: fail) { try perform($0, in: target, framebuffer: framebuffer) }
            try end(target)
        case .compute(let dispatches, let bytes):
            load(inlineBytes: bytes)
            dispatches.forEach(onFailure: fail) { try perform($0) }
        case .blit(let blits):
            blits.forEach(onFailure: fail) { try perform($0) }
        }
    }

    /// Clears the attachments that ask for it, and returns their framebuffer.
    private func begin(_ target: RenderTarget) throws -> GLuint {
        let framebuffer = try framebuffer(
            target.attachments.map {
                FramebufferImage(try object(for: $0.surface.texture), $0.surface.part, role: $0.role)
            })
        state.draw(to: framebuffer)
        target.attachments.forEach(clear)
        return framebuffer
    }

    private func end(_ target: RenderTarget) throws {
        for attachment in target.attachments {
            try updateBacking(of: attachment.surface.texture)
            guard let resolve = attachment.resolve else { continue }
            try blit(
                object(for: attachment.surface.texture), attachment.surface.part, to: object(for: resolve.texture),
                resolve.part)
            try updateBacking(of: resolve.texture)
        }
        statistics.renderPasses += 1
    }

    private func perform(_ draw: Draw, in target: RenderTarget, framebuffer: GLuint) throws {
        let call = try draw.call.value(in: self)
        if let form = draw.computeForm {
            plan = plan ?? DrawPlan()
            try plan?.run(form, for: draw, call, in: target, self)
        }
        if draw.program.readsCopiedAttachments, draw.computeForm == nil {
            return try performInOrder(draw, call, in: target, framebuffer: framebuffer)
        }
        try bind(draw, call, in: target, framebuffer: framebuffer) { issue(call, of: draw) }
    }

    /// Draws one primitive at a time, so that each reads what those before it left in the attachments.
    private func performInOrder(_ draw: Draw, _ call: DrawCall, in target: RenderTarget, framebuffer: GLuint) throws {
        let list: RotatedIndices.List = rotatedIndices.list(for: call, in: self)
        let corners: Int = call.primitive.corners
        let count: Int = list.count / corners * call.instanceCount
        guard count <= Self.mostOrderedPrimitives else {
            try bind(draw, call, in: target, framebuffer: framebuffer) { issue(call, of: draw) }
            throw SheenError(
                "draw: \(count) primitives read [[color(n)]], and did not see each other. \(capabilities.renderer) lacks "
                    + "GL_EXT_shader_framebuffer_fetch, without which Sheen allows \(Self.mostOrderedPrimitives) in a draw"
            )
        }
        var part: DrawCall = call
        for index in 0..<count {
            let (instance, first) = (index * corners).quotientAndRemainder(dividingBy: list.count)
            part.skippedInstances = instance
            try bind(draw, part, in: target, framebuffer: framebuffer) {
                state.bind(indexBuffer: list.store.name)
                glDrawElements(
                    call.primitive.listMode, GLsizei(corners), GL_UNSIGNED_INT.gl,
                    UnsafeRawPointer(bitPattern: first * 4))
                statistics.drawCalls += 1
            }
        }
    }

    /// Sets all that a draw needs, calls `issue`, and publishes what the shaders wrote.
    private func bind(_ draw: Draw, _ call: DrawCall, in target: RenderTarget, framebuffer: GLuint, issue: () -> Void)
        throws
    {
        var binder = ArgumentBinder(
            context: self, target: target, call: call, viewportCorrection: draw.raster.viewport.correction)
        try binder.bind(draw.program, draw.vertexArguments, draw.fragmentArguments)
        bindAttributes(of: draw, for: call)
        state.draw(to: framebuffer)
        state.apply(draw.raster, draw.pipeline)
        issue()
        try binder.finish()
    }

    private func perform(_ dispatch: Dispatch) throws {
        let grid = try dispatch.grid.value(in: self)
        var binder = ArgumentBinder(context: self, grid: grid)
        try binder.bind(dispatch.program, dispatch.arguments)
        // Metal has no limit on the threadgroups of a dispatch, so a large grid runs in parts.
        let (start, end) = dispatch.part ?? (.zero, grid.threads.vector)
        let most: SIMD3<Int> = capabilities.threadgroups.vector &* dispatch.localSize
        for z in stride(from: start.z, to: end.z, by: most.z) {
            for y in stride(from: start.y, to: end.y, by: most.y) {
                for x in stride(from: start.x, to: end.x, by: most.x) {
                    let first = SIMD3(x, y, z)
                    let threads: SIMD3<Int> = pointwiseMin(end &- first, most)
                    let groups: SIMD3<Int> = (threads &+ dispatch.localSize &- 1) / dispatch.localSize
                    try binder.move(to: first, in: dispatch)
                    glDispatchCompute(GLuint(groups.x), GLuint(groups.y), GLuint(groups.z))
                }
            }
        }
        try binder.finish()
        statistics.dispatches += 1
    }

    private func perform(_ blit: Blit) throws {
        switch blit {
        case .bytes(let source, let from, let destination, let to, let count):
            memmove(memory(of: destination, willChange: true) + to, memory(of: source, willChange: false) + from, count)
        case .fill(let buffer, let range, let value):
            memset(memory(of: buffer, willChange: true) + range.lowerBound, Int32(value), range.count)
        case .pixels(let source, let from, let destination, let to):
            try copy(object(for: source), from, to: object(for: destination), to)
            try updateBacking(of: destination)
        case .upload(let buffer, let offset, let rows, let texture, let part):
            write(rows.packed(from: memory(of: buffer, willChange: false) + offset), to: try object(for: texture), part)
            try updateBacking(of: texture)
        case .download(let texture, let part, let buffer, let offset, let rows):
            try read(object(for: texture), part, into: memory(of: buffer, willChange: true) + offset, rows)
        case .mipmaps(let texture):
            let object = try object(for: texture)
            state.edit(object)
            glGenerateMipmap(object.target.gl)
        }
    }

    private func clear(_ attachment: RenderTarget.Attachment) {
        guard let value = attachment.clearValue else { return }
        state.allowAllWrites()
        let components = [value.red, value.green, value.blue, value.alpha]
        func integers<Integer: FixedWidthInteger>() -> [Integer] {
            components.map { Integer(Double.minimum(Double.maximum($0, Double(Integer.min)), Double(Integer.max))) }
        }
        switch attachment.role {
        case .color(let index):
            switch attachment.surface.texture.shape.layout.kind {
            case .unsigned: glClearBufferuiv(GL_COLOR.gl, GLint(index), integers() as [GLuint])
            case .signed: glClearBufferiv(GL_COLOR.gl, GLint(index), integers() as [GLint])
            default: glClearBufferfv(GL_COLOR.gl, GLint(index), components.map { Float($0) })
            }
        case .depth:
            state.apply(DepthTest(writes: true))
            glClearBufferfv(GL_DEPTH.gl, 0, [Float(value.red)])
        case .stencil:
            state.apply(front: StencilTest(), back: StencilTest())
            glClearBufferiv(GL_STENCIL.gl, 0, integers() as [GLint])
        }
    }

    /// OpenGL ES 3.0 has no base vertex or instance, so attributes start further into their buffers instead.
    private func bindAttributes(of draw: Draw, for call: DrawCall) {
        var locations: UInt64 = 0
        for attribute in draw.pipeline.attributes {
            guard let bound = draw.vertexArguments.buffers[attribute.bufferIndex] else { continue }
            let divisor: GLuint =
                switch attribute.stepFunction {
                case .perVertex: 0
                case .perInstance: GLuint(clamping: attribute.stepRate)
                case .constant: GLuint(Int32.max)
                }
            let source = GLState.AttributeSource(
                buffer: store(for: bound).name, offset: bound.offset + attribute.start(in: call),
                stride: attribute.stride,
                format: attribute.format, isInteger: attribute.isInteger, divisor: divisor)
            state.bind(source, at: attribute.location)
            locations |= 1 << attribute.location
        }
        state.enableAttributes(locations)
    }

    private func issue(_ call: DrawCall, of draw: Draw) {
        let (mode, count, instances) = (
            Self.primitives[Int(call.primitive.rawValue)].gl, GLsizei(call.count), GLsizei(call.instanceCount)
        )
        if draw.pipeline.readsFirstVertex, call.primitive != .point {
            let list: RotatedIndices.List = rotatedIndices.list(for: call, in: self)
            let (listMode, type) = (call.primitive.listMode, GL_UNSIGNED_INT.gl)
            state.bind(indexBuffer: list.store.name)
            if draw.computeForm != nil {
                glDrawElementsIndirect(listMode, type, UnsafeRawPointer(bitPattern: DrawPlan.indexedDrawOffset))
            } else {
                glDrawElementsInstanced(listMode, GLsizei(clamping: list.count), type, nil, instances)
            }
        } else if draw.computeForm != nil {
            glDrawArraysIndirect(mode, UnsafeRawPointer(bitPattern: DrawPlan.drawOffset))
        } else if let indices = call.indices {
            state.bind(indexBuffer: object(for: indices.buffer).store.name)
            state.set(
                GL_PRIMITIVE_RESTART_FIXED_INDEX, call.primitive.isStrip)
            let indexType = indices.type == .uint16 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT
            glDrawElementsInstanced(mode, count, indexType.gl, UnsafeRawPointer(bitPattern: indices.offset), instances)
        } else {
            glDrawArraysInstanced(mode, GLint(call.first), count, instances)
        }
        statistics.drawCalls += 1
    }
}

extension MTLPrimitiveType {
    /// OpenGL's mode for the same primitives when they share no vertices.
    fileprivate var listMode: GLenum { (isTriangles ? GL_TRIANGLES : self == .point ? GL_POINTS : GL_LINES).gl }
}

extension Array {
    fileprivate func forEach(onFailure fail: (any Error) -> Void, _ body: (Element) throws -> Void) {
        for element in self {
            do { try body(element) } catch { fail(error) }
        }
    }
}
