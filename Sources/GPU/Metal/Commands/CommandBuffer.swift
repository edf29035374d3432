import SheenSupport
import Synchronization

final class CommandBuffer: MTLCommandBuffer, DeviceObject {
    /// Metal lets a command buffer be committed on another thread than the one that gave it its drawables.
    private struct Presentation: Sendable {
        nonisolated(unsafe) let run: () -> Void
    }

    /// The passes before an event is signalled or waited for.
    private struct Segment: Sendable {
        var passes: [Pass]
        var event: Event
        var value: UInt64
        var waits: Bool
    }

    private struct State {
        var status: MTLCommandBufferStatus = .notEnqueued
        var error: MTLCommandBufferError?
        var segments: [Segment] = []
        /// Those after the last segment.
        var passes: [Pass] = []
        var openEncoders: Int = 0
        var presentations: [Presentation] = []
        var scheduledHandlers: [MTLCommandBufferHandler] = []
        var completedHandlers: [MTLCommandBufferHandler] = []
        var debugGroups: [String] = []
        var startTime: TimeInterval = 0, endTime: TimeInterval = 0

        var isCommitted: Bool { status.rawValue >= MTLCommandBufferStatus.committed.rawValue }
    }

    let identity: Identity
    private let queue: CommandQueue
    private let state: Mutex<State> = Mutex(State())
    private let scheduling: DispatchGroup = DispatchGroup()
    private let completion: DispatchGroup = DispatchGroup()

    init(queue: CommandQueue) {
        (self.queue, identity) = (queue, Identity(queue.owner))
        scheduling.enter()
        completion.enter()
    }

    deinit {
        // One that is dropped after `enqueue()` must not hold up the rest of its queue.
        if status == .enqueued { queue.fill(id, with: []) }
        guard !state.withLock({ $0.isCommitted }) else { return }
        queue.vacancies.signal()
        scheduling.leave()
        completion.leave()
    }

    var commandQueue: any MTLCommandQueue { queue }
    var status: MTLCommandBufferStatus { state.withLock { $0.status } }
    var error: (any Error)? { state.withLock { $0.error } }
    var gpuStartTime: TimeInterval { state.withLock { $0.startTime } }
    var gpuEndTime: TimeInterval { state.withLock { $0.endTime } }

    // MARK: Encoding

    func makeRenderCommandEncoder(descriptor: MTLRenderPassDescriptor) -> (any MTLRenderCommandEncoder)? {
        do {
            var target = try RenderTarget(descriptor, device: owner)
            clearWithKernel(&target)
            return open() ? RenderEncoder(target: target, commandBuffer: self) : nil
        } catch {
            fail(error)
            return nil
        }
    }

    func makeComputeCommandEncoder() -> (any MTLComputeCommandEncoder)? {
        open() ? ComputeEncoder(commandBuffer: self) : nil
    }
    func makeBlitCommandEncoder() -> (any MTLBlitCommandEncoder)? { open() ? BlitEncoder(commandBuffer: self) : nil }

    func present(_ drawable: any MTLDrawable) { add(Presentation { drawable.present() }) }

    func present(_ drawable: any MTLDrawable, atTime presentationTime: TimeInterval) {
        add(Presentation { drawable.present(at: presentationTime) })
    }

    func present(_ drawable: any MTLDrawable, afterMinimumDuration duration: TimeInterval) {
        add(Presentation { drawable.present(afterMinimumDuration: duration) })
    }

    private func add(_ presentation: Presentation) {
        beforeCommit("present") { $0.presentations.append(presentation) }
    }

    func encodeSignalEvent(_ event: any MTLEvent, value: UInt64) { endSegment(at: event, value, waits: false) }

    func encodeWaitForEvent(_ event: any MTLEvent, value: UInt64) { endSegment(at: event, value, waits: true) }

    private func endSegment(at given: any MTLEvent, _ value: UInt64, waits: Bool) {
        guard let event = given as? Event else { return fail(SheenError("the event was not made by a device")) }
        beforeCommit("encoding an event") {
            $0.segments.append(
                Segment(passes: exchange(&$0.passes, with: []), event: event, value: value, waits: waits))
        }
    }

    func addScheduledHandler(_ block: @escaping MTLCommandBufferHandler) {
        beforeCommit("addScheduledHandler") { $0.scheduledHandlers.append(block) }
    }

    func addCompletedHandler(_ block: @escaping MTLCommandBufferHandler) {
        beforeCommit("addCompletedHandler") { $0.completedHandlers.append(block) }
    }

    func pushDebugGroup(_ string: String) { state.withLock { $0.debugGroups.append(string) } }
    func popDebugGroup() { state.withLock { _ = $0.debugGroups.popLast() } }

