import SheenControls
import SheenLists
import SheenTextInput

/// Properties under a bar for searching, undoing, resetting and presets, with more cards below them.
package struct Inspector<Footer: View>: View {
    @State private var search: String = ""
    @State private var showsPresets: Bool = false
    private let properties: [Property]
    private let row: RowContext
    private let presets: PresetShelf
    private let footer: Footer

    /// `owner` is the object that has the properties, if there is one.
    package init(
        _ properties: [Property], of owner: AnyObject? = nil, history: EditHistory, mapper: ViewMapper = .shared,
        presets: PresetShelf, @ViewBuilder footer: () -> Footer
    ) {
        let outside = RowContext(history: history, mapper: mapper)
        row = owner.flatMap { outside.inside($0) } ?? outside
        self.properties = properties
        self.presets = presets
        self.footer = footer()
    }

    package var body: some View {
        var searched = row
        searched.search = search.trimmingCharacters(in: .whitespaces)
        return VStack(spacing: 0) {
            toolbar.padding(.horizontal, InspectorStyle.margin).padding(.vertical, 10)
            ScrollView {
                VStack(alignment: .leading, spacing: InspectorStyle.margin) {
                    if showsPresets { presets }
                    PropertyList(properties: properties, row: searched).inspectorCard()
                    footer
                }
                .padding([.horizontal, .bottom], InspectorStyle.margin)
            }
        }
        .font(.subheadline)
    }

    private var toolbar: some View {
        HStack(spacing: 2) {
            HStack(spacing: 6) {
                Image(systemName: "magnifyingglass").font(.caption).foregroundStyle(.secondary)
                TextField("Search", text: $search)
            }
            .inspectorField().padding(.trailing, 6)
            HistoryButtons(properties: properties, row: row)
            IconButton("Presets", symbol: showsPresets ? "bookmark.fill" : "bookmark") { showsPresets.toggle() }
        }
    }
}

/// A view of its own, since it changes with every value.
private struct HistoryButtons: View {
    let properties: [Property]
    let row: RowContext

    var body: some View {
        IconButton("Undo", symbol: "arrow.uturn.backward", action: row.history.undo)
            .keyboardShortcut("z").disabled(!row.history.canUndo)
        IconButton("Redo", symbol: "arrow.uturn.forward", action: row.history.redo)
            .keyboardShortcut("z", modifiers: [.command, .shift]).disabled(!row.history.canRedo)
        IconButton("Reset All", symbol: "arrow.counterclockwise") { row.history.perform(resets) }
            .disabled(resets.isEmpty)
    }

    private var resets: [Change] {
        var trail = row.trail
        return trail.descendants(properties).compactMap { $0.wrapper.reset }
    }
}
