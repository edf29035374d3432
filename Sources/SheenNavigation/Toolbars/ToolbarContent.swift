/// Items for a screen's bars.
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

/// Gives content that is not a view a node, so that its state and environment properties work.
struct ComposedViews<Source>: View {
    var source: Dynamic<Source>
    let views: (Source) -> AnyView

    var body: some View { views(source.value) }
}

extension Never: ToolbarContent, CustomizableToolbarContent {}

/// What a builder makes of several items.
public struct _ToolbarItems: CustomizableToolbarContent {
    public let _views: AnyView

    public var body: Never { return neverBody("_ToolbarItems") }
}

/// Builds toolbar content from the statements of a closure.
@MainActor @preconcurrency
@resultBuilder
public struct ToolbarContentBuilder {
    public static func buildExpression<Content: ToolbarContent>(_ content: Content) -> Content { content }

    public static func buildBlock<each Content: ToolbarContent>(_ content: repeat each Content) -> _ToolbarItems {
        _ToolbarItems(_views: AnyView(TupleView((repeat (each content)._views))))
    }

    public static func buildIf(_ content: _ToolbarItems?) -> _ToolbarItems {
        _ToolbarItems(_views: AnyView(content?._views))
    }

    public static func buildEither(first: _ToolbarItems) -> _ToolbarItems {
        _ToolbarItems(_views: first._views.branch(0))
    }

    public static func buildEither(second: _ToolbarItems) -> _ToolbarItems {
        _ToolbarItems(_views: second._views.branch(1))
    }

    public static func buildLimitedAvailability(_ content: _ToolbarItems) -> _ToolbarItems { content }
}

extension AnyView {
    /// The view as one arm of a condition, with an identity of its own.
    @MainActor func branch(_ index: Int) -> AnyView {
        index == 0
            ? AnyView(ViewBuilder.buildEither(first: self) as _ConditionalContent<AnyView, AnyView>)
            : AnyView(ViewBuilder.buildEither(second: self) as _ConditionalContent<AnyView, AnyView>)
    }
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

/// One item of a bar.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    private let identifier: ID
    private let group: ToolbarItemGroup<Content>

    /// An item at a placement.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
        identifier = ()
        group = ToolbarItemGroup(placement: placement, content: content)
    }

    /// An item with an id.
    public init(
        id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
        @ViewBuilder content: () -> Content
    ) where ID == String {
        identifier = id
        group = ToolbarItemGroup(placement: showsByDefault ? placement : .keyboard, content: content)
    }

    public var body: some ToolbarContent { group }
}

extension ToolbarItem: CustomizableToolbarContent where ID == String {}

extension ToolbarItem: @MainActor Identifiable where ID: Hashable {
    public var id: ID { identifier }
}

/// Several items at one placement.
public struct ToolbarItemGroup<Content: View>: ToolbarContent {
    public let _views: AnyView

    /// An item for each view.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        _views = AnyView(content().modifier(ToolbarItemStyle(placement: placement)))
    }

    public var body: Never { return neverBody("ToolbarItemGroup") }
}

private struct ToolbarItemStyle: ViewModifier {
    @Environment(\.stackScreen) private var screen: StackScreen?
    let placement: ToolbarItemPlacement

    func body(content: Content) -> some View {
        let chrome = screen?.chrome.value
        let isBelow: Bool = placement.slot == .bottom || placement.slot == .status
        content
            .modifyingEnvironment { [placement, tint = ControlAppearance.current.value.navigationBar.tint] in
                $0.tint = $0.tint ?? tint.map(AnyShapeStyle.init)
                $0.controlContext = placement.slot == .center ? .standard : .toolbar
                $0.paragraph.lineLimit = 1
                $0.imageScale = .large
                if placement.isEmphasized { $0.textAttributes.weight = .semibold }
            }
            .detachedFromAnchorStyling()
            .colorScheme(preferring: (isBelow ? chrome?.bottom : chrome?.top)?.colorScheme)
            .trait(ToolbarSlot.self, placement.slot)
    }
}

/// Whether a spacer keeps its length or grows.
public struct SpacerSizing: Sendable {
    fileprivate let isFlexible: Bool

    /// It keeps its length.
    public static let fixed: SpacerSizing = Self(isFlexible: false)
    /// It takes the room that there is in a bottom bar.
    public static let flexible: SpacerSizing = Self(isFlexible: true)
}

/// A gap between the items of a bar.
public struct ToolbarSpacer: CustomizableToolbarContent {
    private let sizing: SpacerSizing
    private let placement: ToolbarItemPlacement

    public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
        (self.sizing, self.placement) = (sizing, placement)
    }

    public var body: some ToolbarContent {
        ToolbarItem(placement: placement) {
            Spacer(minLength: 0).frame(width: sizing.isFlexible && placement.slot == .bottom ? nil : 0)
        }
    }
}
