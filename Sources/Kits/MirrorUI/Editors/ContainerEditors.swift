import SheenControls

/// A switch for whether there is a value, over the value's control.
struct OptionalEditor: View {
    /// Brings back the value that was last switched off.
    @State private var restore: (() -> Void)?
    let optional: OptionalForm
    let row: RowContext

    var body: some View {
        let wrapped = optional.wrapped()
        let isSet = PropertyRef(get: { optional.wrapped() != nil }, set: setPresence)
        VStack(spacing: 0) {
            TitledRow(row) {
                if wrapped == nil { Note("None") }
                Toggle(row.title, isOn: row.discrete(isSet)).labelsHidden()
                    .disabled(wrapped == nil && restore == nil && optional.fill == nil)
            }
            if let wrapped { ValueEditor(ref: wrapped, row: row.part("\(row.title) Value")).indented() }
        }
    }

    private func setPresence(_ isPresent: Bool) {
        if isPresent {
            (restore ?? optional.fill)?()
        } else {
            restore = optional.restorer()
            optional.clear()
        }
    }
}

/// A control for each element, with buttons that add and remove them.
struct ListEditor: View {
    /// A long list shows this many more at a time.
    private static let pageSize: Int = 50

    @State private var shownCount: Int = Self.pageSize
    let list: ListForm
    let row: RowContext

    var body: some View {
        let elements = list.elements()
        Collapsible(row: row, detail: String(elements.count), startsOpen: elements.count <= 8) {
            ForEach(0..<min(elements.count, shownCount), id: \.self) { index in
                let title = "\(row.title) \(index + 1)"
                HStack(alignment: .top, spacing: 4) {
                    ValueEditor(ref: elements[index], row: row.part(title))
                    IconButton("Remove \(title)", symbol: "minus.circle") {
                        row.history.separately { list.remove(index) }
                    }
                    .frame(height: InspectorStyle.rowHeight)
                }
            }
            HStack {
                Button("Add", systemImage: "plus") { row.history.separately { _ = list.resize(elements.count + 1) } }
                    .accessibilityLabel("Add to \(row.title)").disabled(!list.canGrow())
                Spacer()
                if elements.count > shownCount { Button("Show More") { shownCount += Self.pageSize } }
            }
            .frame(height: InspectorStyle.rowHeight)
        }
    }
}

/// The properties of an object within another.
struct ObjectEditor: View {
    let object: Any
    let row: RowContext

    var body: some View {
        if let inner = row.inside(object) {
            Collapsible(row: row, detail: "", startsOpen: row.trail.depth < 2) {
                PropertyList(properties: Property.all(of: object), row: inner)
            }
        } else {
            TitledRow(row) { Note(row.trail.isTooDeep ? "Too deep to show" : "Shown above") }
        }
    }
}

/// A title that shows and hides its content. A search opens it.
private struct Collapsible<Content: View>: View {
    @State private var isOpen: Bool?
    let row: RowContext
    let detail: String
    let startsOpen: Bool
    /// Called only while open, so that a large graph of objects costs nothing until it is looked at.
    @ViewBuilder let content: () -> Content

    var body: some View {
        let showsContent = !row.search.isEmpty || isOpen ?? startsOpen
        VStack(spacing: 0) {
            HStack(spacing: 4) {
                Button(action: { isOpen = !showsContent }) { header(isOpen: showsContent) }
                    .buttonStyle(.plain).accessibilityLabel(row.title)
                ResetButton(row: row)
            }
            if showsContent { VStack(spacing: 0, content: content).indented() }
        }
        .onAppear { isOpen = isOpen ?? startsOpen }
    }

    private func header(isOpen: Bool) -> some View {
        HStack(spacing: 6) {
            Text(row.title).fontWeight(.medium)
            Spacer()
            Note(detail)
            Image(systemName: isOpen ? "chevron.down" : "chevron.right").font(.caption).foregroundStyle(.secondary)
                .frame(width: 14)
        }
        .frame(minHeight: InspectorStyle.rowHeight).contentShape(Rectangle())
    }
}

extension View {
    /// Sets the view in from a line that shows what it belongs to.
    fileprivate func indented() -> some View {
        padding(.leading, 12).background(alignment: .leading) {
            Capsule().fill(InspectorStyle.well).frame(width: 2).padding(.vertical, 4)
        }
    }
}
