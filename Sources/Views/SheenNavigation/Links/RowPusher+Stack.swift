import SheenControls
import SheenLists

extension RowPusher {
    /// Leads to a list on the enclosing stack, as a picker in the navigation link style does.
    @MainActor static let stack: RowPusher = RowPusher { label, rows in
        AnyView(NavigationLink(destination: { RowPage(rows: rows) }, label: { label }))
    }
}

private struct RowPage: View {
    @Environment(\.dismiss) private var dismiss: DismissAction
    let rows: (@escaping () -> Void) -> AnyView

    var body: some View { List { rows { dismiss() } } }
}
