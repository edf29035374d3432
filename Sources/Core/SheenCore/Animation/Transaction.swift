import Foundation
import SheenSupport

/// Names a value that a transaction carries.
public protocol TransactionKey {
    associatedtype Value
    /// The value in a transaction that sets none.
    static var defaultValue: Value { get }
}

/// The moment at which an animation counts as complete.
public struct AnimationCompletionCriteria: Hashable, Sendable {
    fileprivate let waitsForRest: Bool

    /// When it seems over, although a spring may still move a little.
    public static let logicallyComplete: AnimationCompletionCriteria = AnimationCompletionCriteria(waitsForRest: false)
    /// When it is at rest.
    public static let removed: AnimationCompletionCriteria = AnimationCompletionCriteria(waitsForRest: true)
}

/// The context of a state change: above all, its animation.
public struct Transaction {
    /// An action that runs once, however many passes its transaction takes part in.
    final class Completion {
        private let criteria: AnimationCompletionCriteria
        private var action: (() -> Void)?
        /// Whether a graph has taken on running it.
        var isClaimed: Bool = false

        init(criteria: AnimationCompletionCriteria, action: @escaping () -> Void) {
            self.criteria = criteria
            self.action = action
        }

        @MainActor func schedule(on clock: FrameClock, after animation: Animation?) {
            let delay = criteria.waitsForRest ? animation?.duration : animation?.perceivedDuration
            clock.after(delay ?? 0, run)
        }

        func run() {
            let pending = action.take()
            pending?()
        }
    }

    public var animation: Animation?
    /// Whether `animation(_:value:)` modifiers leave the transaction alone.
    public var disablesAnimations: Bool = false
    /// Whether the change is one of a series, such as a drag makes.
    public var isContinuous: Bool = false
    /// Whether a spring that follows this change starts at its speed. A gesture's changes are tracked by themselves.
    public var tracksVelocity: Bool = false
    private(set) var completions: [Completion] = []
    private var values: [ObjectIdentifier: Any] = [:]

    /// A transaction with no animation.
    public init() {}

    /// A transaction with an animation.
    public init(animation: Animation?) {
        self.animation = animation
    }

    /// The value of a key of your own.
    public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = .some(newValue) }
    }

    /// Calls `completion` when the transaction's animation is complete.
    public mutating func addAnimationCompletion(
        criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
    ) {
        completions.append(Completion(criteria: criteria, action: completion))
    }

    var isPlain: Bool { merges(with: Transaction()) }

    /// Whether changes made under the two can share a pass.
    func merges(with other: Transaction) -> Bool {
        animation == other.animation && disablesAnimations == other.disablesAnimations
            && isContinuous == other.isContinuous && values.isEmpty && other.values.isEmpty
            && completions.elementsEqual(other.completions, by: ===)
    }

    /// The transaction of the innermost `withTransaction` on this thread. A task started there does not inherit it.
    package static var current: Transaction {
        get { Thread.current.threadDictionary[threadKey] as? Transaction ?? Transaction() }
        set { Thread.current.threadDictionary[threadKey] = newValue }
    }

    private static let threadKey: String = "SheenTransaction"
}

/// Makes the state changes of `body` under a transaction.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    let outer = Transaction.current
    let isBoundary: Bool = MainThread.isCurrent && !transaction.merges(with: outer)
    if isBoundary { MainThread.assume { Graph.applyObjectChanges() } }
    Transaction.current = transaction
    defer {
        Transaction.current = outer
        if isBoundary { MainThread.assume { Graph.applyObjectChanges() } }
        if outer.completions.isEmpty { completeIfUnused(transaction) }
    }
    return try body()
}

/// Makes the state changes of `body` under the current transaction, with one value changed.
public func withTransaction<Result, Value>(
    _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
    var transaction = Transaction.current
    transaction[keyPath: keyPath] = value
    return try withTransaction(transaction, body)
}

/// Animates the state changes that `body` makes.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try withTransaction(Transaction(animation: animation), body)
}

/// Animates the state changes that `body` makes, and calls `completion` when the animation is complete.
public func withAnimation<Result>(
    _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    var transaction = Transaction(animation: animation)
    transaction.addAnimationCompletion(criteria: completionCriteria, completion)
    return try withTransaction(transaction, body)
}

/// A transaction that changed nothing reaches no graph, and is complete at once.
private func completeIfUnused(_ transaction: Transaction) {
    guard !transaction.completions.isEmpty else { return }
    let completions = HandedOver(transaction.completions)
    DispatchQueue.main.async {
        for completion in completions.value where !completion.isClaimed { completion.run() }
    }
}
