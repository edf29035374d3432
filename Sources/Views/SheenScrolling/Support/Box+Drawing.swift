extension Box {
    /// A filled rectangle with this box's identity.
    package func fill(_ rect: CGRect, radius: CGFloat = 0, _ color: RGBA) -> DisplayItem {
        fill(.roundedRect(rect, CornerRadii(radius), isContinuous: false), color)
    }

    package func fill(_ geometry: ShapeGeometry, _ color: RGBA) -> DisplayItem {
        item(.shape(geometry, .fill(evenOdd: false), .color(color)))
    }

    /// A length rounded to whole pixels, so that what it moves stays sharp.
    package func snapped(_ length: CGFloat) -> CGFloat { (length / graph.pixelLength).rounded() * graph.pixelLength }
}
