/// What a chart shows: marks, or a type of the app's that is made of them.
@MainActor @preconcurrency
public protocol ChartContent {
    associatedtype Body: ChartContent

    /// The marks that this stands for.
    @ChartContentBuilder var body: Body { get }

    /// Sheen's hook for gathering marks. Apps neither call nor implement it.
    func _collect(into collector: _MarkCollector)
}

extension ChartContent {
    public func _collect(into collector: _MarkCollector) {
        collector.connected(self).body._collect(into: collector)
    }
}

/// Content that adds its marks itself, and has no body.
@MainActor @preconcurrency
public protocol _PrimitiveChartContent: ChartContent where Body == Never {}

extension _PrimitiveChartContent {
    public var body: Never { neverBody("\(Self.self)") }
}

extension Never: ChartContent {}

extension Optional: ChartContent where Wrapped: ChartContent {
    public var body: Never { neverBody("Optional") }

    public func _collect(into collector: _MarkCollector) { self?._collect(into: collector) }
}

/// Chart content of a type that is known only at run time.
public struct AnyChartContent {
    private let content: any ChartContent

    /// Erases the type of `content`.
    public init(_ content: any ChartContent) {
        self.content = content
    }

    public init(erasing content: some ChartContent) {
        self.init(content)
    }
}

extension AnyChartContent: _PrimitiveChartContent {
    public func _collect(into collector: _MarkCollector) { content._collect(into: collector) }
}

/// Groups chart content, so that a modifier applies to all of it.
public struct Plot<Content: ChartContent> {
    private let content: Content

    /// A group of the marks that `content` makes.
    public init(@ChartContentBuilder content: () -> Content) {
        self.content = content()
    }
}

extension Plot: _PrimitiveChartContent {
    public func _collect(into collector: _MarkCollector) { content._collect(into: collector) }
}

extension ForEach: ChartContent where Content: ChartContent {
    public var body: Never { neverBody("ForEach") }

    public func _collect(into collector: _MarkCollector) {
        collector.expect(data.count)
        _ = data.quickMap { element in
            collector.identifying(identify(element).hashValue) { content(element)._collect(into: collector) }
        }
    }
}

extension ForEach where Content: ChartContent {
    /// Marks for each element, identified by the value at a key path.
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data: data, identifiedAt: id, content: content)
    }

    /// Marks for each element, identified by its `id`.
    public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, identify: { $0.id }, content: content)
    }

    /// Marks for each number in a range.
    public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data: data, identify: { $0 }, content: content)
    }
}
