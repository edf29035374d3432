/// Items for a screen's bars.
@_typeEraser(_ToolbarItems)
@MainActor @preconcurrency
public protocol ToolbarContent {
    associatedtype Body: ToolbarContent

    /// The items that this is made of.
    @ToolbarContentBuilder var body: Body { get }

    /// Sheen's hook: the items as views. Apps neither call nor implement it.
    var _views: AnyView { get }
}

/// Items with ids. Users cannot rearrange bars, so they act as any others.
public protocol CustomizableToolbarContent: ToolbarContent {}

extension ToolbarContent {
    public var _views: AnyView { AnyView(ComposedViews(source: Dynamic(self)) { $0.body._views }) }
}

extension Never: ToolbarContent, CustomizableToolbarContent {}

/// What a builder makes of several items.
public struct _ToolbarItems: CustomizableToolbarContent {
    public let _views: AnyView

    public var body: Never { return neverBody("_ToolbarItems") }
}

extension _ToolbarItems {
    /// Erases the type of `content`.
    public init<Content: ToolbarContent>(erasing content: Content) {
        _views = content._views
    }
}

/// Builds toolbar content from the statements of a closure.
@MainActor @preconcurrency
@resultBuilder
public struct ToolbarContentBuilder {
    /// Admits one item.
    public static func buildExpression<Content: ToolbarContent>(_ content: Content) -> Content { content }

    /// Keeps the items in their written order.
    public static func buildBlock<each Content: ToolbarContent>(_ content: repeat each Content) -> _ToolbarItems {
        _ToolbarItems(_views: AnyView(TupleView((repeat (each content)._views))))
    }

    /// An `if` with no `else`.
    public static func buildIf(_ content: _ToolbarItems?) -> _ToolbarItems {
        _ToolbarItems(_views: AnyView(content?._views))
    }

    /// The first branch of an `if` or `switch`.
    public static func buildEither(first: _ToolbarItems) -> _ToolbarItems {
        _ToolbarItems(_views: first._views.branch(0))
    }

    public static func buildEither(second: _ToolbarItems) -> _ToolbarItems {
        _ToolbarItems(_views: second._views.branch(1))
    }

    /// An `if #available`, which is always taken on Linux.
    public static func buildLimitedAvailability(_ content: _ToolbarItems) -> _ToolbarItems { content }
}

extension Group: ToolbarContent where Content: ToolbarContent {
    /// Groups toolbar content.
    @_disfavoredOverload
    @MainActor @preconcurrency public init(@ToolbarContentBuilder content: () -> Content) {
        self.init(wrapping: content())
    }

    public var body: Never { return neverBody("Group") }
    public var _views: AnyView { content._views }
}
