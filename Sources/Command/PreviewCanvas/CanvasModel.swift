import AppInterface
import AppReloader
import AppRunner
import MirrorUI
import SheenFoundation
import SwiftUI

/// The previews, the user's choices, and the scene of the preview that is shown.
@MainActor
final class CanvasModel {
    struct Entry: Identifiable {
        /// Its title, which no other has.
        let id: String
        let file: String
        /// `nil` for a provider that has crashed.
        let preview: LinkedPreview?
    }

    let entries: Cell<[Entry]> = Cell([])
    let screen: Cell<DeviceScreen?> = Cell(nil)
    /// The objects whose `@MirrorUI` properties the preview has read.
    let inspected: Cell<[AnyObject]> = Cell([])
    private let reloader: Reloader
    private let choices: Cell<CanvasSettings>
    private var shownTitle: String?
    /// The window's, once there is one.
    private var graph: Graph?

    init(reloader: Reloader) {
        self.reloader = reloader
        choices = Cell(reloader.canvas)
        reloader.onPatch = { [unowned self] in
            settings.crashes = [:]
            list()
        }
        MirrorUIReads.observe { [unowned self] in noteRead(of: $0) }
    }

    var settings: CanvasSettings {
        get { choices.value }
        set {
            let old: CanvasSettings = choices.untracked
            choices.value = newValue
            reloader.send(.canvas(newValue))
            if newValue.listing == nil, old.listing == nil { show() }
        }
    }

    /// The tags of the languages that the app is translated into.
    var languages: [String] { StringTable.named(nil, in: nil).languages }

    /// Why the chosen preview has crashed, if it has.
    var crash: String? { settings.selection.flatMap { settings.crashes[$0] } }

    func start(in graph: Graph) {
        self.graph = graph
        list()
    }

    private func list() {
        var found: [(name: String, file: String, preview: LinkedPreview?)] = reloader.previews.macros.map {
            ($0.name, String($0.file?.split(separator: "/").last ?? ""), $0)
        }
        for (name, previews) in LinkedPreview.providers {
            guard settings.crashes[name + " (provider)"] == nil else {
                found.append((name + " (provider)", name, nil))
                continue
            }
            settings.listing = name + " (provider)"
            found += previews().map { ($0.name, name, $0) }
        }
        settings.listing = nil
        let titles: [String] = PreviewBrowser.titles(for: found.map(\.name))
        entries.value = zip(titles, found).map { Entry(id: $0, file: $1.file, preview: $1.preview) }
        let wanted: String? = settings.selection?.lowercased()
        settings.selection = titles.first { $0.lowercased() == wanted } ?? titles.first
    }

    /// A preview keeps its scene, and so its state, through edits and through changes of device.
    private func show() {
        let settings: CanvasSettings = choices.untracked
        guard let graph, let entry = entries.untracked.first(where: { $0.id == settings.selection }),
            let preview = entry.preview, settings.crashes[entry.id] == nil
        else { return replaceScreen(with: nil, titled: nil) }
        var choice = DeviceChoice()
        choice.name = settings.device ?? Device.standardPhone.name
        choice.isLandscape = settings.isLandscape
        guard var standard = try? Screen(choice) else { return }
        standard.traits.colorScheme = settings.isDark ? .dark : .light
        standard.traits.scale = standard.device?.scale ?? 1
        if shownTitle != entry.id {
            let new = DeviceScreen(within: graph)
            reloader.restore(new.scene.host.graph)
            replaceScreen(with: new, titled: entry.id)
        }
        let typeSize: DynamicTypeSize = settings.typeSize.map { DynamicTypeSize.allCases[$0] } ?? .large
        screen.untracked?.show(
            PreviewBody(preview: preview).inUserLocale().dynamicTypeSize(typeSize),
            on: Screen(of: preview, on: standard),
            hugsContent: preview.layout == .sizeThatFits)
    }

    private func replaceScreen(with new: DeviceScreen?, titled title: String?) {
        screen.untracked?.scene.host.close()
        screen.value = new
        shownTitle = title
        inspected.value = []
        reloader.innerScene = new?.scene
    }

    private func noteRead(of object: AnyObject) {
        guard let reader = Node.reader, reader.graph === screen.untracked?.scene.host.graph else { return }
        if !inspected.untracked.contains(where: { $0 === object }) { inspected.value = inspected.untracked + [object] }
    }
}

/// Runs the preview's own closure as a body, so that it follows what that reads.
private struct PreviewBody: View {
    let preview: LinkedPreview

    var body: some View { preview.makeView() }
}
