/// A property of a class that publishes each new value just before it is stored.
@propertyWrapper public struct Published<Value> {
    /// Sends the property's value, and then each new one.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let storage: Storage

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
            storage.broadcaster.add(Outlet(subscriber))
        }
    }

    fileprivate final class Storage {
        struct Links {
            weak var owner: AnyObject?
            var assignments: [CombineIdentifier: AnyCancellable] = [:]
        }

        let value: Locked<Value>
        let broadcaster: Broadcaster<Value, Never>
        let links: Locked<Links> = Locked(Links())

        init(_ initial: Value) { (value, broadcaster) = (Locked(initial), Broadcaster(current: .some(initial))) }

        func set(_ newValue: Value, in owner: AnyObject?) {
            owner.flatMap(SynthesizedPublishers.existingPublisher)?.send()
            broadcaster.send(newValue)
            value.exchange(newValue)
        }
    }

    private let storage: Storage

    /// Creates the property with its first value.
    public init(wrappedValue: Value) { storage = Storage(wrappedValue) }

    /// Creates the property with its first value.
    public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

    /// The value, which is reached through the object that holds it.
    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { storage.value.value }
        set { storage.set(newValue, in: nil) }
    }

    /// The publisher, reached with `$`. It can be set only so that `assign(to:)` may take it `inout`.
    public var projectedValue: Publisher {
        mutating get { Publisher(storage: storage) }
        set { _ = newValue }
    }

    /// The compiler's way to the value.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage path: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Value {
        get { owner[keyPath: path].storage.value.value }
        set { owner[keyPath: path].storage.set(newValue, in: owner) }
    }

    /// The compiler's way to the publisher.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, projected _: ReferenceWritableKeyPath<Owner, Publisher>,
        storage path: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Publisher {
        get {
            let storage: Storage = owner[keyPath: path].storage
            storage.links.withLock { $0.owner = owner }
            return Publisher(storage: storage)
        }
        set { _ = newValue }
    }
}

extension Publisher where Failure == Never {
    /// Writes each value to a `@Published` property, until the values end or that property goes away.
    public func assign(to published: inout Published<Output>.Publisher) {
        // The entry goes in first, since a publisher may finish before `subscribe` returns.
        let (key, storage) = (CombineIdentifier(), published.storage)
        let sink = Subscribers.Sink<Output, Never> { [weak storage] _ in
            _ = storage?.links.withLock { $0.assignments.removeValue(forKey: key) }
        } receiveValue: { [weak storage] in
            storage?.set($0, in: storage?.links.withLock { $0.owner })
        }
        storage.links.withLock { $0.assignments[key] = AnyCancellable(sink) }
        subscribe(sink)
    }
}

extension Published.Publisher {
    /// How many publishers still write to the property.
    package var assignmentCount: Int { storage.links.withLock { $0.assignments.count } }
}
