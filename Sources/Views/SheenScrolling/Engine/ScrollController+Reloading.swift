import SheenViews

/// Where a scroll view is, in terms that outlast its views.
struct ScrollBookmark: Codable {
    /// Lazy rows that are made anew have only estimated lengths, so an offset would not find the same one.
    struct Row: Codable {
        /// Which of the content's lazy lists, and which row of that.
        let list: Int
        let offset: Int
        /// The point of the row that lies at the same point of the viewport, as fractions.
        let anchor: Double
    }

    let offset: CGPoint
    let row: Row?
}

extension ScrollController: ReloadedState {
    package var saved: Data? { makeBookmark().flatMap(SavedValue.data(of:)) }

    package func willReload() {
        formerPlace = makeBookmark()
    }

    package func passToNewView() {
        bookmark = formerPlace
    }

    package func restore(_ saved: Data) {
        bookmark = SavedValue.value(ScrollBookmark.self, from: saved)
    }

    /// Called after each layout.
    func followBookmark() {
        guard let place = bookmark.take() else { return }
        guard let row = place.row, let list = lazyLists.dropFirst(row.list).first, row.offset < list.count else {
            return scroll(to: .offset(x: place.offset.x, y: place.offset.y), animation: nil)
        }
        list.build(row.offset..<row.offset + 1)
        guard let node = list.builtRows.first(where: { $0.offset == row.offset })?.node else { return }
        scroll(to: .view(node, anchor: UnitPoint(x: row.anchor, y: row.anchor)), animation: nil)
    }

    private func makeBookmark() -> ScrollBookmark? {
        guard hasChanged else { return nil }
        guard activeAxes.count == 1, let axis = activeAxes.first else {
            return ScrollBookmark(offset: offset, row: nil)
        }
        let rows = lazyLists.enumerated().lazy.flatMap { index, list in
            list.builtRows.map { (index, $0.offset, $0.node) }
        }
        let seen = rows.compactMap { [self] list, row, node -> ScrollBookmark.Row? in
            guard let box = ScrollRequest.box(of: node), box.hasFrame else { return nil }
            let frame: CGRect = coveredFrame(of: box)
            let distance: CGFloat = frame.origin[axis] - offset[axis]
            let slack: CGFloat = viewport[axis] - frame.size[axis]
            guard distance + frame.size[axis] > 0, distance < viewport[axis], abs(slack) >= 1 else { return nil }
            return ScrollBookmark.Row(list: list, offset: row, anchor: distance / slack)
        }
        return ScrollBookmark(offset: offset, row: seen.first)
    }

    /// In order, without those inside others or inside other scroll views.
    private var lazyLists: [any LazyRows] {
        var lists: [any LazyRows] = []
        func visit(_ box: Box) {
            if let list = box.lazyRow(below: viewportBox?.node)?.list ?? box.gap?.list {
                if lists.last !== list { lists.append(list) }
            } else if Array(box.enclosingScrollers).first === self {
                box.subviews.forEach(visit)
            }
        }
        viewportBox?.subviews.forEach(visit)
        return lists
    }
}
