import CoreGraphics

/// How a box that is in motion differs from its layout. Ticking it runs no body and no layout.
@MainActor
final class BoxPresentation: Ticker {
    private weak var box: Box?
    /// Each change moves the target, so only the lag behind it matters.
    private var frameMotion: AnimatedValue<CGRect.AnimatableData> = AnimatedValue(.zero)
    private var opacityMotion: AnimatedValue<Double> = AnimatedValue(1)
    private(set) var frameLag: CGRect.AnimatableData = .zero
    private(set) var opacity: Double = 1

    init(box: Box) {
        self.box = box
    }

    func animateFrame(shift: CGPoint, growth: CGSize, animation: Animation) {
        guard let box else { return }
        let clock: FrameClock = box.graph.clock
        let target = frameMotion.target + AnimatablePair(shift.animatableData, growth.animatableData)
        let velocity: CGRect.AnimatableData? = box.graph.motions.takeVelocity(of: .frame(box: box.id), at: clock.time)
        frameMotion.set(target, animation: animation, velocity: velocity, at: clock.time)
        start(clock)
    }

    func fade(to target: Double, animation: Animation?) {
        guard let clock = box?.graph.clock else { return }
        if animation == nil {
            opacityMotion = AnimatedValue(target)
        } else {
            opacityMotion.set(target, animation: animation, at: clock.time)
        }
        start(clock)
    }

    private func start(_ clock: FrameClock) {
        if tick(at: clock.time) { clock.start(self) }
    }

    func tick(at time: Double) -> Bool {
        guard let box, box.presentation === self else { return false }
        let lag = frameMotion.advance(to: time) - frameMotion.target
        if lag.second != frameLag.second { box.invalidateDisplay() }
        frameLag = lag
        opacity = opacityMotion.advance(to: time)
        box.parent?.invalidate(.display)
        let isMoving = frameMotion.isAnimating || opacityMotion.isAnimating
        if !isMoving, opacity == 1 { box.results.presentation = nil }
        return isMoving
    }
}

extension Box {
    var presentation: BoxPresentation? { layout.results?.presentation }

    var presentationForChange: BoxPresentation {
        let current = presentation ?? BoxPresentation(box: self)
        results.presentation = current
        return current
    }

    /// How far the default transition has faded the box.
    package var presentedOpacity: Double { presentation?.opacity ?? 1 }

    /// The frame on screen now, in the parent's space.
    package var presentedFrame: CGRect {
        var frame: CGRect = layout.results?.pixelFrame ?? .zero
        guard let lag = presentation?.frameLag else { return frame }
        frame.origin.animatableData += lag.first
        frame.size.animatableData += lag.second
        frame.size = CGSize(width: max(0, frame.size.width), height: max(0, frame.size.height))
        return frame
    }
}
