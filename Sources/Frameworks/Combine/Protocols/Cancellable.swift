/// An activity that can be stopped.
public protocol Cancellable {
    /// Stops the activity.
    func cancel()
}

extension Cancellable {
    /// Keeps the activity going for as long as `collection` holds it.
    public func store<C: RangeReplaceableCollection>(in collection: inout C) where C.Element == AnyCancellable {
        collection.append(self as? AnyCancellable ?? AnyCancellable(self))
    }

    /// Keeps the activity going for as long as `set` holds it.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(self as? AnyCancellable ?? AnyCancellable(self)) }
}

/// Runs a closure once, when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
    private let action: Locked<(() -> Void)?>

    /// Creates a token that runs `cancel`.
    public init(_ cancel: @escaping () -> Void) { action = Locked(cancel) }

    /// Creates a token that cancels `canceller`.
    public init<C: Cancellable>(_ canceller: C) { action = Locked(canceller.cancel) }

    deinit { cancel() }

    public func cancel() { action.withLock { $0.take() }?() }

    /// Whether two tokens are the same object.
    public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
