import SheenSupport

/// How far a command buffer has got.
public enum MTLCommandBufferStatus: UInt, Sendable {
    case notEnqueued, enqueued, committed, scheduled, completed, error
}

/// A closure that hears of a command buffer's progress, on a thread of Sheen's.
public typealias MTLCommandBufferHandler = @Sendable (any MTLCommandBuffer) -> Void
/// A closure that hears that a drawable has been shown.
public typealias MTLDrawablePresentedHandler = @Sendable (any MTLDrawable) -> Void

/// Runs command buffers in order.
public protocol MTLCommandQueue: _MetalObject, Sendable {
    /// The device that made it.
    var device: any MTLDevice { get }
    /// A name for debugging.
    var label: String? { get set }
    /// Makes an empty command buffer.
    func makeCommandBuffer() -> (any MTLCommandBuffer)?
}

extension MTLCommandQueue {
    /// Makes an empty command buffer, which keeps its resources alive all the same.
    public func makeCommandBufferWithUnretainedReferences() -> (any MTLCommandBuffer)? { makeCommandBuffer() }
}

/// Work for the GPU. A command that is misused is left out, and ``error`` says why.
public protocol MTLCommandBuffer: _MetalObject, Sendable {
    /// The device that runs it.
    var device: any MTLDevice { get }
    /// The queue that made it.
    var commandQueue: any MTLCommandQueue { get }
    /// A name for debugging.
    var label: String? { get set }
    /// How far it has got.
    var status: MTLCommandBufferStatus { get }
    /// The first thing that went wrong.
    var error: (any Error)? { get }
    /// When its commands began to reach the driver, in seconds of system uptime.
    var gpuStartTime: TimeInterval { get }
    /// When the driver was seen to have finished, in seconds of system uptime.
    var gpuEndTime: TimeInterval { get }
    /// Starts a pass that draws.
    func makeRenderCommandEncoder(descriptor: MTLRenderPassDescriptor) -> (any MTLRenderCommandEncoder)?
    /// Starts a pass that runs kernels.
    func makeComputeCommandEncoder() -> (any MTLComputeCommandEncoder)?
    /// Starts a pass that copies.
    func makeBlitCommandEncoder() -> (any MTLBlitCommandEncoder)?
    /// Raises an event to `value` once the passes so far have run.
    func encodeSignalEvent(_ event: any MTLEvent, value: UInt64)
    /// Holds up the passes that follow, and the rest of the queue, until an event has reached `value`.
    func encodeWaitForEvent(_ event: any MTLEvent, value: UInt64)
    /// Reserves its place in the queue.
    func enqueue()
    /// Sends it to the GPU.
    func commit()
    /// Shows a drawable after these commands.
    func present(_ drawable: any MTLDrawable)
    /// Shows a drawable after these commands, and no sooner than a time of `CACurrentMediaTime()`.
    func present(_ drawable: any MTLDrawable, atTime presentationTime: TimeInterval)
    /// Shows a drawable after these commands, once the one before it has been on the screen for some seconds.
    func present(_ drawable: any MTLDrawable, afterMinimumDuration duration: TimeInterval)
    /// Calls `block` once the driver has the commands.
    @preconcurrency func addScheduledHandler(_ block: @escaping MTLCommandBufferHandler)
    /// Calls `block` once the commands have run.
    @preconcurrency func addCompletedHandler(_ block: @escaping MTLCommandBufferHandler)
    /// Blocks until the driver has the commands.
    func waitUntilScheduled()
    /// Blocks until the commands and their handlers have run. Before `enqueue()` or `commit()` it only warns.
    func waitUntilCompleted()
    /// Suspends until the commands and their handlers have run.
    func completed() async
    /// Opens a named group of commands, which error messages mention.
    func pushDebugGroup(_ string: String)
    /// Closes the latest group.
    func popDebugGroup()
}

extension MTLCommandBuffer {
    /// Starts a pass that runs kernels, one after another.
    public func makeComputeCommandEncoder(dispatchType: MTLDispatchType) -> (any MTLComputeCommandEncoder)? {
        makeComputeCommandEncoder()
    }
}

/// Something that can be drawn into and then shown.
public protocol MTLDrawable: _MetalObject {
    /// A number that grows with each drawable of a view.
    var drawableID: Int { get }
    /// When it was shown, by `CACurrentMediaTime()`. It is 0 until then, and for one that was dropped.
    var presentedTime: TimeInterval { get }
    /// Shows it after the work that has been committed.
    func present()
    /// Shows it no sooner than a time of `CACurrentMediaTime()`.
    func present(at presentationTime: TimeInterval)
    /// Shows it once the one before it has been on the screen for some seconds.
    func present(afterMinimumDuration duration: TimeInterval)
    /// Calls `block` once it has been shown.
    @preconcurrency func addPresentedHandler(_ block: @escaping MTLDrawablePresentedHandler)
}

/// Why a command buffer did not run in full.
public struct MTLCommandBufferError: LocalizedError, CustomStringConvertible {
    /// The kinds of failure.
    public enum Code: UInt, Sendable {
        case `internal` = 1
        case timeout
        case outOfMemory = 8
        case invalidResource
    }

    /// The kind of failure.
    public let code: Code
    /// The reason, which names the argument at fault.
    public let description: String
    /// The same as ``description``.
    public var errorDescription: String? { description }

    init(_ code: Code, _ description: String) { (self.code, self.description) = (code, description) }
}

/// Writes one pass of a command buffer, from one thread at a time.
public protocol MTLCommandEncoder: _MetalObject {
    /// The device that runs the pass.
    var device: any MTLDevice { get }
    /// A name that error messages mention.
    var label: String? { get set }
    /// Ends the pass.
    func endEncoding()
    /// Opens a named group of commands, which error messages mention.
    func pushDebugGroup(_ string: String)
    /// Closes the latest group.
    func popDebugGroup()
}
