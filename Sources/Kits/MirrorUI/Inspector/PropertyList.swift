import SheenViews

/// A row for each property that the search finds.
struct PropertyList: View {
    let properties: [Property]
    let row: RowContext

    var body: some View {
        let shown = row.search.isEmpty ? properties : properties.filter(isFound)
        VStack(spacing: 0) {
            ForEach(shown, id: \.key) { property in
                if property.key != shown.first?.key { Divider() }
                PropertyRow(property: property, list: row).padding(.vertical, 4)
            }
            if shown.isEmpty {
                Note(properties.isEmpty ? "Nothing to adjust" : "Nothing is called “\(row.search)”").frame(height: 44)
            }
        }
    }

    private func isFound(_ property: Property) -> Bool {
        var trail = row.trail
        return trail.descendants([property]).contains { $0.isNamed(like: row.search) }
    }
}

private struct PropertyRow: View {
    let property: Property
    let list: RowContext

    var body: some View {
        var row = list
        (row.title, row.wrapper, row.bounds) = (property.title, property.wrapper, property.wrapper.bounds)
        // A group that is found by its own name shows all that it holds.
        if !row.search.isEmpty, property.isNamed(like: row.search) { row.search = "" }
        return ValueEditor(ref: property.wrapper.ref(recordingIn: row.history), row: row, mapping: property.mapping)
    }
}
