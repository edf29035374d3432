/// Shows the first of its views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View>: View {
    @Retained({ _ in Cell<Int>(0) }) private var choice: Cell<Int>
    private let axes: Axis.Set
    private let content: Content

    /// Chooses by the lengths along `axes`.
    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    public var body: some View {
        Container(Chooser(axes: axes, choice: choice)) {
            SubviewReader(content) { [choice] subviews in
                let chosen = choice.value
                ForEach(Array(subviews.enumerated()), id: \.element.id) { index, subview in
                    subview.modifier(Candidate(isShown: index == chosen)).transition(.identity)
                }
            }
        }
    }
}

private struct Chooser: Element {
    let axes: Axis.Set
    let choice: Cell<Int>

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        index(for: proposal, box).map { box.subviews[$0].size(for: proposal) } ?? .zero
    }

    func prepareLayout(_ box: ElementBox<Self>) {
        choice.set(index(for: box.proposal ?? .unspecified, box) ?? 0, in: box.graph)
        box.graph.runBodies()
    }

    func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>) -> CGFloat? {
        index(for: dimensions.proposal, box).flatMap {
            box.subviews[$0].dimensions(for: dimensions.proposal)[explicit: key]
        }
    }

    private func index(for proposal: ProposedViewSize, _ box: Box) -> Int? {
        let tested = Axis.allCases.filter(axes.contains(axis:))
        var ideal = proposal
        for axis in tested { ideal[axis] = nil }
        let fitting = box.subviews.firstIndex { candidate in
            tested.allSatisfy { candidate.size(for: ideal)[$0] <= proposal[$0] ?? .infinity }
        }
        return fitting ?? box.subviews.indices.last
    }
}

/// A view that is measured, but is on screen only while it is chosen.
private struct Candidate: ElementModifier, Element {
    static var impact: Impact { .display }

    let isShown: Bool

    var features: ElementFeatures { isShown ? [] : .detachesChildren }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? { isShown ? box.content : nil }

    func preference<Key: PreferenceKey>(_ key: Key.Type, _ box: ElementBox<Self>) -> Key.Value? {
        isShown ? box.childrenPreference(key) : nil
    }
}
