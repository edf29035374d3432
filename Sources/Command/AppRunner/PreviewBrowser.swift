import SwiftUI

/// The window of a folder that has previews but no app.
package struct PreviewBrowser: View {
    private let previews: [LinkedPreview]
    @State private var selection: Int = 0

    package init(previews: [LinkedPreview]) {
        self.previews = previews
    }

    package var body: some View {
        let titles: [String] = Self.titles(for: previews.map(\.name))
        VStack(spacing: 0) {
            if previews.count > 1 {
                HStack {
                    stepButton("Previous", symbol: "chevron.left", key: .pageUp, by: -1)
                    Picker("Preview", selection: $selection) {
                        ForEach(previews.indices, id: \.self) { Text(verbatim: titles[$0]) }
                    }
                    .labelsHidden()
                    .frame(maxWidth: .infinity)
                    stepButton("Next", symbol: "chevron.right", key: .pageDown, by: 1)
                }
                .padding(8)
                Divider()
            }
            // An edit may have taken the chosen one away.
            (previews.dropFirst(selection).first ?? previews.last).map(PreviewStage.init).id(selection)
        }
    }

    private func stepButton(_ title: LocalizedStringKey, symbol: String, key: KeyEquivalent, by step: Int) -> some View
    {
        Button(title, systemImage: symbol) { selection = (selection + step + previews.count) % previews.count }
            .labelStyle(.iconOnly)
            .keyboardShortcut(key, modifiers: [])
    }

    /// Previews that share a name are numbered.
    package static func titles(for names: [String]) -> [String] {
        var taken: Set<String> = []
        return names.map { name in
            (1...).lazy.map { $0 == 1 ? name : "\(name) \($0)" }.first { taken.insert($0).inserted } ?? name
        }
    }
}

private struct PreviewStage: View {
    let preview: LinkedPreview

    var body: some View {
        VStack { preview.makeView() }
            .frame(width: fixedSize?.width, height: fixedSize?.height)
            .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
            .confined()
    }

    private var fixedSize: CGSize? {
        guard case .fixed(let width, let height) = preview.layout else { return nil }
        return CGSize(width: width, height: height)
    }
}