    func close(_ pass: Pass) {
        beforeCommit("endEncoding") {
            $0.openEncoders -= 1
            $0.passes.append(pass)
        }
    }

    /// Keeps the first error, and warns of each, since few programs look at ``error``.
    func fail(_ error: any Error, in groups: [String] = []) {
        let places = [label].compactMap { $0 } + state.withLock { $0.debugGroups } + groups
        let message = places.isEmpty ? "\(error)" : "\(error) (in \(places.joined(separator: " > ")))"
        let code = (error as? MTLCommandBufferError)?.code ?? (error is MTLLibraryError ? .internal : .invalidResource)
        state.withLock { $0.error = $0.error ?? MTLCommandBufferError(code, message) }
        Log.warnOnce(message)
    }

    private func open() -> Bool { beforeCommit("making an encoder") { $0.openEncoders += 1 } }

    @discardableResult
    private func beforeCommit(_ action: String, _ change: (inout State) -> Void) -> Bool {
        let isAllowed = state.withLock { state in
            if state.isCommitted { return false }
            change(&state)
            return true
        }
        if !isAllowed { Log.warnOnce("\(action): the command buffer has already been committed") }
        return isAllowed
    }

    // MARK: Running

    func enqueue() {
        beforeCommit("enqueue") { state in
            if state.status == .notEnqueued { queue.reserve(id) }
            state.status = .enqueued
        }
    }

    func commit() {
        var presentations: [Presentation] = []
        var segments: [Segment] = []
        var isEncoding = false
        let isFirst = beforeCommit("commit") { state in
            if state.status == .notEnqueued { queue.reserve(id) }
            state.status = .committed
            swap(&presentations, &state.presentations)
            swap(&segments, &state.segments)
            isEncoding = state.openEncoders > 0
        }
        guard isFirst else { return }
        if isEncoding { fail(SheenError("commit: an encoder's endEncoding() has not been called")) }
        let present: @Sendable () -> Void = { [presentations] in
            for presentation in presentations { presentation.run() }
        }
        let isUnderWay: Bool = queue.fill(id, with: segments.flatMap(steps) + [.run { self.finish(in: $0) }])
        if isUnderWay { present() } else { scheduling.notify(queue: owner.handlerQueue, execute: present) }
    }

    private func steps(of segment: Segment) -> [CommandQueue.Step] {
        let work = CommandQueue.Step.run { context in
            self.run(segment.passes, in: context) { if !segment.waits { segment.event.signal(segment.value) } }
        }
        return segment.waits ? [work, .wait(segment.event, segment.value)] : [work]
    }

    func waitUntilScheduled() { wait(for: scheduling) }
    func waitUntilCompleted() { wait(for: completion) }

    func completed() async {
        await withCheckedContinuation { continuation in
            completion.notify(queue: owner.handlerQueue) { continuation.resume() }
        }
    }

    /// One that has been enqueued may yet be committed by another thread.
    private func wait(for group: DispatchGroup) {
        guard status != .notEnqueued else {
            return Log.warnOnce("waiting for a command buffer that has not been committed")
        }
        group.wait()
    }

    /// Calls `then` once the GPU has run `passes`, and what went wrong there is known.
    private func run(_ passes: [Pass], in context: GLContext, then: @escaping () -> Void) {
        state.withLock { if $0.startTime == 0 { $0.startTime = ProcessInfo.processInfo.systemUptime } }
        context.run(passes) { fail($0) }
        let reports: [LoopReports.Report] = context.loopReports.close(on: context.capabilities)
        context.whenFinished { [self, loopReports = context.loopReports, resets = context.resets] in
            if let error = resets.check() { fail(error) }
            for error in loopReports.errors(in: reports) { fail(error) }
            then()
        }
    }

    private func finish(in context: GLContext) {
        defer {
            let handlers = state.withLock { state in
                state.status = .scheduled
                return exchange(&state.scheduledHandlers, with: [])
            }
            call(handlers, thenLeave: scheduling)
        }
        run(state.withLock { exchange(&$0.passes, with: []) }, in: context) { [self] in
            let handlers = state.withLock { state in
                state.status = state.error == nil ? .completed : .error
                state.endTime = ProcessInfo.processInfo.systemUptime
                return exchange(&state.completedHandlers, with: [])
            }
            queue.vacancies.signal()
            call(handlers, thenLeave: completion)
        }
    }

    private func call(_ handlers: [MTLCommandBufferHandler], thenLeave group: DispatchGroup) {
        guard !handlers.isEmpty else { return group.leave() }
        owner.handlerQueue.async {
            for handler in handlers { handler(self) }
            group.leave()
        }
    }
}
