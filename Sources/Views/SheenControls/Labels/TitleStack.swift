/// The views of a label: the first is its title, and the others are subtitles.
package struct TitleStack<Content: View>: View {
    private let content: Content
    private let skipsImages: Bool

    package init(skipsImages: Bool = false, @ViewBuilder content: () -> Content) {
        self.skipsImages = skipsImages
        self.content = content()
    }

    package var body: some View {
        SubviewReader(content) {
            let parts: [Subview] = titles(among: $0)
            if parts.count < 2 {
                parts.first
            } else {
                VStack(alignment: .leading, spacing: 2) {
                    parts.first
                    // A subview keeps the environment of where it was declared, so subtitles are made again.
                    SubviewReader(content.font(.subheadline).foregroundStyle(Color.secondary)) { again in
                        ForEach(titles(among: again).dropFirst()) { $0 }
                    }
                }
            }
        }
    }

    private func titles(among parts: some Sequence<Subview>) -> [Subview] {
        parts.filter { !skipsImages || !$0.isImage }
    }
}

extension Subview {
    @MainActor package var isImage: Bool { box.innermost.anyElement is ImageElement }
}
