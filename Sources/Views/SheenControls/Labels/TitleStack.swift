/// The views of a label: the first is its title, and the others are subtitles.
package struct TitleStack<Content: View>: View {
    private let content: Content

    package init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    package var body: some View {
        SubviewReader(content) { parts in
            if parts.count < 2 {
                parts.first
            } else {
                VStack(alignment: .leading, spacing: 2) {
                    parts.first
                    // A subview keeps the environment of where it was declared, so subtitles are made again.
                    SubviewReader(content.font(.subheadline).foregroundStyle(Color.secondary)) { subtitles in
                        ForEach(subtitles.dropFirst()) { $0 }
                    }
                }
            }
        }
    }
}
