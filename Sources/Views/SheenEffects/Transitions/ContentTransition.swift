/// How a text or image changes into another in the same view.
public struct ContentTransition: Equatable, Sendable {
    fileprivate enum Kind: Equatable {
        case identity, fade
        case roll(countsDown: Bool)
        case rollToward(Double)
        case replaceSymbol(speed: Double)
    }

    fileprivate let kind: Kind

    /// At once.
    public static let identity: ContentTransition = ContentTransition(kind: .identity)
    /// By a cross-fade.
    public static let opacity: ContentTransition = ContentTransition(kind: .fade)
    /// By a cross-fade, which stands in for morphing glyphs.
    public static let interpolate: ContentTransition = .opacity
    /// The old symbol shrinks away and the new one grows.
    public static var symbolEffect: ContentTransition { symbolEffect(.replace) }

    /// The characters that differ roll over.
    public static func numericText(countsDown: Bool = false) -> ContentTransition {
        ContentTransition(kind: .roll(countsDown: countsDown))
    }

    /// The characters that differ roll over, in the direction in which `value` has changed.
    public static func numericText(value: Double) -> ContentTransition { ContentTransition(kind: .rollToward(value)) }

    /// The old symbol shrinks away and the new one grows, whether or not the change is animated.
    public static func symbolEffect(
        _ effect: some ContentTransitionSymbolEffect & SymbolEffect, options: SymbolEffectOptions = .default
    ) -> ContentTransition {
        ContentTransition(kind: .replaceSymbol(speed: options.rate))
    }
}

private struct ContentChange: ElementModifier, Element {
    static var impact: Impact { .data }

    let kind: ContentTransition.Kind

    var features: ElementFeatures { .observesLayout }

    func makeStorage() -> ContentWatcher { ContentWatcher(kind: kind) }
    func didLayout(_ box: ElementBox<Self>) { box.storage.compare(box) }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        box.storage.swaps.isEmpty ? box.content : box.content?.replacing { box.storage.swaps[$0.id]?.draw($0) }
    }
}

/// Notices when the texts and images in a view say something new, and keeps their old pictures for a while.
private final class ContentWatcher: Ticker {
    /// By the id of the text's or image's box.
    private(set) var swaps: [Int: ContentSwap] = [:]

    private weak var box: Box?
    private var kind: ContentTransition.Kind
    private var seen: [Int: (label: String, picture: DisplayNode, size: CGSize)] = [:]

    init(kind: ContentTransition.Kind) { self.kind = kind }

    func compare(_ box: ElementBox<ContentChange>) {
        let (before, previousKind) = (seen, kind)
        (self.box, kind, seen) = (box, box.element.kind, [:])
        guard kind != .identity else { return }
        for leaf in box.leaves(stoppingAt: { $0 is ElementBox<ContentChange> }) {
            guard let label = leaf.semantics?.label, let picture = leaf.displayItem?.node else { continue }
            seen[leaf.id] = (label, picture, leaf.frame.size)
            guard let old = before[leaf.id], old.label != label else { continue }
            var (style, animation): (ContentSwap.Style, Animation?) = (.fade, leaf.node?.transaction.animation)
            switch (kind, previousKind) {
            case (.roll(let countsDown), _): style = .roll(countsDown: countsDown)
            case (.rollToward(let new), .rollToward(let old)): style = .roll(countsDown: new < old)
            case (.replaceSymbol(let speed), _) where leaf.showsSymbol:
                (style, animation) = (.shrink, .easeInOut(duration: 0.35 / speed))
            default: break
            }
            swaps[leaf.id] = animation.map {
                ContentSwap(
                    style: style, old: old.picture, oldSize: old.size, newSize: leaf.frame.size, animation: $0,
                    start: box.graph.clock.time)
            }
            box.invalidate(.display)
            if animation != nil { box.graph.clock.start(self) }
        }
    }

    func tick(at time: Double) -> Bool {
        swaps = swaps.compactMapValues { $0.advanced(to: time) }
        box?.invalidate(.display)
        return !swaps.isEmpty && box?.isAttached == true
    }
}

extension View {
    /// Sets how the texts and images in this view change when they are given new content.
    public func contentTransition(_ transition: ContentTransition) -> some View {
        modifier(ContentChange(kind: transition.kind))
    }
}
