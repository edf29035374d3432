// Some of Porter and Duff's operators erase where the source is clear, which no blend mode of the display tree does.
// They are made of masks here. Each uses the destination once, so that many in a row stay cheap.

extension GraphicsContext.BlendMode {
    /// `source` combined with `destination`, which stays as it is outside `area`; `nil` for an ordinary blend mode.
    func composite(_ source: DisplayItem, onto destination: [DisplayItem], in area: @autoclosure () -> DisplayItem)
        -> [DisplayItem]?
    {
        func erasing(_ items: [DisplayItem], by mask: DisplayItem) -> [DisplayItem] {
            DisplayItem(grouping: items).map { [$0.under(.isolate).under(.mask(mask, isInverted: true))] } ?? []
        }
        func keptBySource(_ items: [DisplayItem]) -> [DisplayItem] {
            erasing(items, by: area().under(.mask(source, isInverted: true)))
        }
        switch self {
        case .copy: return erasing(destination, by: area()) + [source]
        case .destinationIn: return keptBySource(destination)
        case .sourceIn: return keptBySource(destination + [source.opaque.under(.blend(.sourceAtop))])
        case .destinationAtop: return keptBySource(destination + [source.opaque.under(.blend(.destinationOver))])
        default: return nil
        }
    }
}

extension DisplayItem {
    /// The same colours, at full strength wherever they show at all.
    fileprivate var opaque: DisplayItem {
        var transform: ColorTransform = ColorTransform()
        transform.alpha.w = 255
        return under(.colorMatrix(transform))
    }
}
