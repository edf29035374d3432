import SheenViews
import Synchronization

/// Tells a tool which objects' `@MirrorUI` properties the main thread reads.
package enum MirrorUIReads {
    private static let isObserved: Atomic<Bool> = Atomic(false)
    @MainActor private static var observer: (AnyObject) -> Void = { _ in }

    @MainActor package static func observe(_ action: @escaping (AnyObject) -> Void) {
        observer = action
        isObserved.store(true, ordering: .relaxed)
    }

    static func note(_ object: AnyObject) {
        guard isObserved.load(ordering: .relaxed), MainThread.isCurrent else { return }
        let handed = HandedOver(object)
        MainThread.assume { observer(handed.value) }
    }
}
