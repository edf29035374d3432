private struct SearchCompletion: ViewModifier {
    @Environment(\.search) private var search: Search?
    @Environment(\.self) private var environment: EnvironmentValues
    let completion: String

    func body(content: Content) -> some View {
        Button {
            search?.text.wrappedValue = completion
            var submitting = environment
            submitting.submitTrigger = .search
            for action in submitting.submitActions { action() }
            search?.endEditing()
        } label: {
            content
        }
    }
}

extension View {
    /// Gives the screen a search field.
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil
    ) -> some View {
        modifier(SearchableModifier(text: text, isPresented: isPresented, placement: placement, prompt: prompt))
    }

    /// Gives the screen a search field.
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Gives the screen a search field.
    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: some StringProtocol
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Gives the screen a search field with suggestions.
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt).searchSuggestions(suggestions)
    }

    /// Gives the screen a search field with suggestions.
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(text: text, placement: placement, prompt: Text(prompt), suggestions: suggestions)
    }

    /// Gives the screen a search field with suggestions.
    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(text: text, placement: placement, prompt: Text(prompt), suggestions: suggestions)
    }

    /// Sets the rows that show while the search field inside has the keyboard.
    public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
        environment(\.searchSuggestions, AnyView(suggestions()))
    }

    /// Makes a suggestion fill in the field and submit it.
    public func searchCompletion(_ completion: String) -> some View {
        modifier(SearchCompletion(completion: completion))
    }

    /// Binds the focus of the search field inside to a state.
    public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View { environment(\.searchFocus, binding) }

    /// Offers tagged choices under the field during a search.
    public func searchScopes<Scope: Hashable>(_ scope: Binding<Scope>, @ViewBuilder scopes: () -> some View)
        -> some View
    {
        searchScopes(scope, activation: .automatic, scopes)
    }

    /// Offers tagged choices under the field, from some point of a search on.
    public func searchScopes<Scope: Hashable>(
        _ scope: Binding<Scope>, activation: SearchScopeActivation, @ViewBuilder _ scopes: () -> some View
    ) -> some View {
        let picker = AnyView(Picker("Scope", selection: scope, content: scopes).pickerStyle(.segmented))
        return environment(\.searchScopes, SearchScopes(picker: picker, activation: activation))
    }

    /// Binds the focus of the search field inside to one value of a state.
    public func searchFocused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
        searchFocused(binding.equalling(value))
    }
}
