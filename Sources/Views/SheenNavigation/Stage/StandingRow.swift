/// The row of a screen's bar. While screens slide, the stage draws it in place, fading into that of the other screen.
struct StandingRow: ElementModifier, Element {
    weak var stage: Stage?
    let number: Int

    func didUpdate(_ box: ElementBox<Self>) {
        stage?.rows[number] = box
    }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        stage?.standingRows.contains { $0.box === box } == true ? nil : box.content
    }
}

extension Stage {
    /// The rows of both screens of a slide, if both have one.
    var standingRows: [(box: Box, opacity: Double)] {
        guard let flight, case .slide = flight.look, let old = rows[flight.from], let new = rows[flight.to],
            !old.isDestroyed, !new.isDestroyed
        else { return [] }
        return [(old, max(0, 1 - 1.5 * flight.progress)), (new, max(0, 1.5 * flight.progress - 0.5))]
    }
}
