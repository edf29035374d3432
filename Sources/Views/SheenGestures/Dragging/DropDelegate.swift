/// What a drop would do to the dragged items.
public enum DropOperation: Hashable, Sendable {
    case cancel, forbidden, copy, move
}

/// A delegate's answer about the present place of a drag.
public struct DropProposal: Sendable {
    /// What a drop here would do. With `cancel` or `forbidden` there is none.
    public let operation: DropOperation

    /// `copy` and `move` both allow the drop, and the pointer looks the same for all.
    public init(operation: DropOperation) {
        self.operation = operation
    }

    var refuses: Bool { operation == .cancel || operation == .forbidden }
}

/// What is being dragged, and where it is.
public struct DropInfo {
    /// The pointer, in the space of the view that takes drops.
    public let location: CGPoint
    let providers: [NSItemProvider]

    /// Whether any item has one of these types.
    public func hasItemsConforming(to contentTypes: [UTType]) -> Bool { !itemProviders(for: contentTypes).isEmpty }

    /// Whether any item has a type of one of these names.
    @_disfavoredOverload
    public func hasItemsConforming(to types: [String]) -> Bool { !itemProviders(for: types).isEmpty }

    /// The items that have one of these types.
    public func itemProviders(for contentTypes: [UTType]) -> [NSItemProvider] {
        providers.filter { $0.conforms(toAnyOf: contentTypes) }
    }

    /// The items that have a type of one of these names.
    @_disfavoredOverload
    public func itemProviders(for types: [String]) -> [NSItemProvider] {
        itemProviders(for: types.map { UTType(importedAs: $0) })
    }
}

/// Follows a drag over a view, and takes the drop.
@MainActor @preconcurrency
public protocol DropDelegate {
    /// Whether the view wants these items at all.
    func validateDrop(info: DropInfo) -> Bool
    /// The drag has come over the view.
    func dropEntered(info: DropInfo)
    /// The drag has moved within the view.
    func dropUpdated(info: DropInfo) -> DropProposal?
    /// The drag has left the view, or has ended without a drop.
    func dropExited(info: DropInfo)
    /// Takes the items, and returns whether it did.
    func performDrop(info: DropInfo) -> Bool
}

extension DropDelegate {
    public func validateDrop(info: DropInfo) -> Bool { true }
    public func dropEntered(info: DropInfo) {}
    public func dropUpdated(info: DropInfo) -> DropProposal? { nil }
    public func dropExited(info: DropInfo) {}
}
