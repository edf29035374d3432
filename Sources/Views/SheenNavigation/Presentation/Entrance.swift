/// Brings a card up from below the window, or lets it grow or shrink into place. It wraps a box that fills the window
/// and has the card as its first child.
private struct Entrance: ElementModifier, Element {
    static var impact: Impact { .display }

    /// The scale that it fades in from; `nil` to slide.
    let scale: CGFloat?
    /// 1 while the card is away.
    var motion: Double

    func transform(in size: CGSize, _ box: ElementBox<Self>) -> ProjectionTransform? {
        guard motion != 0, let card = box.innermost.subviews.first?.presentedFrame else { return nil }
        guard let scale else {
            let drop = box.snapped((size.height - card.minY + 12) * motion)
            return ProjectionTransform(translation: CGPoint(x: 0, y: drop))
        }
        let factor = 1 + (scale - 1) * motion
        return ProjectionTransform(
            CGAffineTransform(
                a: factor, b: 0, c: 0, d: factor, tx: card.midX * (1 - factor), ty: card.midY * (1 - factor)))
    }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        scale == nil || motion == 0 ? box.content : box.content(under: .opacity(1 - motion))
    }
}

private struct EntranceModifier: ViewModifier {
    @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
    let scale: CGFloat?

    func body(content: Content) -> some View {
        let (entering, leaving): (CGFloat?, CGFloat?) = reducesMotion ? (1, 1) : (scale, scale.map { _ in 1 })
        var transition = AnyTransition {
            $0.modifier(Entrance(scale: $1 == .didDisappear ? leaving : entering, motion: $1.isIdentity ? 0 : 1))
        }
        transition.animation = { phase in
            entering != nil ? .easeOut(duration: 0.2) : phase == .didDisappear ? .easeOut(duration: 0.25) : .glide
        }
        return content.transition(transition)
    }
}

extension View {
    func entering(fromScale scale: CGFloat? = nil) -> some View {
        modifier(EntranceModifier(scale: scale))
    }
}
