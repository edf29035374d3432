/// The views that a container's content is made of.
public struct SubviewsCollection: RandomAccessCollection {
    public typealias SubSequence = SubviewsCollection

    fileprivate let subviews: ArraySlice<Subview>

    package init(subviews: ArraySlice<Subview>) {
        self.subviews = subviews
    }

    public var startIndex: Int { subviews.startIndex }
    public var endIndex: Int { subviews.endIndex }

    public subscript(index: Int) -> Subview { subviews[index] }

    /// Some of the views, which together are a view too.
    public subscript(bounds: Range<Int>) -> SubviewsCollection { SubviewsCollection(subviews: subviews[bounds]) }
}

extension SubviewsCollection: View {
    public var body: some View { ForEach(subviews) { $0 } }
}

/// A range of a container's views.
public typealias SubviewsCollectionSlice = SubviewsCollection

/// What a closure makes of the views in some content.
public struct GroupElementsOfContent<Subviews: View, Content: View>: View {
    fileprivate let subviews: Subviews
    fileprivate let transform: (SubviewsCollection) -> Content

    public var body: some View { SubviewReader(subviews) { transform(SubviewsCollection(subviews: $0[...])) } }
}

extension Group {
    /// Shows what `transform` makes of the views in `view`, each of which it can place once.
    @MainActor @preconcurrency
    public init<Base: View, Result: View>(
        subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init(wrapping: GroupElementsOfContent(subviews: view, transform: transform))
    }
}

extension ForEach where Data == CollectionOfOne<Int>, ID == Int {
    /// Makes a view for each of the views in `view`.
    @MainActor @preconcurrency
    public init<Base: View, Row: View>(subviews view: Base, @ViewBuilder content: @escaping (Subview) -> Row)
    where Content == GroupElementsOfContent<Base, ForEach<SubviewsCollection, Subview.ID, Row>> {
        self.init(data: CollectionOfOne(0), identify: { $0 }) { _ in
            GroupElementsOfContent(subviews: view) {
                ForEach<SubviewsCollection, Subview.ID, Row>($0, content: content)
            }
        }
    }
}
