internal import COpenGLES
import MetalCompiler
import SheenSupport

/// Binds the arguments of one draw or dispatch, and afterwards publishes what its shaders wrote.
struct ArgumentBinder {
    let context: GLContext
    var target: RenderTarget?
    var call: DrawCall?
    var viewportCorrection: SIMD4<Float>?
    var grid: Grid?
    var firstThread: SIMD3<Int> = .zero
    var hasWrites: Bool = false
    /// Why the command, which still runs, does not give Metal's result.
    var shortfall: SheenError?
    var writtenBuffers: [Buffer] = []
    var writtenTextures: [Texture] = []
    /// Relocated bytes that a shader may write, and where they belong.
    var returns: [(copy: DataStore, home: DataStore, binding: BufferBinding)] = []

    /// `tables` holds the arguments of each stage. The program's framebuffer has to be bound afterwards.
    mutating func bind(_ program: Program, _ tables: ArgumentTable...) throws {
        let object = try context.object(for: program)
        context.state.use(program: object.name)
        for (index, stage) in program.stages.enumerated() {
            let (slots, arguments) = (object.stages[index], tables[index])
            try arguments.checkHandles(of: stage.function, in: context)
            for position in stage.shader.buffers.indices { try bindBuffer(position, of: stage, slots, arguments) }
            for (used, unit) in zip(stage.shader.textures, slots.textureUnits) { try bind(used, unit: unit, arguments) }
            for image in stage.shader.images { try bind(image, arguments) }
            if let point = stage.shader.loopReportBinding {
                context.state.bind(context.loopReports.range(for: stage.function), asStorage: true, at: point)
            }
            setSystemValues(of: stage, slots, arguments)
        }
    }

    /// Tells the kernel that is bound where in the grid the next dispatch begins.
    mutating func move(to thread: SIMD3<Int>, in dispatch: Dispatch) throws {
        firstThread = thread
        let object: ProgramObject = try context.object(for: dispatch.program)
        setSystemValues(of: dispatch.program.stages[0], object.stages[0], dispatch.arguments)
    }

    func finish() throws {
        if hasWrites { try publishWrites() }
        if let shortfall { throw shortfall }
    }

    private func publishWrites() throws {
        glMemoryBarrier(GL_ALL_BARRIER_BITS)
        for buffer in writtenBuffers {
            context.writtenBuffers[buffer.id] = buffer
            context.buffers[buffer.id]?.isNewerOnDevice = true
            context.buffers[buffer.id]?.version += 1
        }
        for (copy, home, binding) in returns {
            home.copy(from: copy, offset: 0, count: binding.length, to: binding.offset)
        }
        try writtenTextures.forEach(context.updateBacking)
    }

    private mutating func bindBuffer(
        _ position: Int, of stage: ProgramStage, _ slots: ProgramObject.Stage, _ arguments: ArgumentTable
    ) throws {
        let (used, argument, limits) = (
            stage.shader.buffers[position], stage.bufferArguments[position], context.capabilities
        )
        guard let bound = arguments.buffers[used.index] else { return }
        let (store, point) = (context.store(for: bound), slots.bufferPoints[position])
        var length = max(1, bound.length).roundedUp(to: 16)
        var alignment = limits.storageAlignment
        func requireLength(atMost most: Int) throws {
            try require(
                bound.length <= most,
                "\(stage.function.title): argument '\(argument.name)' has \(bound.length) bytes, but the device allows \(most)"
            )
        }
        switch used.storage {
        case .texture:
            try requireLength(atMost: BufferStorage.textureWidth * 16 * limits.textureSize)
            let texture = try texture(holding: bound, position, slots)
            return context.state.bind(texture, sampler: context.sampler(nil, for: texture.shape.layout), unit: point)
        case .uniformBlock(let vectorCount):
            length = limits.allowsShortBlocks ? min(length, vectorCount * 16) : vectorCount * 16
            alignment = limits.uniformAlignment
            if let buffer = bound.buffer, bound.offset + length > store.capacity {
                context.object(for: buffer).addSlack(length, for: buffer)
            }
        case .storageBuffer:
            try requireLength(atMost: limits.storageBufferSize)
        }
        var range = GLState.BufferRange(name: store.name, offset: bound.offset, length: length)
        let isStorage = used.storage == .storageBuffer
        if bound.offset % alignment != 0 {
            let copy = slots.relocations[position] ?? DataStore()
            slots.relocations[position] = copy
            copy.allocate(length)
            copy.copy(from: store, offset: bound.offset, count: min(length, store.capacity - bound.offset), to: 0)
            (range.name, range.offset) = (copy.name, 0)
            if used.isWritten { returns.append((copy, store, bound)) }
        }
        context.state.bind(range, asStorage: isStorage, at: point)
        guard used.isWritten else { return }
        hasWrites = true
        if let buffer = bound.buffer { writtenBuffers.append(buffer) }
    }

