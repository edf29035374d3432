import SheenViews

/// Reports changes to something that it reads from a scroll view, once layout has settled.
private struct ScrollObserver<Value: Equatable>: ElementModifier, Element {
    static var impact: Impact { .data }

    let read: (Box) -> Value?
    /// The old value is `nil` the first time.
    let action: (Value?, Value, Box) -> Void

    var features: ElementFeatures { .observesLayout }

    func makeStorage() -> Value? { nil }

    func didLayout(_ box: ElementBox<Self>) {
        guard box.hasFrame, let current = read(box), current != box.storage else { return }
        box.graph.performLater {
            guard box.isAttached, let new = box.element.read(box), new != box.storage else { return }
            let old = box.storage
            box.storage = new
            box.element.action(old, new, box)
        }
    }
}

extension Box {
    /// The first scroll view inside this box, or else the one around it.
    fileprivate var observedScroller: ScrollController? {
        preference(FirstScrollerKey.self).flatMap(\.self) ?? enclosingScrollers.first { _ in true }
    }

    /// Whether `threshold` of the box's area is inside all the scroll views around it.
    fileprivate func isVisible(threshold: Double) -> Bool {
        enclosingScrollers.allSatisfy { scroller in
            guard let container = scroller.frameBox else { return true }
            let frame = frame(in: container).orNull
            guard !frame.isNull else { return false }
            var fraction: CGFloat = 1
            for axis in scroller.activeAxes {
                let (start, length) = (frame.origin[axis], frame.size[axis])
                let overlap = min(start + length, container.frame.size[axis]) - max(start, 0)
                fraction *= length > 0 ? max(0, overlap) / length : overlap < 0 ? 0 : 1
            }
            return fraction > 0 && fraction >= threshold - 1e-9
        }
    }
}

extension View {
    /// Calls `action` with the old and new results of `transform`, at first and whenever that changes.
    public func onScrollGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value,
        action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
    ) -> some View {
        modifier(
            ScrollObserver<Value>(read: { $0.observedScroller.map { transform($0.geometry) } }) { old, new, _ in
                action(old ?? new, new)
            })
    }

    /// Calls `action` when something else starts or stops moving the scroll view.
    public func onScrollPhaseChange(
        _ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase, ScrollPhaseChangeContext) -> Void
    ) -> some View {
        modifier(
            ScrollObserver<ScrollPhase>(read: { $0.observedScroller?.phase }) { old, new, box in
                guard let old, let scroller = box.observedScroller else { return }
                let velocity = scroller.motions.isEmpty ? nil : scroller.velocity
                action(old, new, ScrollPhaseChangeContext(geometry: scroller.geometry, velocity: velocity))
            })
    }

    /// Calls `action` when something else starts or stops moving the scroll view.
    public func onScrollPhaseChange(
        _ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase) -> Void
    ) -> some View {
        onScrollPhaseChange { old, new, _ in action(old, new) }
    }

    /// Calls `action` at first, and whenever `threshold` of this view comes into or goes out of sight.
    public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void) -> some View {
        modifier(VisibilityObserver(threshold: threshold, action: action))
    }

    /// Calls `action` with the ids of the scroll targets in sight, at first and whenever they change.
    public func onScrollTargetVisibilityChange<ID: Hashable>(
        idType: ID.Type, threshold: Double = 0.5, _ action: @escaping ([ID]) -> Void
    ) -> some View {
        let observer = ScrollObserver<[ID]> { box in
            box.observedScroller?.targets.filter { $0.isVisible(threshold: threshold) }.compactMap {
                $0.id(as: ID.self)
            }
        } action: { _, new, _ in
            action(new)
        }
        return modifier(observer)
    }

    /// Shows the scroll indicators for a moment whenever `value` changes.
    public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View {
        modifier(
            ScrollObserver(read: { _ in value }) { old, _, box in
                if old != nil { box.observedScroller?.flashIndicators() }
            })
    }

    /// Shows the scroll indicators for a moment when the view appears.
    public func scrollIndicatorsFlash(onAppear: Bool) -> some View {
        modifier(
            ScrollObserver(read: { _ in true }) { _, _, box in
                if onAppear { box.observedScroller?.flashIndicators() }
            })
    }
}

/// A lazy row may go from in sight to unbuilt in one frame, and then has no layout to notice it by.
private struct VisibilityObserver: ViewModifier {
    private final class Last {
        var isVisible: Bool?
    }

    @Retained({ _ in Last() }) private var last: Last
    let threshold: Double
    let action: (Bool) -> Void

    func body(content: Content) -> some View {
        let report: (Bool) -> Void = { [last, action] isVisible in
            guard last.isVisible != isVisible else { return }
            last.isVisible = isVisible
            action(isVisible)
        }
        // The last report is part of what is read, so that a row which comes back is heard again.
        let observer = ScrollObserver<[Bool?]> { [last, threshold] in
            [$0.isVisible(threshold: threshold), last.isVisible]
        } action: { _, new, _ in
            report(new[0] == true)
        }
        return content.modifier(observer).onDisappear { report(false) }
    }
}
