/// The shape of the nearest `containerShape`, inset by the distance from that view's edge; with none, a rectangle.
public struct ContainerRelativeShape: InsettableShape, StandardShape {
    /// Fills its frame.
    public init() {}

    package func path(in rect: CGRect, inset: CGFloat) -> Path {
        let found: Path? =
            MainThread.isCurrent
            ? MainThread.assume { ShapeSetting.box.flatMap { Self.path(in: rect, inset: inset, for: $0) } } : nil
        return found ?? Path(rect)
    }

    @MainActor private static func path(in rect: CGRect, inset: CGFloat, for box: Box) -> Path? {
        guard let container = box.lineage.lazy.compactMap({ $0 as? ElementBox<ContainerShape> }).first else {
            return nil
        }
        let gap: CGFloat = box.distance(insideOf: container)
        container.storage[box.id] = (box, gap)
        return container.element.outline(rect, gap + inset)
    }
}

extension Shape where Self == ContainerRelativeShape {
    /// The shape of the nearest `containerShape`.
    public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}

private struct ContainerShape: ElementModifier, Element {
    static var impact: Impact { .data }

    /// The shape as it is some distance inside the container, where it fills a rectangle.
    let outline: (CGRect, CGFloat) -> Path

    var features: ElementFeatures { .observesLayout }

    /// The boxes that have drawn the shape, by id, with their distance from the edge at the time.
    func makeStorage() -> [Int: (box: Box, gap: CGFloat)] { [:] }

    func didUpdate(_ box: ElementBox<Self>) {
        for (follower, _) in exchange(&box.storage, with: [:]).values { follower.invalidate(.display) }
    }

    /// A view that has only moved is not drawn again by itself.
    func didLayout(_ box: ElementBox<Self>) {
        for (id, (follower, gap)) in box.storage where follower.isDestroyed || follower.distance(insideOf: box) != gap {
            box.storage[id] = nil
            follower.invalidate(.display)
        }
    }
}

extension Box {
    fileprivate func distance(insideOf container: Box) -> CGFloat {
        let (own, outer) = (frame(in: container), container.bounds)
        return max(0, min(own.minX, own.minY, outer.maxX - own.maxX, outer.maxY - own.maxY))
    }
}

extension View {
    /// Names the shape that ``ContainerRelativeShape`` follows inside this view.
    public func containerShape(_ shape: some InsettableShape) -> some View {
        modifier(ContainerShape { shape.inset(by: $1).path(in: $0.insetBy(dx: -$1, dy: -$1)) })
            .environment(\.containerShape, ContainerRelativeShape())
    }
}