    /// The bound bytes as rows of texels, which are copied only when they have changed.
    private func texture(holding bound: BufferBinding, _ position: Int, _ slots: ProgramObject.Stage) throws
        -> TextureObject
    {
        let version = bound.buffer.map { context.object(for: $0).version } ?? context.inlineVersion
        let contents = [bound.buffer?.id ?? 0, version, bound.offset]
        var held = slots.bufferTextures[position]
        if let held, held.contents == contents { return held.texture }
        let width = BufferStorage.textureWidth
        let rowCount = max(1, bound.length).roundedUp(to: width * 16) / (width * 16)
        if let old = held?.texture, old.shape.size.height < rowCount {
            context.delete(old)
            (held, slots.bufferTextures[position]) = (nil, nil)
        }
        let texture = try held?.texture ?? context.makeTexture(.rgba32Uint, width: width, height: rowCount)
        slots.bufferTextures[position] = (texture, contents)

        // Going through a second store pads the last row and aligns the first, without a trip to the CPU.
        let staging = DataStore()
        defer { staging.delete() }
        staging.allocate(rowCount * width * 16)
        staging.copy(from: context.store(for: bound), offset: bound.offset, count: bound.length, to: 0)
        context.state.edit(texture)
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER.gl, staging.name)
        glTexSubImage2D(
            GL_TEXTURE_2D.gl, 0, 0, 0, GLsizei(width), GLsizei(rowCount), GL_RGBA_INTEGER.gl, GL_UNSIGNED_INT.gl, nil)
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER.gl, 0)
        return texture
    }

    private mutating func bind(_ used: TranslatedShader.SampledTexture, unit: Int, _ arguments: ArgumentTable) throws {
        let object: TextureObject?
        switch used.source {
        case .texture(let index): object = try arguments.textures[index].map(context.object(for:))
        case .colorAttachment(let index):
            guard let surface = target?.color(index), surface.texture.textureType == .type2D, surface.part.level == 0
            else {
                throw SheenError(
                    "the fragment function reads color(\(index)), which must be the first level of a type2D texture")
            }
            object = try context.snapshot(of: context.object(for: surface.texture))
        }
        guard let object else { return }
        let description = arguments.description(of: used.sampler)
        if object.shape.pixelFormat == .depth16Unorm, !used.comparesDepth, description?.magFilter == .linear {
            shortfall = SheenError(
                "OpenGL ES filters a depth16Unorm texture only in sample_compare, so its nearest texel is taken")
        }
        let sampler = context.sampler(description, comparesDepth: used.comparesDepth, for: object.shape.layout)
        context.state.bind(object, sampler: sampler, unit: unit)
    }

    private mutating func bind(_ image: TranslatedShader.Image, _ arguments: ArgumentTable) throws {
        guard let texture = arguments.textures[image.textureIndex] else { return }
        let object = try context.object(for: texture)
        let isLayered = object.isLayered || texture.shape.isCube
        let access = image.access == .readWrite ? GL_READ_WRITE : image.access == .read ? GL_READ_ONLY : GL_WRITE_ONLY
        glBindImageTexture(
            GLuint(image.binding), object.name, 0, isLayered.gl, 0, access.gl, texture.shape.layout.internalFormat.gl)
        hasWrites = true
        if texture.backing != nil { writtenTextures.append(texture) }
    }

    private func setSystemValues(of stage: ProgramStage, _ slots: ProgramObject.Stage, _ arguments: ArgumentTable) {
        for (position, value) in stage.shader.systemValues.enumerated() {
            let location: GLint = slots.systemLocations[position]
            func set(_ number: Int?) {
                let word = UInt32(truncatingIfNeeded: number ?? 0)
                if context.state.changes(&slots.systemValues[position], to: [word, 0, 0]) {
                    glUniform1ui(location, word)
                }
            }
            func set(size: SIMD3<Int>?) {
                let words = SIMD3<UInt32>(clamping: size ?? .zero)
                guard context.state.changes(&slots.systemValues[position], to: words) else { return }
                glUniform3ui(location, words.x, words.y, words.z)
            }
            switch value.meaning {
            case .bufferLength(let index): set(arguments.buffers[index]?.length)
            case .levelCount(let index): set(arguments.textures[index]?.mipmapLevelCount)
            case .baseVertex: set(call?.baseVertex)
            case .baseInstance: set(call?.baseInstance)
            case .firstInstance: set(call.map { $0.baseInstance + $0.skippedInstances })
            case .viewportCorrection:
                let bits = unsafeBitCast(viewportCorrection ?? .zero, to: SIMD4<UInt32>.self)
                glUniform4ui(location, bits.x, bits.y, bits.z, bits.w)
            case .gridSize: set(size: grid?.threads.vector)
            case .threadgroupCount: set(size: grid?.threadgroups.vector)
            case .firstThread: set(size: firstThread)
            }
        }
    }
}
