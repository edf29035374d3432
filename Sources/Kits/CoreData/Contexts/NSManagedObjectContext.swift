import Combine
import SheenStore

/// The queue that a context's work runs on.
public enum NSManagedObjectContextConcurrencyType: UInt, Sendable {
    case privateQueueConcurrencyType = 1
    case mainQueueConcurrencyType = 2
}

/// Fetches managed objects, tracks their changes, and saves them. Other threads reach it through `perform`.
open class NSManagedObjectContext: NSObject, @unchecked Sendable {
    /// The queue that a context's work runs on, by its shorter names.
    public struct ConcurrencyType: RawRepresentable, Hashable, Sendable {
        public var rawValue: NSManagedObjectContextConcurrencyType

        public init(rawValue: NSManagedObjectContextConcurrencyType) {
            self.rawValue = rawValue
        }

        public static let privateQueue: Self = Self(rawValue: .privateQueueConcurrencyType)
        public static let mainQueue: Self = Self(rawValue: .mainQueueConcurrencyType)
    }

    public let concurrencyType: NSManagedObjectContextConcurrencyType
    public let userInfo: NSMutableDictionary = NSMutableDictionary()
    // A store's history names these.
    public var name: String? {
        didSet { objects.author.context = name }
    }
    public var transactionAuthor: String? {
        didSet { objects.author.name = transactionAuthor }
    }
    /// Has no meaning on Linux: attributes are read with their object, so none is out of reach later.
    public var shouldDeleteInaccessibleFaults: Bool = true
    /// Has no meaning on Linux: rows are not cached between contexts.
    public var stalenessInterval: TimeInterval = -1

    let objects: ObjectContext = ObjectContext(source: StoreGroup())
    let queue: DispatchQueue
    let queueMarker: DispatchSpecificKey<Bool> = DispatchSpecificKey()
    /// Sends what has changed, after each time that changes are processed.
    let didProcess: PassthroughSubject<Set<NSManagedObject>, Never> = PassthroughSubject()
    private var ownCoordinator: NSPersistentStoreCoordinator?
    private var storesSubscription: AnyCancellable?

    /// A context with no coordinator or parent yet.
    public init(concurrencyType: NSManagedObjectContextConcurrencyType) {
        self.concurrencyType = concurrencyType
        queue = concurrencyType == .mainQueueConcurrencyType ? .main : DispatchQueue(label: "NSManagedObjectContext")
        super.init()
        objects.owner = self
        objects.mergeRule = .fail
        objects.refreshesOnFetch = false
        objects.didProcess = { [weak self] in self?.announce($0) }
        if concurrencyType == .mainQueueConcurrencyType {
            objects.onFirstChange = { [weak self] in self?.perform {} }
        } else {
            queue.setSpecific(key: queueMarker, value: true)
        }
    }

    public convenience init(_ type: ConcurrencyType) { self.init(concurrencyType: type.rawValue) }

    public override convenience init() { self.init(.mainQueue) }

    /// What it, or its topmost parent, saves to.
    public var persistentStoreCoordinator: NSPersistentStoreCoordinator? {
        get { parent?.persistentStoreCoordinator ?? ownCoordinator }
        set {
            ownCoordinator = newValue
            connect()
        }
    }

    /// The context that it fetches from and saves to, in the place of a store.
    public var parent: NSManagedObjectContext? {
        didSet { connect() }
    }

    /// Whether it takes in what other contexts save to its coordinator or its parent.
    public var automaticallyMergesChangesFromParent: Bool = false {
        didSet { connect() }
    }

    /// An ``NSMergePolicy``. By default a conflict makes the save fail.
    public var mergePolicy: Any = NSMergePolicy.error {
        didSet {
            objects.mergeRule =
                (mergePolicy as? NSMergePolicy)?.mergeType.rule ?? (mergePolicy as? NSMergePolicyType)?.rule ?? .fail
        }
    }

    /// Is told how to reverse the changes that are made on the main thread.
    public var undoManager: UndoManager? {
        didSet { objects.sendUndoing(to: undoManager) }
    }

    /// Whether there is something to save.
    public var hasChanges: Bool { objects.hasChanges }

    /// What the next save will add.
    public var insertedObjects: Set<NSManagedObject> { changedObjects.filter(\.isInserted) }

