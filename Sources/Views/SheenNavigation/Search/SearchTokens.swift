/// The tokens of a search field, without their type.
struct SearchTokens {
    /// One for each token.
    let views: AnyView
    let isEmpty: Bool
    /// Adds a value that is of the tokens' type.
    let append: (Any) -> Void
    let removeLast: () -> Void
    let removeAll: () -> Void

    @MainActor init<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
        _ tokens: Binding<Tokens>, label: @escaping (Binding<Tokens.Element>) -> some View
    ) where Tokens.Element: Identifiable {
        views = AnyView(ForEach(tokens.wrappedValue) { TokenChip(label: label(tokens.element($0))) })
        isEmpty = tokens.wrappedValue.isEmpty
        append = { if let token = $0 as? Tokens.Element { tokens.wrappedValue.append(token) } }
        removeLast = { tokens.wrappedValue = Tokens(tokens.wrappedValue.dropLast()) }
        removeAll = { tokens.wrappedValue.removeAll() }
    }
}

extension Binding where Value: RangeReplaceableCollection, Value.Element: Identifiable {
    /// A binding to the element with the id of `element`.
    @MainActor fileprivate func element(_ element: Value.Element) -> Binding<Value.Element> {
        Binding<Value.Element> {
            wrappedValue.first { $0.id == element.id } ?? element
        } set: { new in
            wrappedValue = Value(wrappedValue.map { $0.id == element.id ? new : $0 })
        }
    }
}

private struct TokenChip<Label: View>: View {
    let label: Label

    var body: some View {
        HStack(spacing: 4) { label }
            .lineLimit(1)
            .foregroundStyle(.white)
            .padding(.horizontal, 5)
            .frame(height: 24)
            .background(Color.gray, in: RoundedRectangle(cornerRadius: 4))
            .layoutPriority(1)
    }
}

/// Makes a suggestion replace the field's text by a token.
struct TokenCompletion: ViewModifier {
    @Environment(\.search) private var search: Search?
    let token: Any

    func body(content: Content) -> some View {
        Button {
            search?.tokens?.append(token)
            search?.text.wrappedValue = ""
        } label: {
            content
        }
    }
}
