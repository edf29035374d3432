/// A passing change to how a text or symbol is drawn, about its middle.
struct Pose {
    var scale: Double = 1
    var angle: Double = 0
    /// In multiples of the height.
    var shift: CGPoint = .zero
    var opacity: Double = 1
    /// In multiples of the height.
    var blur: Double = 0

    func apply(to node: DisplayNode, size: CGSize) -> DisplayItem {
        var item = DisplayItem(node)
        if blur > 0 { item = item.under(.blur(radius: blur * size.height, isOpaque: false)) }
        if opacity < 1 { item = item.under(.opacity(max(0, opacity))) }
        let middle = UnitPoint.center.point(in: size)
        return item.transformed(
            by: CGAffineTransform(translationX: middle.x + shift.x * size.height, y: middle.y + shift.y * size.height)
                .rotated(by: angle).scaledBy(x: scale, y: scale).translatedBy(x: -middle.x, y: -middle.y))
    }
}

extension SymbolEffectConfiguration {
    /// Whether the effect goes to a pose and stays there, rather than round and round.
    var holds: Bool { kind == .scale || kind == .disappear || kind == .replace }

    /// Seconds for one round, or for reaching the pose that is held.
    var period: Double {
        switch kind {
        case .scale, .disappear, .replace: 0.25
        case .bounce: 0.5
        case .wiggle: 0.7
        case .rotate, .variableColor: 1.2
        case .pulse, .breathe: 2
        }
    }

    func pose(at fraction: Double) -> Pose {
        let swell = (1 - cos(2 * .pi * fraction)) / 2
        let eased = UnitCurve.easeInOut.value(at: fraction)
        let (growth, turn): (Double, Double) = (heading == 90 ? -1 : 1, isCounterClockwise ? -1 : 1)
        switch kind {
        case .pulse, .variableColor: return Pose(opacity: 1 - 0.7 * swell)
        case .breathe: return Pose(scale: 1 + 0.15 * swell, opacity: fades ? 1 - 0.4 * swell : 1)
        case .bounce: return Pose(scale: 1 + growth * 0.32 * sin(2 * .pi * fraction) * (1 - fraction))
        case .rotate: return Pose(angle: turn * 2 * .pi * eased)
        case .scale: return Pose(scale: 1 + growth * 0.25 * eased)
        case .disappear, .replace:
            return Pose(scale: heading == -90 ? 1 + eased / 2 : 1 - eased / 2, opacity: 1 - eased)
        case .wiggle:
            let swing: Double = sin(6 * .pi * fraction) * sin(.pi * fraction)
            guard let heading, !isTurning else { return Pose(angle: turn * 0.25 * swing) }
            let direction = Angle.degrees(heading).radians
            return Pose(shift: CGPoint(x: cos(direction) * swing * 0.15, y: sin(direction) * swing * 0.15))
        }
    }
}

extension Box {
    var showsSymbol: Bool {
        if case .symbol = (self as? ElementBox<ImageElement>)?.element.content { true } else { false }
    }

    /// The childless boxes in this one, leaving out what is inside those that `isBarrier` picks.
    func leaves(stoppingAt isBarrier: (Box) -> Bool) -> [Box] {
        children.flatMap { isBarrier($0) ? [] : $0.children.isEmpty ? [$0] : $0.leaves(stoppingAt: isBarrier) }
    }
}
