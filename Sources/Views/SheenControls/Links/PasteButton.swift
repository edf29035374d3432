/// A button that pastes the clipboard's text, as any value that can be made from text or an address.
public struct PasteButton: View {
    @Retained({ $0 }) private var graph: Graph
    private let paste: @MainActor (NSItemProvider) async -> Void

    /// A button that gives values.
    public init<Item: Transferable>(payloadType: Item.Type, onPaste: @escaping ([Item]) -> Void) {
        paste = { if let item = try? await $0.load(Item.self) { onPaste([item]) } }
    }

    /// A button that gives items of some types.
    public init(supportedContentTypes: [UTType], payloadAction: @escaping ([NSItemProvider]) -> Void) {
        paste = { if $0.conforms(toAnyOf: supportedContentTypes) { payloadAction([$0]) } }
    }

    public var body: some View {
        Button("Paste", systemImage: "doc.on.clipboard") {
            guard let text = graph.services.clipboard.text else { return }
            let provider = NSItemProvider(holding: text)
            if let url = URL(string: text), url.scheme != nil { provider.register(url) }
            Task.immediate { await paste(provider) }
        }
        .buttonStyle(.borderedProminent)
    }
}
