import SheenLists

/// The tabs for which a phone's bar has no room: a list that leads to each.
struct MoreTab: View {
    /// How many buttons the bar holds. With more tabs than that, the last is for this view.
    static let barCapacity: Int = 5

    let tabs: [(offset: Int, element: Subview)]
    /// The position of the tab that is open, if one is.
    @Binding var path: [Int]

    var body: some View {
        NavigationStack(path: $path) {
            List(tabs, id: \.element.id) { index, tab in
                NavigationLink(value: index) { tab.box[trait: TabLabelKey.self].symbolVariant(.fill) }
                    .badge(tab.box[trait: BadgeKey.self])
            }
            .listStyle(.plain)
            .navigationTitle("More")
            .navigationBarTitleDisplayMode(.inline)
            .navigationDestination(for: Int.self) { index in tabs.first { $0.offset == index }?.element }
        }
    }
}
