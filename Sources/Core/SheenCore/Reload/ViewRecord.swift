import Foundation

/// A view that has state, or holds one that has, from before an edit.
@MainActor
final class ViewRecord {
    enum Status {
        case owned(any StateOwner)
        /// Its node has gone with the edit, and its state waits for a new one.
        case vacant
        /// Its node has gone in the usual way.
        case gone
    }

    var status: Status
    var likeness: Likeness
    /// The explicit identities from the root down to the view.
    var ids: [String] = []
    var parent: ViewRecord?
    /// Its place among all records, in the order of the views.
    var order: Int = 0
    var isAppView: Bool = false
    var holdsFocus: Bool = false
    /// While it is vacant: the state of this run, or that of the last by the names of its properties.
    var states: [(key: PropertyPlan.SlotKey, state: any ReloadedState)] = []
    var saved: [String: Data] = [:]

    init(_ likeness: Likeness, status: Status) {
        self.likeness = likeness
        self.status = status
    }

    var owner: (any StateOwner)? { if case .owned(let node) = status { node } else { nil } }
    var isVacant: Bool { if case .vacant = status { true } else { false } }
    var isGone: Bool { if case .gone = status { true } else { false } }

    /// From its parent outwards.
    var ancestors: [ViewRecord] { parent.map { Array(sequence(first: $0, next: \.parent)) } ?? [] }

    /// Whether anything would be lost with it.
    var hasChanged: Bool { !saved.isEmpty || states.contains { ($0.state as? any LastingState)?.hasChanged == true } }

    /// Gives the state to a node whose body has not yet run. What has no place there is let go.
    func pass(to node: any StateOwner) {
        status = .owned(node)
        for (index, key) in node.properties.keys.enumerated() {
            guard let found = states.firstIndex(where: { $0.key == key }) else { continue }
            let state: any ReloadedState = states.remove(at: found).state
            node.slots[index] = state
            state.passToNewView()
        }
        if !saved.isEmpty {
            node.installProperties()
            for (key, state) in node.reloadedStates { saved[key.name].map(state.restore) }
        }
        release()
    }

    func release() {
        for case let resource as any NodeResource in states.map(\.state) { resource.release() }
        states = []
        saved = [:]
    }
}

/// A record as it goes from one run of a program to the next.
package struct SavedView: Codable, Sendable {
    let name: String
    let values: [String]
    let ids: [String]
    /// A place in the same list.
    let parent: Int?
    let isAppView: Bool
    let holdsFocus: Bool
    let states: [String: Data]
}
