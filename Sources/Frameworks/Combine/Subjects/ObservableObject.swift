/// An object that announces its changes just before they happen.
public protocol ObservableObject: AnyObject {
    /// The type of ``objectWillChange``.
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    /// Sends before the object changes.
    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    /// Sends before any of the object's `@Published` properties changes.
    public var objectWillChange: ObservableObjectPublisher { SynthesizedPublishers.publisher(for: self) }
}

/// The usual publisher of an ``ObservableObject``.
public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private let broadcaster: Broadcaster<Void, Never> = Broadcaster()

    /// Creates a publisher with no subscribers.
    public init() {}

    /// Announces a change.
    public func send() { broadcaster.send(()) }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
        broadcaster.add(Outlet(subscriber))
    }
}

/// The publishers of objects that declare none. A protocol cannot add storage, so they are kept on the side.
enum SynthesizedPublishers {
    private struct Entry {
        /// Tells a live entry from one whose object's address has been reused.
        weak var owner: AnyObject?
        let publisher: ObservableObjectPublisher
    }

    private struct Table {
        var entries: [ObjectIdentifier: Entry] = [:]
        var sweepCount: Int = 16
    }

    private static let table: Locked<Table> = Locked(Table())

    static func existingPublisher(for object: AnyObject) -> ObservableObjectPublisher? {
        let entry: Entry? = table.withLock { $0.entries[ObjectIdentifier(object)] }
        return entry?.owner === object ? entry?.publisher : nil
    }

    static func publisher(for object: AnyObject) -> ObservableObjectPublisher {
        if let publisher = existingPublisher(for: object) { return publisher }
        sweepIfDue()
        let key = ObjectIdentifier(object)
        let (entry, _): (Entry, replaced: Entry?) = table.withLock {
            if let entry = $0.entries[key], entry.owner != nil { return (entry, nil) }
            let entry = Entry(owner: object, publisher: ObservableObjectPublisher())
            return (entry, $0.entries.updateValue(entry, forKey: key))
        }
        return entry.publisher
    }

    /// Forgets dead objects each time that the table has doubled. Owners are loaded outside the lock, because the load
    /// may turn out to hold the last reference.
    private static func sweepIfDue() {
        let entries: [ObjectIdentifier: Entry] = table.withLock { $0.entries.count < $0.sweepCount ? [:] : $0.entries }
        guard !entries.isEmpty else { return }
        let dead: [ObjectIdentifier: Entry] = entries.filter { $0.value.owner == nil }
        table.withLock { table in
            for (key, entry) in dead where table.entries[key]?.publisher === entry.publisher {
                table.entries[key] = nil
            }
            table.sweepCount = table.entries.count * 2 + 16
        }
    }
}
