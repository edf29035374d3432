internal import CAccessibleObject
import SheenViews

/// One object on the accessibility bus. By itself it has no children, and does nothing.
@MainActor
package class AccessibleObject {
    private(set) var handle: OpaquePointer?

    init(interfaces: Int, parent: AccessibleObject?) {
        handle = sheen_accessible_new(Unmanaged.passUnretained(self).toOpaque(), Int32(interfaces), parent?.handle)
    }

    isolated deinit {
        if let handle { sheen_accessible_release(handle) }
    }

    var childCount: Int { 0 }
    var indexInParent: Int { -1 }
    func child(at index: Int) -> AccessibleObject? { nil }
    func related(by relation: String) -> [AccessibleObject] { [] }
    /// Points and rectangles are in the window's points.
    func child(at point: CGPoint) -> AccessibleObject? { nil }
    func bounds(ofCharacterAt offset: Int?) -> CGRect? { nil }
    func offset(at point: CGPoint) -> Int? { nil }
    func unit(_ unit: TextUnit, at offset: Int) -> Range<Int> { offset..<offset }
    func perform(_ request: AccessibleRequest) -> Bool { false }
    var window: AccessibleWindow? { nil }

    /// Clients hear of what differs from the last time.
    func show(_ description: AccessibleDescription) {
        guard let handle else { return }
        // First, so that a client hears of a focus before any other change.
        withCStrings(Array(description.states)) { sheen_accessible_set_states(handle, $0) }
        sheen_accessible_set_basics(
            handle, description.role, description.name, description.details, description.identifier)
        withCStrings(description.attributes.flatMap { [$0.key, $0.value] }) {
            sheen_accessible_set_attributes(handle, $0)
        }
        withCStrings(description.actions) { sheen_accessible_set_actions(handle, $0) }
        if let text = description.text {
            sheen_accessible_set_text(
                handle, text, Int32(clamping: description.selection.anchor), Int32(clamping: description.selection.head)
            )
        }
        if let value = description.value {
            sheen_accessible_set_value(
                handle, value.current, value.bounds.lowerBound, value.bounds.upperBound, value.step,
                description.attributes["valuetext"] ?? "")
        }

        sheen_accessible_publish(handle)
    }

    func tellOfChild(_ child: AccessibleObject, at index: Int, isAdded: Bool) {
        guard let handle, let other = child.handle else { return }
        sheen_accessible_child_did_change(handle, other, Int32(clamping: index), isAdded)
    }

    private func withCStrings(_ strings: [String], _ work: (UnsafePointer<UnsafePointer<CChar>?>) -> Void) {
        let copies: [UnsafeMutablePointer<CChar>?] = strings.map { strdup($0) }
        work(copies.map { UnsafePointer($0) } + [nil])
        for copy in copies { free(copy) }
    }
}

enum TextUnit {
    case character, word, line, paragraph
}

/// What a client asks of an object. Ranges count code points.
enum AccessibleRequest {
    case act(Int)
    case chooseChild(Int)
    case focus, reveal
    case setValue(Double)
    case select(Range<Int>)
    case replace(Range<Int>, with: String)
    /// The key that, with Ctrl, copies, cuts or pastes.
    case clipboard(KeyEquivalent, Range<Int>)
}
