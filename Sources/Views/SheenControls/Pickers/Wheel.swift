struct WheelPicker: View {
    let options: PickerOptions

    var body: some View {
        options.read { all in
            let rows = all.choosable
            Wheel(count: rows.count, selected: rows.selectedIndex ?? 0, select: { rows[$0].select?() }) {
                rows[$0].view
            }
        }
        .wheelBand()
    }
}

extension View {
    /// Sets wheels in their type, over the band that marks their selections.
    func wheelBand() -> some View {
        font(.system(size: 21)).lineLimit(1).environment(\.controlContext, .standard)
            .background { Drum.band.fill(Palette.well).frame(height: Drum.rowHeight).padding(.horizontal, 9) }
    }
}

/// The geometry of a wheel, in rows from its middle.
private enum Drum {
    static let rowHeight: CGFloat = 32
    static let radius: CGFloat = 86
    static let band: RoundedRectangle = RoundedRectangle(cornerRadius: 8)

    static func angle(atRow row: Double) -> Double { row * rowHeight / radius }

    static func row(atHeight y: CGFloat) -> Double { asin((y / radius).clamped(to: -1...1)) * radius / rowHeight }
}

/// A drum of rows, turned by dragging, the mouse wheel or the arrow keys.
struct Wheel<Row: View>: View {
    @MainActor private final class Turn {
        var start: (y: CGFloat, position: Double) = (0, 0)
        /// Wheel movement that has not yet added up to a row.
        var remainder: Double = 0
    }

    @Retained({ _ in Turn() }) private var turn: Turn
    /// Where a drag has turned it to.
    @State private var held: Double?
    let count: Int
    let selected: Int
    let select: (Int) -> Void
    @ViewBuilder let row: (Int) -> Row

    var body: some View {
        var behavior = InteractionBehavior { key in
            guard key.key == .upArrow || key.key == .downArrow, let step = key.progression else { return false }
            settle(at: Double(selected + step))
            return true
        }
        behavior.onWheel = scroll
        let position = held ?? Double(selected)
        let animation: Animation? = held == nil ? .spring(duration: 0.45) : nil
        return Trackable(behavior: behavior, onTrack: follow) { state in
            WheelFace(animatableData: position, count: count, selected: selected, row: row)
                .animation(animation, value: position)
                .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, idealHeight: 216, maxHeight: 216)
                .confined()
                .opacity(state.enabledOpacity)
                .overlay {
                    Color.clear.frame(height: Drum.rowHeight).focusRing(state.showsFocus, in: Drum.band)
                        .allowsHitTesting(false)
                }
        }
        .semantics(semantics)
    }

    private var semantics: Semantics {
        var semantics: Semantics = .structure(.wheel)
        semantics.actions = [
            SemanticAction(.increment) { settle(at: Double(selected + 1)) },
            SemanticAction(.decrement) { settle(at: Double(selected - 1)) },
        ]
        return semantics
    }

    private func follow(_ track: Track) {
        if track.phase == .began { turn.start = (track.location.y, Double(selected)) }
        let travel = turn.start.y - track.location.y
        let position = turn.start.position + travel / Drum.rowHeight
        guard track.isOver else {
            if held != nil || abs(travel) > 3 { held = position.clamped(to: -0.6...Double(count) - 0.4) }
            return
        }
        let tapped = Double(selected) + Drum.row(atHeight: track.location.y - track.size.height / 2)
        let thrown = position - 0.2 * track.verticalVelocity / Drum.rowHeight
        if track.phase == .ended { settle(at: held == nil ? tapped : thrown) }
        held = nil
    }

    private func scroll(_ event: WheelEvent) -> Bool {
        let rows = event.delta.height / Drum.rowHeight
        turn.remainder += event.isPrecise || rows == 0 ? rows : rows > 0 ? 1 : -1
        let whole = turn.remainder.rounded(.towardZero)
        turn.remainder = whole.isFinite ? turn.remainder - whole : 0
        settle(at: Double(selected) + whole)
        return true
    }

    private func settle(at position: Double) {
        if count > 0 { select(Int(position.clamped(to: 0...Double(count - 1)).rounded())) }
    }
}

/// The rows that face the user.
private struct WheelFace<Row: View>: View, Animatable {
    nonisolated var animatableData: Double
    let count: Int
    let selected: Int
    let row: (Int) -> Row

    var body: some View {
        let middle = Int(animatableData.rounded())
        ZStack {
            ForEach((middle - 4...middle + 4).filter { $0 >= 0 && $0 < count }, id: \.self) { index in
                let distance = Double(index) - animatableData
                let angle = Drum.angle(atRow: distance)
                let facing = max(0.01, cos(angle))
                row(index)
                    .accessibilityAddTraits(index == selected ? .isSelected : [])
                    .opacity(0.86 * max(1 - abs(distance), 0.45 * facing * facing))
                    .scaleEffect(x: 0.9 + 0.1 * facing, y: facing)
                    .offset(y: Drum.radius * sin(angle))
                    .transition(.identity)
            }
        }
        .transaction { $0.animation = nil }
    }
}
