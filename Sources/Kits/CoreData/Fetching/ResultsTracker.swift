import Combine
import SheenStore
import SheenSupport

/// The state of a fetched results controller, whatever its result type.
final class ResultsTracker {
    struct Section: NSFetchedResultsSectionInfo {
        let name: String
        let members: [NSManagedObject]

        var indexTitle: String? { name.first?.uppercased() }
        var numberOfObjects: Int { members.count }
        var objects: [Any]? { members }
    }

    private typealias Change = (
        object: NSManagedObject, from: IndexPath?, kind: NSFetchedResultsChangeType, to: IndexPath?
    )

    let request: _FetchRequest
    let context: NSManagedObjectContext
    let sectionKey: String?
    weak var delegate: (any NSFetchedResultsControllerDelegate)?
    private(set) var sections: [Section]?
    private var subscription: AnyCancellable?

    init(request: _FetchRequest, context: NSManagedObjectContext, sectionKey: String?) {
        self.request = request
        self.context = context
        self.sectionKey = sectionKey
    }

    func start() throws {
        let fetch: Fetch = try request.fetch(in: context)
        // What has happened so far is in the first results, and no news.
        subscription = nil
        context.processPendingChanges()
        sections = try withCoreDataErrors { try fetchSections(fetch) }
        subscription = context.didProcess.sink { [weak self] changed in
            guard fetch.dependsOnOtherObjects || changed.contains(where: { fetch.covers($0.record.entity) }) else {
                return
            }
            Log.warningOnFailure { try self?.update(fetch, changed: changed) }
        }
    }

    static func places(in sections: [Section]) -> [NSManagedObject: IndexPath] {
        var places: [NSManagedObject: IndexPath] = [:]
        for (number, section) in sections.enumerated() {
            for (row, object) in section.members.enumerated() { places[object] = [number, row] }
        }
        return places
    }

    private func fetchSections(_ fetch: Fetch) throws -> [Section] {
        let objects: [NSManagedObject] = try context.objects.fetch(fetch).managedObjects
        guard let sectionKey else { return [Section(name: "", members: objects)] }
        return objects.grouped { $0.value(forKeyPath: sectionKey).map { "\($0)" } ?? "" }.map(Section.init)
    }

    private func update(_ fetch: Fetch, changed: Set<NSManagedObject>) throws {
        let (old, new) = (sections ?? [], try fetchSections(fetch))
        let changes: [Change] = Self.changes(from: old, to: new, changed: changed)
        guard !changes.isEmpty else { return }
        let controller = NSFetchedResultsController<NSFetchRequestResult>(self)
        delegate?.controllerWillChangeContent(controller)
        sections = new
        for (own, other, kind) in [(old, new, NSFetchedResultsChangeType.delete), (new, old, .insert)] {
            let names = Set(other.map(\.name))
            for (index, section) in own.enumerated() where !names.contains(section.name) {
                delegate?.controller(controller, didChange: section, atSectionIndex: index, for: kind)
            }
        }
        for change in changes {
            delegate?.controller(
                controller, didChange: change.object, at: change.from, for: change.kind, newIndexPath: change.to)
        }
        delegate?.controllerDidChangeContent(controller)
    }

    /// An object has moved if it is in another section, or if the order of those that stay cannot be had without moving it.
    private static func changes(from old: [Section], to new: [Section], changed: Set<NSManagedObject>) -> [Change] {
        let (before, after) = (places(in: old), places(in: new))
        let (earlier, later) = (old.flatMap(\.members), new.flatMap(\.members))
        let staying: [NSManagedObject] = earlier.filter { after[$0] != nil }
        let reordered: [NSManagedObject] = later.filter { before[$0] != nil }
        let displaced = Set(zip(staying, reordered).filter { $0 !== $1 }.map(\.0))
        // Those that only made room have not moved, unless their own order has changed too.
        let othersKeepOrder: Bool =
            staying.filter { !changed.contains($0) } == reordered.filter { !changed.contains($0) }
        let removals: [Change] = earlier.filter { after[$0] == nil }.map { ($0, before[$0], .delete, nil) }
        return removals
            + later.compactMap { object -> Change? in
                guard let from = before[object], let to = after[object] else {
                    return (object, nil, .insert, after[object])
                }
                let isChanged: Bool = changed.contains(object)
                let hasMoved: Bool =
                    old[from[0]].name != new[to[0]].name
                    || (displaced.contains(object) && (isChanged || !othersKeepOrder))
                return hasMoved ? (object, from, .move, to) : isChanged ? (object, from, .update, to) : nil
            }
    }
}
