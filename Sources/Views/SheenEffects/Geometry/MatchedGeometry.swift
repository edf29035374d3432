/// The parts of a frame that `matchedGeometryEffect` matches.
public struct MatchedGeometryProperties: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let position: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 1)
    public static let size: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 2)
    public static let frame: MatchedGeometryProperties = [.position, .size]
}

/// Keeps its own place in layout, and lays its view out in the frame that its group calls for.
struct MatchedGeometry: ElementModifier, Element {
    let key: MatchGroup.Key
    let properties: MatchedGeometryProperties
    let anchor: UnitPoint
    let isSource: Bool

    var features: ElementFeatures { [.observesAttachment, .observesLayout] }

    func makeStorage() -> MatchMember { MatchMember() }
    func didUpdate(_ box: ElementBox<Self>) { box.storage.enrol(box) }
    func attachmentDidChange(_ box: ElementBox<Self>) { box.storage.enrol(box) }
    func prepareLayout(_ box: ElementBox<Self>) { box.storage.refresh() }

    func didLayout(_ box: ElementBox<Self>) {
        let before = box.storage.displacement
        box.storage.refresh()
        if box.storage.displacement != before { box.invalidatePlacement() }
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let child = box.wrapped else { return }
        guard let match = box.storage.displacement else { return child.place(at: .zero, proposal: proposal) }
        let offer = properties.contains(.size) ? ProposedViewSize(match.size) : proposal
        let point = properties.contains(.position) ? match.origin : anchor.point(in: size)
        child.place(at: CGRect(size: child.size(for: offer), with: anchor, at: point).origin, proposal: offer)
    }
}

extension View {
    /// Gives this view the frame of the source with the same id, and lets one source glide into the next.
    public func matchedGeometryEffect<ID: Hashable>(
        id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame, anchor: UnitPoint = .center,
        isSource: Bool = true
    ) -> some View {
        let key = MatchGroup.Key(namespace: namespace, id: id)
        return modifier(MatchedGeometry(key: key, properties: properties, anchor: anchor, isSource: isSource))
    }

    /// Lets a pane of glass move to the place of another with the same id.
    public func glassEffectID(_ id: (some Hashable & Sendable)?, in namespace: Namespace.ID) -> some View {
        matchedGeometryEffect(id: id, in: namespace, properties: id == nil ? [] : .position)
    }
}
