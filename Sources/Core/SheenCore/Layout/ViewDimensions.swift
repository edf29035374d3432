import CoreGraphics

/// A view's size and alignment guides, in its own space.
public struct ViewDimensions: Equatable, Sendable {
    package let size: CGSize
    package let proposal: ProposedViewSize
    private let box: Box?

    /// With no box, every guide has its default value.
    package init(size: CGSize, proposal: ProposedViewSize = .unspecified, box: Box? = nil) {
        self.size = size
        self.proposal = proposal
        self.box = box
    }

    /// In points, for the proposal that the view was measured with.
    public var width: CGFloat { size.width }
    /// In points, for the proposal that the view was measured with.
    public var height: CGFloat { size.height }

    /// The guide's explicit value, or else its default.
    public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }

    /// The guide's explicit value, or else its default.
    public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }

    /// The value that the view, or one inside it, has given the guide.
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { self[explicit: guide.key] }

    /// The value that the view, or one inside it, has given the guide.
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { self[explicit: guide.key] }

    package subscript(key: AlignmentKey) -> CGFloat { self[explicit: key] ?? key.defaultValue(in: self) }

    package subscript(explicit key: AlignmentKey) -> CGFloat? {
        guard let box else { return nil }
        return MainThread.assume { box.explicitAlignment(key, self) }
    }

    public static func == (lhs: ViewDimensions, rhs: ViewDimensions) -> Bool {
        lhs.size == rhs.size && lhs.proposal == rhs.proposal && lhs.box === rhs.box
    }
}