    /// What the next save will update.
    public var updatedObjects: Set<NSManagedObject> { changedObjects.filter(\.isUpdated) }

    /// What the next save will remove.
    public var deletedObjects: Set<NSManagedObject> { changedObjects.filter(\.isDeleted) }

    /// All of its objects that are in memory.
    public var registeredObjects: Set<NSManagedObject> { Set(objects.registeredInstances.managedObjects) }

    /// Adds an object, and those that its relationships lead to.
    public func insert(_ object: NSManagedObject) {
        let isNew: Bool = object.record.context == nil && object.record.savedValues.isEmpty
        objects.insert(object.record)
        if isNew { object.awakeFromInsert() }
    }

    /// Removes an object at the next save. Its delete rules are followed when changes are next processed.
    public func delete(_ object: NSManagedObject) { objects.delete(object.record) }

    /// Writes all the changes, or throws and writes none. Once it has returned they are on the disk, or in its parent.
    open func save() throws {
        processPendingChanges()
        guard hasChanges else { return }
        NotificationCenter.default.post(name: Self.willSaveObjectsNotification, object: self)
        var prepared: Set<NSManagedObject> = []
        // One object's `willSave` may change another.
        while case let waiting = changedObjects.subtracting(prepared), !waiting.isEmpty {
            prepared.formUnion(waiting)
            for object in waiting { object.willSave() }
            processPendingChanges()
        }
        try withCoreDataErrors(deriveAttributes)
        for object in objects.changedInstances.managedObjects {
            try object.isDeleted
                ? object.validateForDelete()
                : object.isInserted ? object.validateForInsert() : object.validateForUpdate()
        }
        let (changes, instances) = try withCoreDataErrors(in: objects, objects.save)
        for object in instances.managedObjects { object.didSave() }
        processPendingChanges()
        announceSave(of: changes, instances)
    }

    /// Discards all that has not been saved.
    public func rollback() { objects.rollback() }

    /// The same, and lets go of every object.
    public func reset() { objects.reset() }

    /// Has its undo manager undo.
    @MainActor @preconcurrency public func undo() { undoManager?.undo() }

    /// Has its undo manager redo.
    @MainActor @preconcurrency public func redo() { undoManager?.redo() }

    /// Follows delete rules, and tells observers what has changed. It is called after each event and each `perform`.
    public func processPendingChanges() { objects.processPendingChanges() }

    /// Reads an object again. Unless `mergeChanges` is set, the changes to its attributes are discarded.
    public func refresh(_ object: NSManagedObject, mergeChanges: Bool) {
        objects.refresh(object.record, keepingChanges: mergeChanges)
    }

    /// Reads every object again, keeping their changes.
    public func refreshAllObjects() { for object in registeredObjects { refresh(object, mergeChanges: true) } }

    /// Identifiers never change, so this only checks that the objects have a store.
    public func obtainPermanentIDs(for objects: [NSManagedObject]) throws {
        try withCoreDataErrors {
            for object in objects { _ = try persistentStoreCoordinator?.stores.store(for: object.record.entity) }
        }
    }

    /// Has no meaning on Linux: each fetch sees the latest save.
    public func setQueryGenerationFrom(_ generation: NSQueryGenerationToken?) throws {}

    var model: NSManagedObjectModel? { persistentStoreCoordinator?.managedObjectModel }

    private var changedObjects: Set<NSManagedObject> { Set(objects.changedInstances.managedObjects) }

    private func connect() {
        objects.source = parent?.objects ?? ownCoordinator?.stores ?? StoreGroup()
        storesSubscription = ownCoordinator?.stores.didChangeStores.sink { [weak self] in
            self?.perform {
                for entity in self?.model?.entities.compactMap(\.stored) ?? [] {
                    self?.objects.didChange.send((entity, nil))
                }
            }
        }
        guard automaticallyMergesChangesFromParent else { return objects.stopFollowingSource() }
        objects.followSource { [weak self] merge in self?.perform(merge) }
    }
}

/// Names the state of the stores that a context reads.
public final class NSQueryGenerationToken: NSObject, Sendable {
    /// The latest, which is the only one there is.
    public static let current: NSQueryGenerationToken = NSQueryGenerationToken()
}

extension [Instance] {
    var managedObjects: [NSManagedObject] { compactMap { $0.object as? NSManagedObject } }
}
