/// The pages of the gallery.
package enum GalleryPage: String, CaseIterable, Identifiable, Sendable {
    case shaders, controls, panels, cubes, list, transitions

    package var id: String { rawValue }

    fileprivate var title: String {
        switch self {
        case .shaders: "Shaders"
        case .controls: "Controls"
        case .panels: "More controls"
        case .cubes: "3D"
        case .list: "Long list"
        case .transitions: "Transitions"
        }
    }

    fileprivate var symbol: String {
        switch self {
        case .shaders: "sparkles"
        case .controls: "slider.horizontal.3"
        case .panels: "calendar"
        case .cubes: "cube"
        case .list: "list.bullet"
        case .transitions: "rectangle.on.rectangle"
        }
    }
}

/// A tour of what Sheen draws, written as any app would be.
package struct Gallery: View {
    package static let size: CGSize = CGSize(width: 1080, height: 700)

    @State private var page: GalleryPage

    package init(page: GalleryPage = .shaders) {
        _page = State(initialValue: page)
    }

    package var body: some View {
        HStack(spacing: 0) {
            sidebar
            Divider()
            content.frame(maxWidth: .infinity, maxHeight: .infinity).clipped()
        }
    }

    @ViewBuilder private var content: some View {
        switch page {
        case .shaders: ShadersPage()
        case .controls, .panels: ControlsPage(showsPanels: page == .panels)
        case .cubes: CubesPage()
        case .list: ListPage()
        case .transitions: TransitionsPage()
        }
    }

    private var sidebar: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text("Sheen")
                .font(.system(size: 30, weight: .heavy))
                .foregroundStyle(
                    .linearGradient(colors: [.indigo, .pink, .orange], startPoint: .leading, endPoint: .trailing)
                )
                .padding(.horizontal, 10)
                .padding(.vertical, 14)
            ForEach(GalleryPage.allCases) { entry in
                Button {
                    page = entry
                } label: {
                    row(for: entry)
                }
                .buttonStyle(.plain)
            }
            Spacer()
        }
        .padding(10)
        .frame(width: 190)
        .background(Color.gray.opacity(0.1))
    }

    private func row(for entry: GalleryPage) -> some View {
        HStack(spacing: 8) {
            Image(systemName: entry.symbol).frame(width: 24)
            Text(entry.title)
            Spacer()
        }
        .font(.subheadline.weight(.medium))
        .foregroundStyle(entry == page ? Color.white : Color.primary)
        .padding(.horizontal, 8)
        .frame(height: 36)
        .background(entry == page ? Color.accentColor : Color.clear, in: .rect(cornerRadius: 9))
        .contentShape(.rect)
    }
}
