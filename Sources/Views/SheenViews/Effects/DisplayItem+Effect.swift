extension DisplayItem {
    package func under(_ effect: DisplayEffect, id: Int = 0) -> DisplayItem {
        DisplayItem(DisplayNode(id: id, .effect(effect, self)))
    }
}
