/// What a `searchable` modifier gives a screen to show.
struct SearchParts {
    let field: Subview
    /// There while the field has the keyboard.
    let suggestions: Subview?
    let prefersRow: Bool
    /// Never during a search.
    let scrollsAway: Bool
}

struct SearchScopes {
    let picker: AnyView
    let activation: SearchScopeActivation
}

/// Ends a search, and empties its field.
public struct DismissSearchAction: Sendable {
    fileprivate let search: Search?

    /// Ends it.
    @MainActor @preconcurrency public func callAsFunction() {
        search?.cancel()
    }
}

/// A search begins when its field takes the keyboard, and lasts until it is cancelled or left empty.
@MainActor
final class Search: ReloadedState {
    var text: Binding<String> = .constant("")
    var presented: Binding<Bool>?
    var tokens: SearchTokens?
    let hasKeyboard: Cell<Bool> = Cell(false)
    private let isOpen: Cell<Bool> = Cell(false)
    private let graph: Graph

    init(graph: Graph) {
        self.graph = graph
    }

    var isActive: Bool {
        get { presented?.wrappedValue ?? isOpen.value }
        set {
            isOpen.value = newValue
            if let presented, presented.wrappedValue != newValue { presented.wrappedValue = newValue }
        }
    }

    func endEditing() {
        graph.focus.focus(nil)
    }

    func clear() {
        text.wrappedValue = ""
        tokens?.removeAll()
    }

    func cancel() {
        clear()
        isActive = false
    }
}

struct SearchableModifier: ViewModifier {
    @Retained(Search.init) private var search: Search
    @Environment(\.stackScreen) private var screen: StackScreen?
    @Environment(\.searchSuggestions) private var suggestions: AnyView?
    let text: Binding<String>
    let isPresented: Binding<Bool>?
    let placement: SearchFieldPlacement
    let prompt: Text?
    var tokens: SearchTokens?

    @ViewBuilder private var views: some View {
        SearchField(search: search, text: text, prompt: prompt ?? Text("Search"), tokens: tokens)
        if let suggestions, search.hasKeyboard.value { SearchSuggestions(content: suggestions) }
    }

    func body(content: Content) -> some View {
        (search.text, search.presented) = (text, isPresented)
        search.tokens = tokens
        let isInScreen: Bool = screen != nil
        let scrollsAway: Bool = placement.scrollsAway && !search.isActive
        return SubviewReader(views) { subviews in
            let parts = subviews.first.map {
                SearchParts(
                    field: $0, suggestions: subviews.dropFirst().first, prefersRow: placement.prefersRow,
                    scrollsAway: scrollsAway)
            }
            content.setting(Chrome.self) { $0.search = parts }.environment(\.outerSearch, isInScreen ? nil : parts)
        }
        .environment(\.search, search)
    }
}

/// Gives a root screen the search that was declared on its stack or split view.
struct OuterSearch: ViewModifier {
    @Environment(\.outerSearch) private var parts: SearchParts?
    let isWanted: Bool

    func body(content: Content) -> some View {
        content.setting(Chrome.self) { [parts, isWanted] in if isWanted { $0.search = parts } }
    }
}

extension EnvironmentValues {
    private enum SearchKey: EnvironmentKey {
        static var defaultValue: Search? { nil }
    }

    private enum OuterSearchKey: EnvironmentKey {
        static var defaultValue: SearchParts? { nil }
    }

    private enum SuggestionsKey: EnvironmentKey {
        static var defaultValue: AnyView? { nil }
    }

    private enum ScopesKey: EnvironmentKey {
        static var defaultValue: SearchScopes? { nil }
    }

    private enum FocusKey: EnvironmentKey {
        static var defaultValue: FocusState<Bool>.Binding? { nil }
    }

    var searchFocus: FocusState<Bool>.Binding? {
        get { self[FocusKey.self] }
        set { self[FocusKey.self] = newValue }
    }

    var search: Search? {
        get { self[SearchKey.self] }
        set { self[SearchKey.self] = newValue }
    }

    var outerSearch: SearchParts? {
        get { self[OuterSearchKey.self] }
        set { self[OuterSearchKey.self] = newValue }
    }

    var searchSuggestions: AnyView? {
        get { self[SuggestionsKey.self] }
        set { self[SuggestionsKey.self] = newValue }
    }

    var searchScopes: SearchScopes? {
        get { self[ScopesKey.self] }
        set { self[ScopesKey.self] = newValue }
    }

    /// Whether the user is searching the `searchable` view that this one is in.
    public var isSearching: Bool {
        guard let search, MainThread.isCurrent else { return false }
        return MainThread.assume { search.isActive }
    }

    /// Ends the search.
    public var dismissSearch: DismissSearchAction { DismissSearchAction(search: search) }
}
