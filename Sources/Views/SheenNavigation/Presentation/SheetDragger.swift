/// Lets a sheet at the window's foot be dragged between its detents, and away.
@MainActor
final class SheetDragger: Responder {
    /// Lowest first.
    private var stops: [(detent: PresentationDetent, height: CGFloat)] = []
    private var dismiss: (@MainActor () -> Void)?
    private var select: (PresentationDetent) -> Void = { _ in }
    private(set) var restingHeight: CGFloat = 0
    private let draggedHeight: Cell<CGFloat?> = Cell(nil)

    var visibleHeight: CGFloat { draggedHeight.value ?? restingHeight }
    var lowestHeight: CGFloat { stops.first?.height ?? 0 }

    func configure(
        detents: Set<PresentationDetent>, current: PresentationDetent?, in context: PresentationDetent.Context,
        dismiss: (@MainActor () -> Void)?, select: @escaping (PresentationDetent) -> Void
    ) {
        stops = detents.compactMap { detent in detent.height(in: context).map { (detent, $0) } }
        stops = stops.isEmpty ? [(.large, context.maxDetentValue)] : stops.sorted { $0.height < $1.height }
        restingHeight = stops.first { $0.detent == current }?.height ?? lowestHeight
        (self.dismiss, self.select) = (dismiss, select)
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard event.button == .primary else { return [] }
        return [DragRecognizer(accepts: { abs($0.height) > abs($0.width) }) { [self] in follow($0) }]
    }

    private func follow(_ drag: DragRecognizer.Drag) {
        let free = restingHeight - drag.translation.height
        guard drag.phase == .ended || drag.phase == .cancelled else {
            let inside = min(max(free, dismiss == nil ? lowestHeight : 0), stops.last?.height ?? 0)
            draggedHeight.value = inside + min((free - inside) / 5, 14)
            return
        }
        let aim = drag.phase == .ended ? free - drag.velocity.height * DragRecognizer.lookAhead : restingHeight
        withAnimation(.glide) {
            if aim < lowestHeight / 2, let dismiss {
                dismiss()
            } else if let nearest = stops.min(by: { abs($0.height - aim) < abs($1.height - aim) }) {
                select(nearest.detent)
            }
            draggedHeight.value = nil
        }
    }
}
