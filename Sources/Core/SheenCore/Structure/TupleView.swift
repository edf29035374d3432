/// A fixed sequence of views.
public struct TupleView<Views> {
    public var value: Views

    /// Wraps a tuple of views.
    @inlinable public init(_ value: Views) {
        self.value = value
    }
}

extension TupleView: PrimitiveView {
    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        TupleNode(view, parent: parent)
    }
}

private final class TupleNode<Views>: _ViewNode<TupleView<Views>> {
    private let members: [TupleMember] = TupleMember.all(of: Views.self)
    private var children: [Node] = []

    init(_ view: __shared TupleView<Views>, parent: Node) {
        super.init(parent: parent)
        graph.handover?.expect(view.value)
        children = withUnsafePointer(to: view.value) { TupleMember.make(members, in: $0, parent: self) }
    }

    override class func make(_ view: TupleView<Views>, parent: Node) -> _ViewNode<TupleView<Views>>? {
        Self(view, parent: parent)
    }

    override func update(_ view: TupleView<Views>) {
        withUnsafePointer(to: view.value) { TupleMember.update(members, in: $0, nodes: children) }
    }

    override func appendBoxes(to list: inout [Box]) {
        if list.isEmpty { list.reserveCapacity(children.count) }
        for child in children { child.appendBoxes(to: &list) }
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        children.forEach(visit)
    }

    override func releaseResources() {
        children = []
    }
}

/// Typed access to one element of a tuple, whose shape generic code cannot otherwise see.
@MainActor
private struct TupleMember {
    private static let cache: TypeCache<[TupleMember]> = TypeCache()

    let offset: Int
    let make: (UnsafeRawPointer, Node) -> Node
    let update: (UnsafeRawPointer, Node) -> Void

    private init<Member: View>(_: Member.Type, offset: Int) {
        self.offset = offset
        make = { pointer, parent in parent.makeChild(pointer.assumingMemoryBound(to: Member.self).pointee) }
        update = { pointer, node in
            unsafeDowncast(node, to: _ViewNode<Member>.self).update(
                pointer.assumingMemoryBound(to: Member.self).pointee)
        }
    }

    static func make(_ members: [TupleMember], in tuple: UnsafeRawPointer, parent: Node) -> [Node] {
        members.map { $0.make(tuple + $0.offset, parent) }
    }

    static func update(_ members: [TupleMember], in tuple: UnsafeRawPointer, nodes: [Node]) {
        for (member, node) in zip(members, nodes) { member.update(tuple + member.offset, node) }
    }

    static func all(of tuple: Any.Type) -> [TupleMember] {
        cache.plan(for: tuple) {
            if let single = tuple as? any View.Type { return [TupleMember(single, offset: 0)] }
            return (Field.all(of: tuple) ?? []).compactMap { field in
                guard let member = field.type as? any View.Type else { return nil }
                return TupleMember(member, offset: field.offset)
            }
        }
    }
}
