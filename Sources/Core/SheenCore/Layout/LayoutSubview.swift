import CoreGraphics

/// Names a value that a view gives the layout that it is in.
public protocol LayoutValueKey {
    associatedtype Value
    /// The value of a view that sets none.
    static var defaultValue: Value { get }
}

private enum LayoutValueTrait<Key: LayoutValueKey>: ViewTraitKey {
    static var defaultValue: Key.Value { Key.defaultValue }
}

extension View {
    /// Gives the view a value that its layout can read.
    public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        trait(LayoutValueTrait<Key>.self, value)
    }
}

/// One of the views that a layout arranges. Use it only within the layout's methods.
public struct LayoutSubview: Equatable {
    package let box: Box

    package init(_ box: Box) {
        self.box = box
    }

    /// The value that the view has given a key.
    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { self[trait: LayoutValueTrait<Key>.self] }

    package subscript<Key: ViewTraitKey>(trait key: Key.Type) -> Key.Value {
        let id = ObjectIdentifier(key)
        let value = MainThread.assume { [box] in HandedOver(box.trait(id)) }.value
        return value.flatMap { $0 as? Key.Value } ?? Key.defaultValue
    }

    /// The view's layout priority.
    public var priority: Double { MainThread.assume { [box] in box.layoutPriority } }

    /// The room that the view likes to have around it.
    public var spacing: ViewSpacing { MainThread.assume { [box] in box.spacing } }

    /// The size that the view takes for a proposal.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        MainThread.assume { [box] in box.size(for: proposal) }
    }

    /// The view's size and guides for a proposal.
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
        MainThread.assume { [box] in box.dimensions(for: proposal) }
    }

    /// Puts the view's `anchor` at `position`, with the size that it takes for `proposal`.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        let offset = anchor == .topLeading ? .zero : anchor.point(in: sizeThatFits(proposal))
        let origin = CGPoint(x: position.x - offset.x, y: position.y - offset.y)
        MainThread.assume { [box] in box.place(at: origin, proposal: proposal) }
    }

    public static func == (lhs: LayoutSubview, rhs: LayoutSubview) -> Bool { lhs.box === rhs.box }
}

/// The views that a layout arranges.
public struct LayoutSubviews: RandomAccessCollection, Equatable, Sendable {
    public typealias SubSequence = LayoutSubviews

    package let boxes: [Box]

    package init(_ boxes: [Box]) {
        self.boxes = boxes
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { boxes.count }

    public subscript(index: Int) -> LayoutSubview { LayoutSubview(boxes[index]) }

    /// Some of the views, numbered from 0 again.
    public subscript(bounds: Range<Int>) -> LayoutSubviews { LayoutSubviews(Array(boxes[bounds])) }

    /// The views at `indices`.
    public subscript<Indices: Sequence<Int>>(indices: Indices) -> LayoutSubviews {
        LayoutSubviews(indices.map { boxes[$0] })
    }

    public static func == (lhs: LayoutSubviews, rhs: LayoutSubviews) -> Bool {
        lhs.boxes.elementsEqual(rhs.boxes, by: ===)
    }
}
