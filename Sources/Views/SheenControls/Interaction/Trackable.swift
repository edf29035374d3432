/// A pointer on a control, measured from the control's top leading corner.
struct Track {
    let phase: DragRecognizer.Drag.Phase
    let location: CGPoint
    let verticalVelocity: CGFloat
    let size: CGSize

    var isOver: Bool { phase == .ended || phase == .cancelled }
}

/// A control that follows the pointer from the moment that it goes down.
struct Trackable<Content: View>: View {
    @MainActor private final class Latest {
        var onTrack: (Track) -> Void = { _ in }
    }

    @Retained({ _ in Latest() }) private var latest: Latest
    let behavior: InteractionBehavior
    /// Whether a finger at a point, in a control of a size, takes hold. Elsewhere it is left to scroll.
    var acceptsTouch: (CGPoint, CGSize) -> Bool = { _, _ in true }
    let onTrack: (Track) -> Void
    @ViewBuilder let content: (InteractionState) -> Content

    var body: some View {
        latest.onTrack = onTrack
        return Interactive(behavior: behavior, recognize: recognizers, content: content)
    }

    private func recognizers(for event: PointerEvent, in box: Box, interaction: Interaction) -> [any Recognizer] {
        guard event.device == .mouse || acceptsTouch(box.directedPoint(fromWindow: event.position), box.frame.size)
        else { return [] }
        let recognizer = DragRecognizer(minimumDistance: 0) { [latest] drag in
            let track = Track(
                phase: interaction.isEnabled ? drag.phase : .cancelled,
                location: box.directedPoint(fromWindow: drag.location),
                verticalVelocity: drag.velocity.height, size: box.frame.size)
            interaction.setPressed(!track.isOver)
            latest.onTrack(track)
        }
        return [recognizer]
    }
}
