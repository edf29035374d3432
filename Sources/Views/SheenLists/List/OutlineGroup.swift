import SheenControls

/// Rows for a tree of data. One that has children opens to show them.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Parent, Leaf, Subgroup> {
    let roots: AnyRandomAccessCollection<Data.Element>
    private let id: KeyPath<Data.Element, ID>
    let children: (Data.Element) -> Data?
    let content: (Data.Element) -> Leaf

    init(
        roots: some RandomAccessCollection<Data.Element>, id: KeyPath<Data.Element, ID>,
        children: @escaping (Data.Element) -> Data?, content: @escaping (Data.Element) -> Leaf
    ) {
        self.roots = AnyRandomAccessCollection(roots)
        self.id = id
        self.children = children
        self.content = content
    }
}

/// Names the rows inside an open row in the type of an ``OutlineGroup``. Apps never make one.
public struct OutlineSubgroupChildren: View {
    public var body: some View { EmptyView() }
}

extension OutlineGroup
where Parent: View, Parent == Leaf, Subgroup == DisclosureGroup<Parent, OutlineSubgroupChildren> {
    /// A tree with several roots, whose elements are identified by the value at a key path.
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Leaf
    ) {
        self.init(roots: data, id: id, children: { $0[keyPath: children] }, content: content)
    }

    /// A tree with one root, whose elements are identified by the value at a key path.
    public init(
        _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Leaf
    ) {
        self.init(roots: [root], id: id, children: { $0[keyPath: children] }, content: content)
    }

    /// A tree with several roots.
    public init(
        _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Leaf
    ) where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, children: children, content: content)
    }

    /// A tree with one root.
    public init(
        _ root: Data.Element, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Leaf
    ) where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(root, id: \.id, children: children, content: content)
    }
}

extension OutlineGroup: View where Parent: View, Leaf: View, Subgroup: View {
    public var body: some View {
        ForEach(roots, id: id) { OutlineBranch(element: $0, id: id, children: children, content: content) }
    }
}

private struct OutlineBranch<Data: RandomAccessCollection, ID: Hashable, Content: View>: View {
    @State private var isExpanded: Bool = false
    let element: Data.Element
    let id: KeyPath<Data.Element, ID>
    let children: (Data.Element) -> Data?
    let content: (Data.Element) -> Content

    var body: some View {
        if let inner = children(element) {
            DisclosureRow(isExpanded: $isExpanded) { content(element) }
            if isExpanded {
                AnyView(ForEach(inner, id: id) { Self(element: $0, id: id, children: children, content: content) })
                    .padding(.leading, 20)
            }
        } else {
            content(element)
        }
    }
}

/// A row that opens and closes the rows after it.
struct DisclosureRow<Label: View>: View {
    @Binding var isExpanded: Bool
    @ViewBuilder let label: Label

    var body: some View {
        Pressable(action: { withAnimation(.easeInOut(duration: 0.25)) { isExpanded.toggle() } }) { state in
            HStack {
                label
                Spacer()
                Glyph(.chevronRight, size: 12).foregroundStyle(.tint).rotationEffect(.degrees(isExpanded ? 90 : 0))
            }
            .focusRing(state.showsFocus)
        }
        .disclosureControl(isExpanded: isExpanded)
    }
}
