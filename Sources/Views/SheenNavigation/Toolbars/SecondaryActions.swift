/// Views that are built only in the menu, where they look like its items.
enum SecondaryActionsKey: ViewTraitKey {
    static var defaultValue: AnyView? { nil }
}

/// The item that holds the secondary actions among some items, if there are any.
struct SecondaryActions: View {
    let items: [Subview]

    var body: some View {
        let holders: [Subview] = items.filter { $0.box[trait: SecondaryActionsKey.self] != nil }
        if !holders.isEmpty {
            ToolbarItemGroup {
                Menu("More", systemImage: "ellipsis.circle") {
                    ForEach(holders) { $0.box[trait: SecondaryActionsKey.self] }
                }
            }._views
        }
    }
}
