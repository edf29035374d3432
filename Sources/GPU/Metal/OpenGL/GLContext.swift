internal import CLoopLimiter
internal import COpenGLES
import MetalCompiler

/// A device's OpenGL objects and state. It exists only on the ``GLThread``, which lends it to each job.
final class GLContext {
    let session: EGLSession
    let capabilities: Capabilities
    let state: GLState
    let programCache: ProgramCache
    /// Whether the attempt was made. Only ``Device/capsLoops`` tells whether it held.
    let hasLiftedLoopCap: Bool
    let resets: ResetWatch
    let loopReports: LoopReports = LoopReports()
    let rotatedIndices: RotatedIndices = RotatedIndices()
    var statistics: DeviceStatistics = DeviceStatistics()

    // Objects are made when they are first used, under the id of their owner, whose deinit deletes them.
    var buffers: [Int: BufferObject] = [:]
    var textures: [Int: TextureObject] = [:]
    var programs: [Int: ProgramObject] = [:]
    var presenters: [Int: any Presenter] = [:]
    var framebuffers: [[FramebufferImage]: GLuint] = [:]
    var samplers: [SamplerKey: GLuint] = [:]
    var plan: DrawPlan?

    /// Counts command buffers. A buffer's memory is compared with its copy once in each.
    private(set) var epoch: Int = 0
    /// The buffers that shaders have written in this command buffer.
    var writtenBuffers: [Int: Buffer] = [:]
    /// The current pass's `setBytes` data.
    let inlineBytes: DataStore = DataStore()
    var inlineVersion: Int = 0
    private var unfinished: [(fence: GLsync?, report: () -> Void)] = []

    init(_ session: EGLSession, for request: DeviceRequest = DeviceRequest()) {
        (self.session, self.programCache) = (session, request.programCache)
        capabilities = Capabilities(request)
        state = GLState(capabilities)
        resets = ResetWatch(capabilities, onReset: request.onReset)
        hasLiftedLoopCap = capabilities.isSoftware && !request.keepsDriversLoopCap && sheen_lift_loop_limiter()
        if capabilities.isSoftware { Self.keepFreedMemory() }
    }

    /// llvmpipe allocates each frame's commands afresh. Left to itself, glibc hands that memory back to the kernel
    /// after every frame, and faulting it in again costs more than the draw calls do. Larger blocks, such as photos,
    /// would leave holes in the heap.
    private static func keepFreedMemory() {
        mallopt(M_MMAP_THRESHOLD, 1 << 20)
        mallopt(M_TRIM_THRESHOLD, 16 << 20)
    }

    var currentStatistics: DeviceStatistics {
        var counts = statistics
        (counts.textures, counts.buffers, counts.programs) = (textures.count, buffers.count, programs.count)
        (counts.framebuffers, counts.stateChanges) = (framebuffers.count, state.changeCount)
        counts.computedDraws = plan?.tally ?? 0
        return counts
    }

    /// Runs a command buffer. A command or a pass that fails does not stop the next.
    func run(_ passes: [Pass], onFailure fail: (any Error) -> Void) {
        epoch += 1
        rotatedIndices.deleteUnused(in: self)
        for pass in passes {
            do {
                try run(pass, onFailure: fail)
                try checkDriver(after: "a pass")
            } catch {
                fail(error)
            }
        }
        for buffer in exchange(&writtenBuffers, with: [:]).values where buffer.storageMode != .private {
            buffers[buffer.id]?.download(to: buffer)
        }
    }

    /// Throws, and clears, the driver's error.
    func checkDriver(after action: @autoclosure () -> String) throws {
        let code = glGetError()
        guard code != GL_NO_ERROR else { return }
        if code == GL_CONTEXT_LOST { throw resets.noteReset() }
        if code == GL_OUT_OF_MEMORY {
            throw MTLCommandBufferError(.outOfMemory, "the device has no memory for \(action())")
        }
        throw MTLCommandBufferError(
            .internal, "\(capabilities.renderer) refused \(action()) (OpenGL error 0x\(String(code, radix: 16)))")
    }

    // MARK: Completion

    var hasUnfinishedWork: Bool { !unfinished.isEmpty }

    /// Calls `report` once the GPU has run all that it has been given so far.
    func whenFinished(_ report: @escaping () -> Void) {
        unfinished.append((glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE.gl, 0), report))
        glFlush()
    }

    /// With `waiting`, gives the oldest work up to a millisecond to finish.
    func reportFinishedWork(waiting: Bool) {
        var timeout: GLuint64 = waiting ? 1_000_000 : 0
        while let oldest = unfinished.first, glClientWaitSync(oldest.fence, 0, timeout) != GL_TIMEOUT_EXPIRED {
            glDeleteSync(oldest.fence)
            unfinished.removeFirst().report()
            timeout = 0
        }
    }

    func finish() {
        glFinish()
        reportFinishedWork(waiting: false)
    }
}
