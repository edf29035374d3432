import Foundation
import Synchronization

/// The bridge from SwiftUI's nonisolated API, such as `State` and `Layout`, to the main-actor graph.
package enum MainThread {
    /// Under `dispatchMain` the main queue has no thread of its own, so it is marked as well.
    private static let queueMarker: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    /// Remembered, because Foundation makes two system calls to find out.
    private static let knownThread: Atomic<UInt> = Atomic(0)

    package static var isCurrent: Bool {
        let thread = UInt(pthread_self())
        if thread == knownThread.load(ordering: .relaxed) { return true }
        guard Thread.isMainThread else { return DispatchQueue.getSpecific(key: queueMarker) == true }
        knownThread.store(thread, ordering: .relaxed)
        return true
    }

    /// Runs `work` in place. Only for code that the graph itself has called, or after checking ``isCurrent``:
    /// layout makes too many of these calls to afford `MainActor.assumeIsolated`.
    @inline(__always)
    package static func assume<Result>(_ work: @MainActor () -> Result) -> Result {
        withoutActuallyEscaping(work) { unsafeBitCast($0, to: (() -> Result).self)() }
    }

    /// Runs `work` now on the main thread, and from any other as soon as the main queue is free.
    package static func run(_ work: @escaping @MainActor () -> Void) {
        if isCurrent { assume(work) } else { DispatchQueue.main.async(execute: work) }
    }
}

/// Hands a value to the main actor. SwiftUI lets any value be state, and any thread write it.
package struct HandedOver<Value>: Sendable {
    package nonisolated(unsafe) var value: Value

    package init(_ value: Value) {
        self.value = value
    }
}
