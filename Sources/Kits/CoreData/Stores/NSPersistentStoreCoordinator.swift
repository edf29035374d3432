import Combine
import SheenStorage
import SheenStore

extension Notification.Name {
    /// Posted by a coordinator after each save through it, if a store's options ask for that.
    public static let NSPersistentStoreRemoteChange: Self = Self("NSPersistentStoreRemoteChangeNotification")
}

/// A model, and the stores that its objects are kept in. Its lock lets any thread use it.
open class NSPersistentStoreCoordinator: NSObject, @unchecked Sendable {
    public let managedObjectModel: NSManagedObjectModel
    public var name: String?

    let stores: StoreGroup = StoreGroup()
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var subscription: AnyCancellable?
    private var open: [NSPersistentStore] = [] {
        didSet { stores.stores = open.map(\.store) }
    }

    /// A coordinator with no stores yet.
    public init(managedObjectModel model: NSManagedObjectModel) {
        managedObjectModel = model
        super.init()
        model.prepare()
        subscription = stores.commits.sink { [weak self] _ in self?.announceChange() }
    }

    /// Those that are open.
    public var persistentStores: [NSPersistentStore] { lock.withLock { open } }

    /// The open store with a file.
    public func persistentStore(for url: URL) -> NSPersistentStore? {
        persistentStores.first { $0.url?.path == url.path }
    }

    /// Opens a store. One that is damaged or newer, or cannot be migrated, makes it throw and is left as it was.
    @discardableResult
    public func addPersistentStore(
        ofType storeType: String, configurationName configuration: String?, at storeURL: URL?,
        options: [AnyHashable: Any]? = nil
    ) throws -> NSPersistentStore {
        if let problem = managedObjectModel.problem { throw coreDataError(NSCoreDataError, problem) }
        guard [NSSQLiteStoreType, NSBinaryStoreType, NSInMemoryStoreType].contains(storeType) else {
            throw coreDataError(NSPersistentStoreInvalidTypeError, "there is no kind of store named '\(storeType)'")
        }
        guard let entities = managedObjectModel.entities(forConfigurationName: configuration)?.compactMap(\.stored)
        else {
            throw coreDataError(NSCoreDataError, "the model has no configuration '\(configuration ?? "")'")
        }
        func isSet(_ option: String) -> Bool { Value(options?[option]).isTrue }
        let store: Store = try withCoreDataErrors {
            let place: Store.Location = Self.location(of: storeType == NSInMemoryStoreType ? nil : storeURL)
            let store = try Store(at: place, isReadOnly: isSet(NSReadOnlyPersistentStoreOption))
            let migrates: Bool =
                isSet(NSMigratePersistentStoresAutomaticallyOption) && isSet(NSInferMappingModelAutomaticallyOption)
            if !migrates, let layout = store.header?.layout, layout != Layout(entities) {
                throw StoreError(
                    .newer, "'\(storeURL?.path ?? "")' has another model, and its options do not let it be migrated")
            }
            store.keepsHistory = isSet(NSPersistentHistoryTrackingKey)
            try store.migrate(through: [Store.Step(entities)])
            return store
        }
        let added = NSPersistentStore(
            store, type: storeType, url: storeURL, configuration: configuration, options: options)
        lock.withLock { open.append(added) }
        stores.didChangeStores.send()
        return added
    }

    @discardableResult
    public func addPersistentStore(
        type: NSPersistentStore.StoreType, configuration: String? = nil, at storeURL: URL,
        options: [AnyHashable: Any]? = nil
    ) throws -> NSPersistentStore {
        try addPersistentStore(ofType: type.rawValue, configurationName: configuration, at: storeURL, options: options)
    }

    public func addPersistentStore(
        with description: NSPersistentStoreDescription,
        completionHandler block: @escaping (NSPersistentStoreDescription, (any Error)?) -> Void
    ) {
        nonisolated(unsafe) let work: () -> Void = {
            do {
                try self.addPersistentStore(
                    ofType: description.type, configurationName: description.configuration, at: description.url,
                    options: description.allOptions)
                block(description, nil)
            } catch {
                block(description, error)
            }
        }
        if description.shouldAddStoreAsynchronously { DispatchQueue.global().async { work() } } else { work() }
    }

    /// Closes a store, and leaves its file.
    public func remove(_ store: NSPersistentStore) throws { lock.withLock { open.removeAll { $0 === store } } }

    /// The identifier that has an address; `nil` if it is not one of this model's.
    public func managedObjectID(forURIRepresentation url: URL) -> NSManagedObjectID? {
        let parts: [String] = url.pathComponents.suffix(2)
        guard url.scheme == "x-coredata", parts.count == 2,
            let entity = managedObjectModel.entity(named: parts[0])?.stored,
            let key = Int64(parts[1].dropFirst())
        else { return nil }
        return managedObjectID(ObjectID(entity: entity, key: key))
    }

    /// Runs `block` while no other thread adds or removes a store.
    public func performAndWait<T>(_ block: () throws -> T) rethrows -> T { try lock.withLock(block) }

    func managedObjectID(_ id: ObjectID) -> NSManagedObjectID? {
        managedObjectModel.entity(named: id.entity.name).map { NSManagedObjectID(id, entity: $0, coordinator: self) }
    }

    /// Snapshots and tests leave the app's own stores alone, as they do its settings.
    static func location(of url: URL?) -> Store.Location {
        guard let url, !url.path.hasPrefix("/dev/null") else { return .memory(name: UUID().uuidString) }
        let staysInMemory: Bool =
            Persistence.isMemoryOnly && url.path.hasPrefix(URL.applicationSupportDirectory.path + "/")
        return staysInMemory ? .memory(name: url.path) : .file(url.path)
    }

    private func announceChange() {
        let isWanted: Bool = persistentStores.contains {
            Value($0.options?[NSPersistentStoreRemoteChangeNotificationPostOptionKey]).isTrue
        }
        if isWanted { NotificationCenter.default.post(name: .NSPersistentStoreRemoteChange, object: self) }
    }
}
