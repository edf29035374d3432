import SheenCore

/// One of the views in a provider's `previews`, with the settings that modifiers gave it.
@MainActor struct PreviewPart {
    var view: any View
    var settings: PreviewSettings = PreviewSettings()

    /// Takes apart groups and the modifiers on them. It runs no view's `body`.
    static func parts(of view: any View) -> [PreviewPart] {
        (view as? any PreviewContainer)?.parts ?? [PreviewPart(view: view)]
    }
}

@MainActor private protocol PreviewContainer {
    var parts: [PreviewPart] { get }
}

extension EmptyView: PreviewContainer {
    fileprivate var parts: [PreviewPart] { [] }
}

extension AnyView: PreviewContainer {
    fileprivate var parts: [PreviewPart] { PreviewPart.parts(of: content) }
}

extension Group: PreviewContainer where Content: View {
    fileprivate var parts: [PreviewPart] { PreviewPart.parts(of: content) }
}

extension Optional: PreviewContainer where Wrapped: View {
    fileprivate var parts: [PreviewPart] { map { PreviewPart.parts(of: $0) } ?? [] }
}

extension ForEach: PreviewContainer where Content: View {
    fileprivate var parts: [PreviewPart] { data.flatMap { PreviewPart.parts(of: content($0)) } }
}

extension TupleView: PreviewContainer {
    fileprivate var parts: [PreviewPart] {
        if let single = value as? any View { return PreviewPart.parts(of: single) }
        return Mirror(reflecting: value).children.compactMap { $0.value as? any View }.flatMap(PreviewPart.parts)
    }
}

extension _ConditionalContent: PreviewContainer where First: View, Second: View {
    fileprivate var parts: [PreviewPart] {
        switch storage {
        case .first(let content): PreviewPart.parts(of: content)
        case .second(let content): PreviewPart.parts(of: content)
        }
    }
}

extension ModifiedContent: PreviewContainer where Content: View, Modifier: ViewModifier {
    fileprivate var parts: [PreviewPart] {
        func modified(_ view: some View) -> any View { view.modifier(modifier) }
        return PreviewPart.parts(of: content).map { part in
            guard let setter = modifier as? PreviewSetter else {
                return PreviewPart(view: modified(part.view), settings: part.settings)
            }
            return PreviewPart(view: part.view, settings: part.settings.filled(from: setter.settings))
        }
    }
}
