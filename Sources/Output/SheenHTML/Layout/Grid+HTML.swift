import SheenEffects

extension GridLayout: Translatable {
    @MainActor func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        let places = cellPlaces(of: LayoutSubviews(box.subviews))
        var inner = offer
        for axis in Axis.allCases where offer[axis] != .unspecified { inner[axis] = .flexible }
        let cells = box.subviews.map { translator.fragment(of: $0, offer: inner) }
        func tracks(on axis: Axis, _ span: (Int) -> Range<Int>) -> String {
            let count = cells.indices.map { span($0).upperBound }.max() ?? 0
            return (0..<count).map { track in
                cells.indices.contains { span($0).contains(track) && cells[$0][axis].fills && span($0).count == 1 }
                    ? "minmax(0,1fr)" : "auto"
            }.joined(separator: " ")
        }
        let (rows, columns) = (
            tracks(on: .vertical) { places[$0].rows }, tracks(on: .horizontal) { places[$0].columns }
        )
        let items = zip(cells, places).map { cell, place in
            cell.placed(alignment).styled(
                "grid-area:\(place.rows.lowerBound + 1)/\(place.columns.lowerBound + 1)/auto/span \(place.columns.count);"
            )
        }
        let gap =
            "gap:\((verticalSpacing ?? ViewSpacing.standardDistance).px) \((horizontalSpacing ?? ViewSpacing.standardDistance).px);"
        return Fragment(
            .box("display:grid;grid-template:\(rows)/\(columns);" + gap, items),
            width: Extent(fills: cells.contains(where: \.width.fills)),
            height: Extent(fills: cells.contains(where: \.height.fills)))
    }
}
