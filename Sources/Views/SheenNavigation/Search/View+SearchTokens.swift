extension View {
    /// Gives the screen a search field whose text follows some tokens.
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(text: text, editableTokens: tokens, isPresented: isPresented, placement: placement, prompt: prompt) {
            token($0.wrappedValue)
        }
    }

    /// Gives the screen a search field whose text follows some tokens.
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement, prompt: Text(prompt),
            token: token)
    }

    /// Gives the screen a search field whose text follows some tokens.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement, prompt: Text(prompt),
            token: token)
    }

    /// Gives the screen a search field whose text follows tokens that their views can change.
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        modifier(
            SearchableModifier(
                text: text, isPresented: isPresented, placement: placement, prompt: prompt,
                tokens: SearchTokens(editableTokens, label: token)
            ))
    }

    /// Gives the screen a search field whose text follows tokens that their views can change.
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, editableTokens: editableTokens, isPresented: isPresented, placement: placement,
            prompt: Text(prompt), token: token)
    }

    /// Gives the screen a search field whose text follows tokens that their views can change.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<Tokens>, isPresented: Binding<Bool>? = nil,
        placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, editableTokens: editableTokens, isPresented: isPresented, placement: placement,
            prompt: Text(prompt), token: token)
    }

    /// Gives the screen a search field with tokens, which suggests more of them.
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
        isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement, prompt: prompt, token: token
        )
        .searchSuggestions { ForEach(suggestedTokens.wrappedValue) { token($0).searchCompletion($0) } }
    }

    /// Gives the screen a search field with tokens, which suggests more of them.
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
        isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, isPresented: isPresented,
            placement: placement,
            prompt: Text(prompt), token: token)
    }

    /// Gives the screen a search field with tokens, which suggests more of them.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
        isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View where Tokens.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, isPresented: isPresented,
            placement: placement,
            prompt: Text(prompt), token: token)
    }

    /// Makes a suggestion add a token in place of the field's text.
    public func searchCompletion(_ token: some Identifiable) -> some View { modifier(TokenCompletion(token: token)) }
}
