import Foundation

/// The content of a slot that passes to the view which takes its view's place, when the app's code has been edited.
@MainActor
package protocol ReloadedState: AnyObject {
    /// Called before any view runs the new code.
    func willReload()
    /// Called when the new view has been found, before its body runs.
    func passToNewView()
    /// What a restarted program needs in order to be in the same place; `nil` for nothing.
    var saved: Data? { get }
    /// Takes what was ``saved`` by another version of the program, which may no longer fit.
    func restore(_ saved: Data)
}

extension ReloadedState {
    package func willReload() {}
    package func passToNewView() {}
    package var saved: Data? { nil }
    package func restore(_ saved: Data) {}
}

/// An identity that only counts screens or showings. It differs between runs, so it does not tell whose state is whose.
package struct SerialID: Hashable {
    private let number: Int

    package init(_ number: Int) {
        self.number = number
    }
}

/// A node whose view has dynamic properties.
@MainActor
protocol StateOwner: Node {
    var properties: PropertyPlan { get }
    var slots: [AnyObject?] { get set }
    /// Its view, or the modifier whose body it is.
    var subject: Any { get }
    /// Whether that is one of the app's own views, rather than a modifier or one of Sheen's.
    var isAppView: Bool { get }

    /// Fills the slots without running the body.
    func installProperties()
}

extension StateOwner {
    var reloadedStates: [(key: PropertyPlan.SlotKey, state: any ReloadedState)] {
        zip(properties.keys, slots).compactMap { key, slot in (slot as? any ReloadedState).map { (key, $0) } }
    }
}
