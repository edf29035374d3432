/// Something that a view can be asked to do without a pointer.
package struct SemanticAction {
    package enum Kind: Hashable, Sendable {
        case activate, increment, decrement, escape, magicTap, delete, showMenu
        case named(String)
    }

    package let kind: Kind
    package let perform: @MainActor () -> Void

    package init(_ kind: Kind, perform: @escaping @MainActor () -> Void) {
        self.kind = kind
        self.perform = perform
    }
}
