import SheenControls

/// The measures and colours that the parts of an inspector share.
package enum InspectorStyle {
    package static let rowHeight: CGFloat = 36
    package static let fieldWidth: CGFloat = 76
    package static let margin: CGFloat = 14
    package static let background: Color = .system("systemGroupedBackground")
    package static let card: Color = .system("secondarySystemGroupedBackground")
    package static let well: Color = .system("tertiarySystemFill")
}

extension View {
    /// Puts a text field in a well.
    func inspectorField() -> some View {
        padding(.horizontal, 8).frame(minHeight: 28)
            .background(InspectorStyle.well, in: RoundedRectangle(cornerRadius: 7))
    }

    /// Puts rows on a rounded card.
    package func inspectorCard() -> some View {
        padding(.horizontal, InspectorStyle.margin).frame(maxWidth: .infinity, alignment: .leading)
            .background(InspectorStyle.card, in: RoundedRectangle(cornerRadius: 12))
    }
}

/// Small, quiet text.
package struct Note: View {
    private let text: String

    package init(_ text: String) {
        self.text = text
    }

    package var body: some View { Text(text).font(.footnote).foregroundStyle(.secondary) }
}

/// A symbol that is a button, with a label for its tooltip and for tests.
package struct IconButton: View {
    private let label: String
    private let symbol: String
    private let action: @MainActor () -> Void

    package init(_ label: String, symbol: String, action: @escaping @MainActor () -> Void) {
        self.label = label
        self.symbol = symbol
        self.action = action
    }

    package var body: some View {
        Button(action: action) { Image(systemName: symbol).frame(width: 28, height: 28).contentShape(Rectangle()) }
            .buttonStyle(.borderless).accessibilityLabel(label).help(label)
    }
}

/// A title and its reset button, with controls at the trailing edge.
package struct TitledRow<Controls: View>: View {
    private let row: RowContext
    private let controls: Controls

    package init(_ row: RowContext, @ViewBuilder controls: () -> Controls) {
        self.row = row
        self.controls = controls()
    }

    package var body: some View {
        HStack(spacing: 0) {
            Text(row.title).lineLimit(2).layoutPriority(1)
            ResetButton(row: row)
            Spacer(minLength: 8)
            HStack(spacing: 8) { controls }
        }
        .frame(minHeight: InspectorStyle.rowHeight)
    }
}

/// Shows while a property differs from its default.
struct ResetButton: View {
    let row: RowContext

    var body: some View {
        if let wrapper = row.wrapper, wrapper.reset != nil {
            IconButton("Reset \(row.title)", symbol: "arrow.counterclockwise") {
                row.history.perform(wrapper.reset.map { [$0] } ?? [])
            }
            .font(.caption)
        }
    }
}
