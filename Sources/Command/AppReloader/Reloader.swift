import AppInterface
import AppRunner
import SheenApp
import SheenAssets
import SheenFoundation
import SheenSupport
import SwiftUI

/// Carries out what `sheen` asks of a program whose files are being edited.
@MainActor
package final class Reloader {
    /// What one run leaves to the next.
    private struct Saved: Codable {
        let views: [SavedView]
        let windowSize: CGSize?
    }

    package let previews: PreviewList = PreviewList()
    /// What the canvas showed when the last run ended.
    package let canvas: CanvasSettings
    /// The scene with the app's views, where that is not a window's own.
    package var innerScene: SceneHost?
    /// Called when new code has been loaded.
    package var onPatch: () -> Void = {}

    private let channel: RemoteChannel = RemoteChannel(owning: RemoteChannel.descriptor)
    private let source: any DispatchSourceRead
    private let problem: Cell<String?> = Cell(nil)
    private let windowSize: CGSize?
    private var savedViews: [SavedView]

    package init() throws {
        _ = fcntl(RemoteChannel.descriptor, F_SETFD, FD_CLOEXEC)
        guard case .start(let device, let canvas, let patches, let data) = try channel.receive(ReloadCommand.self)
        else {
            throw SheenError("this program runs only under 'sheen run' or 'sheen preview'")
        }
        self.canvas = canvas
        let saved: Saved? = try data.map { try JSONDecoder().decode(Saved.self, from: $0) }
        savedViews = saved?.views ?? []
        windowSize = saved?.windowSize
        Screen.launch.value = try Screen(device)
        source = DispatchSource.makeReadSource(fileDescriptor: RemoteChannel.descriptor, queue: .main)
        source.setEventHandler { MainActor.assumeIsolated { self.serve() } }
        for patch in patches { try load(patch) }
    }

    /// Shows a view in a window until that is closed.
    package func run(_ view: some View, restoresViews: Bool = true) throws {
        let root = EditedRoot(content: view, problem: problem) { [self] graph in
            if restoresViews { restore(graph) }
            DispatchQueue.main.async { [self] in
                source.activate()
                send(.ready)
            }
        }
        try runInWindow(root.openingWindow(at: windowSize))
    }

    /// Gives the first graph that asks the state of the last run.
    package func restore(_ graph: Graph) { graph.restore(exchange(&savedViews, with: [])) }

    package func send(_ event: ReloadEvent) { try? channel.send(event) }

    private func serve() {
        guard let command = try? channel.receive(ReloadCommand.self) else {
            // `sheen` has been killed, and could not pass that on.
            source.cancel()
            raise(SIGTERM)
            return
        }
        do {
            send(.answer(failure: nil, saved: try perform(command)))
        } catch {
            send(.answer(failure: "\(error)", saved: nil))
        }
    }

    private func perform(_ command: ReloadCommand) throws -> Data? {
        switch command {
        case .start:
            break
        case .patch(let patch):
            try load(patch)
            reloadViews(then: onPatch)
        case .resources:
            AssetCatalog.forget()
            StringTable.forget()
            reloadViews {}
        case .shaders:
            try BuiltProgram.loadShaders()
            WindowController.reloadShaders()
        case .problem(let text):
            problem.value = text
        case .save:
            let window: SceneHost? = WindowController.scenes.first
            let views: [SavedView] = (innerScene ?? window)?.host.graph.save() ?? []
            return try Saved(views: views, windowSize: window?.host.rootBox?.frame.size).jsonData()
        }
        return nil
    }

    private func load(_ patch: Patch) throws {
        for library in patch.libraries where dlopen(library, RTLD_NOW | RTLD_GLOBAL) == nil {
            let cause: Substring = (dlerror().map { String(cString: $0) } ?? "").trimmingPrefix(library + ": ")
            throw SheenError("the edit needs code that the program has not linked (\(cause))")
        }
        previews.replace(inFilesNamed: patch.previewFiles)
    }

    /// The bodies run at once, so that `sheen` can tell whether the new code has crashed.
    private func reloadViews(then change: () -> Void) {
        let hosts: [ViewHost] = (WindowController.scenes + [innerScene].compactMap(\.self)).map(\.host)
        for host in hosts { host.graph.reload() }
        change()
        for host in hosts { host.update(at: host.currentTime() ?? host.graph.clock.time) }
    }
}
