struct SearchField: View {
    @FocusState private var ownFocus: Bool
    @Environment(\.searchFocus) private var appFocus: FocusState<Bool>.Binding?
    @Environment(\.searchScopes) private var scopes: SearchScopes?
    let search: Search
    @Binding var text: String
    let prompt: Text
    let tokens: SearchTokens?

    private var isEmpty: Bool { text.isEmpty && tokens?.isEmpty != false }

    private var focus: FocusState<Bool>.Binding { appFocus ?? $ownFocus }

    private var isFocused: Bool {
        get { focus.wrappedValue }
        nonmutating set { focus.wrappedValue = newValue }
    }

    var body: some View {
        let isActive = search.isActive
        VStack(spacing: 10) {
            HStack(spacing: 10) {
                field
                if isActive { Button("Cancel", action: search.cancel).keyboardShortcut(.cancelAction) }
            }
            if isActive, let scopes, !isEmpty || !scopes.activation.waitsForText { scopes.picker }
        }
        .buttonStyle(.borderless)
        .animation(.glide, value: isActive)
        .detachedFromAnchorStyling()
        .onShortcut { isFocused = true }
        .keyboardShortcut("f")
        .onChange(of: isActive, initial: true) { if isFocused != isActive { isFocused = isActive } }
        .onChange(of: isFocused) {
            search.hasKeyboard.value = isFocused
            if isFocused || isEmpty { search.isActive = isFocused }
        }
    }

    private var field: some View {
        HStack(spacing: 6) {
            Image(systemName: "magnifyingglass").font(.subheadline.weight(.medium)).foregroundStyle(Color.secondary)
                .allowsHitTesting(false)
            tokens?.views
            TextField(text: $text, prompt: prompt.foregroundColor(.secondary)) { prompt }
                .textFieldStyle(.plain)
                .environment(\.submitTrigger, .search)
                .focused(focus)
                .onKeyPress(.delete) {
                    tokens?.removeLast()
                    return .handled
                }
            if !isEmpty {
                Button("Clear", systemImage: "xmark.circle.fill", action: search.clear)
                    .labelStyle(.iconOnly)
                    .font(.subheadline)
                    .foregroundStyle(Color.gray)
                    .keyboardShortcut(nil)
            }
        }
        .padding(.horizontal, 8)
        .frame(height: 36)
        .background {
            Pressable(behavior: .pointerOnly, action: { isFocused = true }) { _ in
                RoundedRectangle(cornerRadius: 10).fill(Color.system("tertiarySystemFill"))
            }
        }
    }
}

/// The suggestions as a list that covers the content, when there are any.
struct SearchSuggestions: View {
    let content: AnyView

    var body: some View {
        SubviewReader(content) { rows in
            if !rows.isEmpty { List { content }.listStyle(.plain).background(Color.system("systemBackground")) }
        }
    }
}

struct SearchSuggestionList: View {
    let screen: StackScreen

    var body: some View { screen.chrome.value.search?.suggestions }
}
