/// A point or rectangle of one view, which a `GeometryProxy` can give in the space of another.
public struct Anchor<Value> {
    /// Says which point or rectangle of a view is meant.
    public struct Source {
        package let locate: @Sendable (CGSize) -> Value
        let convert: @Sendable (Value, ProjectionTransform) -> Value
    }

    fileprivate let box: Box
    /// In the space of `box`.
    fileprivate let value: Value
    fileprivate let convert: @Sendable (Value, ProjectionTransform) -> Value

    @MainActor package init(_ source: Source, in box: Box) {
        self.box = box
        value = source.locate(box.frame.size)
        convert = source.convert
    }
}

extension Anchor: Sendable where Value: Sendable {}

extension Anchor: Equatable where Value: Equatable {
    public static func == (lhs: Anchor, rhs: Anchor) -> Bool { lhs.box === rhs.box && lhs.value == rhs.value }
}

extension Anchor: Hashable where Value: Hashable {
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(box)) }
}

extension Anchor: CustomMatching {
    @MainActor package func matches(_ other: Anchor) -> Bool { box === other.box && valuesMatch(value, other.value) }
}

extension Anchor.Source where Value == CGRect {
    /// The view's frame.
    public static var bounds: Anchor<CGRect>.Source { located { CGRect(origin: .zero, size: $0) } }

    /// A rectangle in the view's space.
    public static func rect(_ rect: CGRect) -> Anchor<CGRect>.Source { located { _ in rect } }

    private static func located(_ locate: @escaping @Sendable (CGSize) -> CGRect) -> Self {
        Self(locate: locate) { $1.bounds(of: $0) }
    }
}

extension Anchor.Source where Value == CGPoint {
    public static var topLeading: Anchor<CGPoint>.Source { unitPoint(.topLeading) }
    public static var top: Anchor<CGPoint>.Source { unitPoint(.top) }
    public static var topTrailing: Anchor<CGPoint>.Source { unitPoint(.topTrailing) }
    public static var leading: Anchor<CGPoint>.Source { unitPoint(.leading) }
    public static var center: Anchor<CGPoint>.Source { unitPoint(.center) }
    public static var trailing: Anchor<CGPoint>.Source { unitPoint(.trailing) }
    public static var bottomLeading: Anchor<CGPoint>.Source { unitPoint(.bottomLeading) }
    public static var bottom: Anchor<CGPoint>.Source { unitPoint(.bottom) }
    public static var bottomTrailing: Anchor<CGPoint>.Source { unitPoint(.bottomTrailing) }

    /// A point in the view's space.
    public static func point(_ point: CGPoint) -> Anchor<CGPoint>.Source { located { _ in point } }

    /// A point as fractions of the view's size.
    public static func unitPoint(_ point: UnitPoint) -> Anchor<CGPoint>.Source { located { point.point(in: $0) } }

    private static func located(_ locate: @escaping @Sendable (CGSize) -> CGPoint) -> Self {
        Self(locate: locate) { $0.applying($1) }
    }
}

extension GeometryProxy {
    /// The anchor's point or rectangle in this view's space.
    public subscript<Value>(anchor: Anchor<Value>) -> Value {
        guard MainThread.isCurrent else { return anchor.value }
        let transform = MainThread.assume { [source, origin = anchor.box] in
            source.ask(ObjectIdentifier(origin)) { reader -> ProjectionTransform in
                // Going no higher than needed keeps a collapsed ancestor from spoiling the answer.
                let shared = reader.lineage.first { ancestor in origin.lineage.contains { $0 === ancestor } }
                return origin.transform(to: shared).concatenating(reader.transform(to: shared).inverted())
            }
        }
        return anchor.convert(anchor.value, transform ?? ProjectionTransform())
    }
}
