/// The behaviour of a slider, for any look that ``SliderLayout`` arranges.
struct SliderControl<Content: View>: View {
    @MainActor private final class Grip {
        /// How far from its middle the knob is held; `nil` when it is not.
        var offset: CGFloat?
    }

    @Retained({ _ in Grip() }) private var grip: Grip
    @Binding var value: Double
    var scale: SliderScale = SliderScale()
    var onEditingChanged: (Bool) -> Void = { _ in }
    @ViewBuilder let content: (_ fraction: Double, InteractionState) -> Content

    var body: some View {
        let fraction = scale.fraction(of: value)
        Trackable(
            behavior: InteractionBehavior(onKey: adjust), acceptsTouch: { abs(distanceFromKnob($0, in: $1)) <= 22 },
            onTrack: follow, content: { content(fraction, $0) }
        )
        .control(
            .slider, value: String(format: "%g", value),
            range: SemanticRange(value, in: scale.lower...scale.upper, step: scale.step ?? 0) {
                jump(to: scale.value($0, movedBy: 0))
            },
            actions: [
                SemanticAction(.increment) { jump(to: scale.value(value, movedBy: 1)) },
                SemanticAction(.decrement) { jump(to: scale.value(value, movedBy: -1)) },
            ])
    }

    private func distanceFromKnob(_ point: CGPoint, in size: CGSize) -> CGFloat {
        point.x - SliderLayout.center(at: scale.fraction(of: value), width: size.width)
    }

    private func follow(_ track: Track) {
        if track.phase == .began {
            // A knob that is taken hold of stays put; a press elsewhere brings it there.
            let distance = distanceFromKnob(track.location, in: track.size)
            let isOnKnob = abs(distance) <= SliderLayout.knob / 2
            grip.offset = isOnKnob ? distance : 0
            onEditingChanged(true)
            if isOnKnob { return }
        }
        guard let offset = grip.offset else { return }
        if track.phase != .cancelled, abs(distanceFromKnob(track.location, in: track.size) - offset) > 1e-6 {
            set(scale.value(at: SliderLayout.fraction(at: track.location.x - offset, width: track.size.width)))
        }
        guard track.isOver else { return }
        grip.offset = nil
        onEditingChanged(false)
    }

    private func adjust(for key: KeyEvent) -> Bool {
        let target: Double
        switch key.key {
        case .home: target = scale.value(at: 0)
        case .end: target = scale.value(at: 1)
        case .pageUp: target = scale.value(value, movedBy: 5)
        case .pageDown: target = scale.value(value, movedBy: -5)
        default:
            guard let count = key.adjustment else { return false }
            target = scale.value(value, movedBy: count)
        }
        jump(to: target)
        return true
    }

    private func jump(to target: Double) {
        onEditingChanged(true)
        set(target)
        onEditingChanged(false)
    }

    private func set(_ newValue: Double) {
        if newValue != value { value = newValue }
    }
}

/// Places a track, a knob and, if there is a third child, the filled part of the track. Its size ignores the
/// fraction, so that moving the knob lays out nothing around the slider.
struct SliderLayout: Element {
    static let knob: CGFloat = 27

    let fraction: Double
    let thickness: CGFloat

    static func center(at fraction: Double, width: CGFloat) -> CGFloat { knob / 2 + fraction * max(0, width - knob) }

    static func fraction(at x: CGFloat, width: CGFloat) -> Double { (x - knob / 2) / max(1, width - knob) }

    var features: ElementFeatures { [.isLayoutBoundary, .mirrors] }

    func makeStorage() -> Double { fraction }

    func impact(replacing old: Self) -> Impact { thickness == old.thickness ? .none : .layout }

    func didUpdate(_ box: ElementBox<Self>) {
        guard box.storage != fraction else { return }
        box.storage = fraction
        box.invalidatePlacement()
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        CGSize(width: max(proposal.width ?? 100, Self.knob), height: 31)
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let center = Self.center(at: fraction, width: size.width)
        let top = (size.height - thickness) / 2
        let frames = [
            CGRect(x: 0, y: top, width: size.width, height: thickness),
            CGRect(x: center - Self.knob / 2, y: (size.height - Self.knob) / 2, width: Self.knob, height: Self.knob),
            CGRect(x: 0, y: top, width: center, height: thickness),
        ]
        for (child, frame) in zip(box.subviews, frames) {
            child.place(at: frame.origin, proposal: ProposedViewSize(frame.size))
        }
    }
}
