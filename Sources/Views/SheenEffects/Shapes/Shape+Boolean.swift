extension Path {
    /// The area that either path covers.
    public func union(_ other: Path, eoFill: Bool = false) -> Path {
        Path(outline: outline.union(other.outline, evenOdd: eoFill))
    }

    /// The area that both paths cover.
    public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
        Path(outline: outline.intersection(other.outline, evenOdd: eoFill))
    }

    /// The area that this path covers and the other does not.
    public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
        Path(outline: outline.subtracting(other.outline, evenOdd: eoFill))
    }

    /// The area that just one of the paths covers.
    public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
        Path(outline: outline.symmetricDifference(other.outline, evenOdd: eoFill))
    }

    /// The parts of this path's line that lie inside the other.
    public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
        Path(outline: outline.lineIntersection(other.outline, evenOdd: eoFill))
    }

    /// The parts of this path's line that lie outside the other.
    public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
        Path(outline: outline.lineSubtraction(other.outline, evenOdd: eoFill))
    }

    /// The same area, outlined so that no subpaths cross.
    public func normalized(eoFill: Bool = true) -> Path { Path(outline: outline.normalized(evenOdd: eoFill)) }
}

private struct CombinedShape<First: Shape, Second: Shape>: Shape {
    var first: First
    var second: Second
    let combine: @Sendable (Path, Path) -> Path

    func path(in rect: CGRect) -> Path { combine(first.path(in: rect), second.path(in: rect)) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { first.sizeThatFits(proposal) }

    var animatableData: AnimatablePair<First.AnimatableData, Second.AnimatableData> {
        get { AnimatablePair(first.animatableData, second.animatableData) }
        set { (first.animatableData, second.animatableData) = (newValue.first, newValue.second) }
    }
}

extension Shape {
    /// The area that either shape covers.
    public nonisolated func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.union($1, eoFill: eoFill) }
    }

    /// The area that both shapes cover.
    public nonisolated func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.intersection($1, eoFill: eoFill) }
    }

    /// The area that this shape covers and the other does not.
    public nonisolated func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.subtracting($1, eoFill: eoFill) }
    }

    /// The area that just one of the shapes covers.
    public nonisolated func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.symmetricDifference($1, eoFill: eoFill) }
    }

    /// The parts of this shape's outline that lie inside the other.
    public nonisolated func lineIntersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.lineIntersection($1, eoFill: eoFill) }
    }

    /// The parts of this shape's outline that lie outside the other.
    public nonisolated func lineSubtraction(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other) { $0.lineSubtraction($1, eoFill: eoFill) }
    }
}
