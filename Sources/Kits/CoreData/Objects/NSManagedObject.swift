import Combine
import SheenStore
import SheenSupport

/// An object of an entity. Its `@NSManaged` properties are saved with its context.
open nonisolated class NSManagedObject: NSObject, ObservableObject {
    /// Its entity.
    public let entity: NSEntityDescription
    /// Sends before any of its properties changes.
    public let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()

    var ownRecord: Record?
    private var ownID: NSManagedObjectID?

    /// An object with its entity's default values. With no context it can be inserted later.
    public init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
        // The entity may be from another copy of the model.
        self.entity = context?.model?.entity(named: entity.name ?? "") ?? entity
        super.init()
        context?.insert(self)
    }

    /// An object of the entity that has this class, in the context's model.
    public convenience init(context: NSManagedObjectContext) {
        self.init(entity: context.model?.entity(of: Self.self) ?? Self.entity(), insertInto: context)
    }

    /// An object with no context.
    public override convenience init() { self.init(entity: Self.entity(), insertInto: nil) }

    /// A required initialiser is the only way to make an object from its class. Subclasses inherit this one.
    public required convenience init(_entity entity: NSEntityDescription, context: NSManagedObjectContext?) {
        self.init(entity: entity, insertInto: context)
    }

    /// The entity that has this class. Before any model is in use, it has only the class's name.
    open class func entity() -> NSEntityDescription {
        if let known = NSManagedObjectModel.latestEntity(of: self) { return known }
        let standIn = NSEntityDescription()
        standIn.name = "\(self)"
        standIn.managedObjectClassName = standIn.name
        return standIn
    }

    /// A request for all the objects of this class.
    @_disfavoredOverload
    open class func fetchRequest() -> NSFetchRequest<NSFetchRequestResult> {
        NSFetchRequest(entityName: entity().name ?? "")
    }

    /// `nil` before it is inserted, and after its deletion is saved.
    public var managedObjectContext: NSManagedObjectContext? { record.context?.owner as? NSManagedObjectContext }

    /// It names the same object before and after the first save.
    public var objectID: NSManagedObjectID {
        if let ownID, ownID.id == record.id { return ownID }
        let made = NSManagedObjectID(
            record.id, entity: entity, coordinator: managedObjectContext?.persistentStoreCoordinator)
        made.record = record
        ownID = made
        return made
    }

    /// Whether the next save will add it.
    public var isInserted: Bool { hasChanges && !record.isStored && !isDeleted }

    /// Whether the next save will update it.
    public var isUpdated: Bool { hasChanges && record.isStored && !isDeleted }

    /// Whether the next save will remove it.
    public var isDeleted: Bool { record.isDeleted }

    /// Whether it is inserted, updated or deleted.
    public var hasChanges: Bool { record.hasChanges }

    /// Whether any of its values differs from the saved one.
    public var hasPersistentChangedValues: Bool { !changedValues().isEmpty }

    /// Attributes are read with the object, so this is true only once it is out of its context for good.
    public var isFault: Bool { record.context == nil && !record.savedValues.isEmpty }

    /// Whether a relationship has yet to be read.
    public func hasFault(forRelationshipNamed key: String) -> Bool {
        record.entity.relationship(key).map { !record.isLoaded($0) } ?? false
    }

    /// Called when it has been made from a row.
    open func awakeFromFetch() {}

    /// Called when it has been inserted for the first time.
    open func awakeFromInsert() {}

    /// Called before it is deleted, while it still has its relationships.
    open func prepareForDeletion() {}

    /// Called before it is validated and saved.
    open func willSave() {}

    /// Called after it is saved.
    open func didSave() {}

    /// Has no meaning on Linux: an object keeps its values for as long as it lives.
    open func willTurnIntoFault() {}

    /// Has no meaning on Linux.
    open func didTurnIntoFault() {}

    /// Checks it before its first save.
    open func validateForInsert() throws { try validateAttributes() }

    /// Checks it before a later save.
    open func validateForUpdate() throws { try validateAttributes() }

    /// Checks it before its deletion is saved. Delete rules are checked apart from this.
    open func validateForDelete() throws {}

    /// A property by its name. Numbers are `NSNumber`s, and a to-many is an `NSSet` or an `NSOrderedSet`.
    open func value(forKey key: String) -> Any? { primitiveValue(forKey: key) }

    /// Sets a property by its name.
    open func setValue(_ value: Any?, forKey key: String) { store(value, forKey: key, isPrimitive: false) }

    /// Announces a change that ``setPrimitiveValue(_:forKey:)`` is about to make.
    open func willChangeValue(forKey key: String) { objectWillChange.send() }

    /// Has such a change saved.
    open func didChangeValue(forKey key: String) {
        if let attribute = record.entity.attribute(key) { record.setValue(record.value(of: attribute), of: attribute) }
    }

    /// Has no meaning on Linux: attributes are read with the object.
    open func willAccessValue(forKey key: String?) {}

    /// Has no meaning on Linux.
    open func didAccessValue(forKey key: String?) {}

    /// By its first key, and not its address, so that sets have the same order in every snapshot.
    open override var hash: Int { (ownRecord ?? record).id.hashValue }

    open override var description: String { "<\(type(of: self)) \(objectID.uriRepresentation())>" }

    var record: Record {
        if let ownRecord { return ownRecord.current }
        entity.model?.prepare()
        guard let stored = entity.stored else { fatalError("no model in use has an entity for \(type(of: self))") }
        let record = Record(stored)
        record.object = self
        ownRecord = record
        for attribute in stored.attributes {
            if let initial = attribute.defaultValue() { record.setPrimitiveValue(initial, of: attribute) }
        }
        return record
    }

    func handle(_ event: Entity.Event) {
        switch event {
        case .wasFetched: awakeFromFetch()
        case .willChange: objectWillChange.send()
        case .willBeDeleted: prepareForDeletion()
        }
    }
}

extension NSManagedObject: KeyValueReadable, ValueConvertible, _DescribedArgument {
    package var predicateValue: Value { record.predicateValue }

    package func property(named key: String) throws -> Any? {
        guard entity.property(named: key) != nil else {
            throw SheenError("\(entity.name ?? "") has no property '\(key)'")
        }
        return value(forKey: key)
    }
}
