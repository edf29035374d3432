import AppInterface
import MirrorUI
import SwiftUI

/// The window of `sheen preview`: the list, the switches, the preview and its inspectors.
struct CanvasView: View {
    @Retained({ $0 }) private var graph: Graph
    let canvas: CanvasModel

    var body: some View {
        HStack(spacing: 0) {
            PreviewSidebar(canvas: canvas).frame(width: 230)
            Divider()
            VStack(spacing: 0) {
                CanvasSwitches(canvas: canvas).padding(.horizontal, 12).padding(.vertical, 6)
                Divider()
                CanvasStage(canvas: canvas).background(Color.gray.opacity(0.15))
            }
            if !canvas.inspected.value.isEmpty {
                Divider()
                VStack(spacing: 0) {
                    ForEach(canvas.inspected.value.indices, id: \.self) {
                        MirrorView(object: canvas.inspected.value[$0])
                    }
                }
                .frame(width: 300)
            }
        }
        .environment(\.layoutDirection, .leftToRight)
        .onAppear { canvas.start(in: graph) }
    }
}

extension CanvasModel {
    fileprivate func binding<Value>(_ path: WritableKeyPath<CanvasSettings, Value>) -> Binding<Value> {
        Binding(get: { self.settings[keyPath: path] }, set: { self.settings[keyPath: path] = $0 })
    }

    /// Chooses the next or the previous preview.
    fileprivate func step(by distance: Int) {
        let titles: [String] = entries.untracked.map(\.id)
        guard let index = titles.firstIndex(where: { $0 == settings.selection }) else { return }
        settings.selection = titles[(index + distance + titles.count) % titles.count]
    }
}

private struct PreviewSidebar: View {
    let canvas: CanvasModel

    var body: some View {
        ScrollViewReader { scroller in
            list.onChange(of: canvas.settings.selection, initial: true) { _, title in
                title.map { scroller.scrollTo($0) }
            }
            .onChange(of: canvas.entries.value.count) { canvas.settings.selection.map { scroller.scrollTo($0) } }
        }
    }

    private var list: some View {
        let selection = Binding<String?>(
            get: { canvas.settings.selection }, set: { if $0 != nil { canvas.settings.selection = $0 } })
        return List(canvas.entries.value, selection: selection) { entry in
            HStack {
                VStack(alignment: .leading, spacing: 1) {
                    Text(verbatim: entry.id).font(.callout)
                    Text(verbatim: entry.file).font(.caption).foregroundStyle(.secondary)
                }
                .lineLimit(1)
                Spacer(minLength: 0)
                if canvas.settings.crashes[entry.id] != nil {
                    Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.red)
                }
            }
        }
        .listStyle(.plain)
    }
}

private struct CanvasSwitches: View {
    let canvas: CanvasModel

    var body: some View {
        HStack(spacing: 10) {
            stepButton("Previous", symbol: "chevron.up", key: .pageUp, by: -1)
            stepButton("Next", symbol: "chevron.down", key: .pageDown, by: 1)
            Spacer(minLength: 0)
            picker(
                "Device", \.device, usual: Device.standardPhone.name,
                Device.all.filter { $0 != .standardPhone }.map { ($0.name, $0.name) })
            picker(
                "Type size", \.typeSize, usual: "Default type", SnapshotSettings.typeSizes.enumerated().map { ($1, $0) }
            )
            picker("Language", \.language, usual: "Default language", canvas.languages.map { ($0, $0) })
            toggle("Landscape", symbol: "rotate.right", \.isLandscape)
            toggle("Dark", symbol: "moon", \.isDark)
        }
        .font(.callout)
        .lineLimit(1)
    }

    private func stepButton(_ title: String, symbol: String, key: KeyEquivalent, by distance: Int) -> some View {
        Button(title, systemImage: symbol) { canvas.step(by: distance) }
            .labelStyle(.iconOnly)
            .keyboardShortcut(key, modifiers: [])
    }

    private func picker<Value: Hashable>(
        _ title: String, _ path: WritableKeyPath<CanvasSettings, Value?>, usual: String,
        _ choices: [(name: String, value: Value)]
    ) -> some View {
        Picker(title, selection: canvas.binding(path)) {
            Text(verbatim: usual).tag(Value?.none)
            ForEach(choices, id: \.value) { Text(verbatim: $0.name).tag(Optional($0.value)) }
        }
        .labelsHidden()
    }

    private func toggle(_ title: String, symbol: String, _ path: WritableKeyPath<CanvasSettings, Bool>) -> some View {
        Toggle(isOn: canvas.binding(path)) { Label(title, systemImage: symbol).labelStyle(.iconOnly) }.toggleStyle(
            .button)
    }
}

private struct CanvasStage: View {
    private static let margin: CGFloat = 16

    let canvas: CanvasModel

    var body: some View {
        GeometryReader { area in
            Group {
                if let reason = canvas.crash {
                    ContentUnavailableView(
                        "This preview has crashed", systemImage: "exclamationmark.triangle",
                        description: Text(verbatim: reason))
                } else if let screen = canvas.screen.value {
                    fitted(screen, in: area.size).id(ObjectIdentifier(screen))
                } else {
                    ContentUnavailableView(
                        "No previews", systemImage: "eye.slash",
                        description: Text("Add a #Preview to a file, and save it."))
                }
            }
            .frame(width: area.size.width, height: area.size.height)
        }
        .confined()
    }

    /// It is scaled as drawing, not as pixels, so it stays sharp.
    private func fitted(_ screen: DeviceScreen, in area: CGSize) -> some View {
        let size: CGSize = screen.size.value
        let room = CGSize(width: area.width - 2 * Self.margin, height: area.height - 2 * Self.margin)
        let zoom: CGFloat = max(min(1, room.width / max(size.width, 1), room.height / max(size.height, 1)), 0.1)
        let outline = RoundedRectangle(cornerRadius: screen.hasRoundCorners.value ? 44 : 0)
        return DeviceScreenView(screen: screen, size: size)
            .clipShape(outline)
            .overlay { outline.stroke(Color.gray.opacity(0.6), lineWidth: 1 / zoom).allowsHitTesting(false) }
            .scaleEffect(zoom)
    }
}
