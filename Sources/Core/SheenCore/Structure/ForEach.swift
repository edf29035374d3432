import SheenSupport

/// A view for each element of a collection, whose identity follows the element's id.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    /// The elements.
    public var data: Data
    /// Makes an element's view.
    public var content: (Data.Element) -> Content
    package let identify: (Data.Element) -> ID

    package init(data: Data, identify: @escaping (Data.Element) -> ID, content: @escaping (Data.Element) -> Content) {
        self.data = data
        self.identify = identify
        self.content = content
    }

    package init(data: Data, identifiedAt id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content) {
        // Following a key path takes far longer than the `\.self` that most are.
        if ID.self == Data.Element.self, id == \Data.Element.self {
            self.init(data: data, identify: { unsafeBitCast($0, to: ID.self) }, content: content)
        } else {
            self.init(data: data, identify: { $0[keyPath: id] }, content: content)
        }
    }
}

extension ForEach {
    public typealias Body = Never
}

extension ForEach: View, PrimitiveView where Content: View {
    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        guard let scope = parent.lazyScope else { return ForEachNode(view, parent: parent) }
        return LazyForEachNode(view, in: scope, parent: parent)
    }

    func warnOfDuplicate(_ id: ID) {
        Log.warnOnce("ForEach over \(Data.Element.self): the id \(id) occurs more than once")
    }
}

extension ForEach where Content: View {
    /// Identifies each element by the value at a key path.
    @_disfavoredOverload
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.init(data: data, identifiedAt: id, content: content)
    }

    /// Identifies each element by its `id`.
    @_disfavoredOverload
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, identify: { $0.id }, content: content)
    }

    /// Makes a view for each number in a range.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data: data, identify: { $0 }, content: content)
    }

    /// Gives each view a binding to its element, which follows the element when it moves.
    public init<Elements: MutableCollection & RandomAccessCollection>(
        _ data: Binding<Elements>, id: KeyPath<Elements.Element, ID>,
        @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
    ) where Data == LazyMapSequence<Elements.Indices, (Elements.Index, ID)>, Elements.Index: Hashable {
        let elements = data.wrappedValue
        let rows = elements.indices.lazy.map { ($0, elements[$0][keyPath: id]) }
        self.init(data: rows, identify: { $0.1 }) { index, _ in
            content(
                Binding(RowLocation(at: index, of: elements, in: data.location, id: id), transaction: data.transaction))
        }
    }

    /// Gives each view a binding to its element, which follows the element when it moves.
    public init<Elements: MutableCollection & RandomAccessCollection>(
        _ data: Binding<Elements>, @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
    )
    where
        Data == LazyMapSequence<Elements.Indices, (Elements.Index, ID)>, Elements.Index: Hashable,
        Elements.Element: Identifiable, ID == Elements.Element.ID
    {
        self.init(data, id: \.id, content: content)
    }
}
