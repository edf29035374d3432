// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension View {
    /// Gives the screen a search field whose text follows some tokens.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement,
            prompt: LocalizedStringKey(showing: prompt), token: token)
    }

    /// Gives the screen a search field whose text follows tokens that their views can change.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, editableTokens: editableTokens, isPresented: isPresented, placement: placement,
            prompt: LocalizedStringKey(showing: prompt), token: token)
    }

    /// Gives the screen a search field with tokens, which suggests more of them.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
        isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringResource, @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, isPresented: isPresented,
            placement: placement, prompt: LocalizedStringKey(showing: prompt), token: token)
    }

    /// Gives the screen a search field.
    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringResource
    ) -> some View {
        searchable(
            text: text, isPresented: isPresented, placement: placement, prompt: LocalizedStringKey(showing: prompt))
    }

    /// Gives the screen a search field with suggestions.
    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(
            text: text, placement: placement, prompt: LocalizedStringKey(showing: prompt), suggestions: suggestions)
    }
}
