import CoreGraphics
import SheenDisplay

/// Recent layouts, in two generations: when the young one is full, whatever was not used during its life is dropped.
struct LayoutCache {
    /// Bytes of text in a generation. Each layout is charged `overhead` on top of its text.
    static let capacity: Int = 200_000
    static let overhead: Int = 100
    /// A stack measures a text at a few widths; a window that is being resized measures it at hundreds.
    private static let layoutsPerText: Int = 6

    private var young: [StyledText: [PangoTextLayout]] = [:]
    private var old: [StyledText: [PangoTextLayout]] = [:]
    private var youngCost: Int = 0

    var textCount: Int { young.count + old.count }

    mutating func layout(of text: StyledText, within limit: CGSize) -> PangoTextLayout? {
        if let layout = young[text]?.last(where: { $0.answers(limit) }) { return layout }
        guard let layout = old[text]?.last(where: { $0.answers(limit) }) else { return nil }
        insert(layout)
        return layout
    }

    mutating func insert(_ layout: PangoTextLayout) {
        if youngCost >= Self.capacity { (old, young, youngCost) = (young, [:], 0) }
        var layouts: [PangoTextLayout] = young[layout.text] ?? []
        if layouts.count == Self.layoutsPerText {
            layouts.removeFirst()
        } else {
            youngCost += layout.text.runs.reduce(Self.overhead) { $0 + $1.string.utf8.count }
        }
        young[layout.text] = layouts + [layout]
    }
}
