import Metal
import ShaderRunner
import SheenSupport
import SheenViews

/// A shader that is being tuned, and that follows its files on disk.
@MainActor
package final class Playground {
    /// A short message at the top of the stage.
    struct Notice: Equatable {
        let text: String
        let isError: Bool
    }

    let options: PlaygroundOptions
    let tuning: Tuning = Tuning()
    let transport: Transport = Transport()
    let pictures: PictureLibrary = PictureLibrary()
    let projector: Projector
    /// The last one that compiled.
    let shader: Cell<ShaderRenderer?> = Cell(nil)
    let entries: Cell<[String]> = Cell([])
    /// The entry point that is wanted, whether or not it compiles.
    let entry: Cell<String?>
    let problems: Cell<[Problem]> = Cell([])
    let notice: Cell<Notice?> = Cell(nil)
    private(set) weak var graph: Graph?

    private let device: any MTLDevice
    private let watcher: FileWatcher
    private let compiler: DispatchQueue = DispatchQueue(label: "sheen.playground", qos: .userInitiated)
    private var latestRequest: Int = 0
    private var noticeAlarm: FrameClock.Alarm?

    /// A shader that does not compile is no failure, since it can be mended. Options that do not fit it are.
    package init(_ options: PlaygroundOptions) throws {
        self.options = options
        device = try requireSystemDefaultDevice()
        if let size = options.size { try device.checkTextureSize(size) }
        watcher = try FileWatcher(paths: Set(options.sources.units))
        entry = Cell(options.entry)
        projector = Projector(fixedSize: options.size, tuning: tuning, transport: transport, pictures: pictures)
        try adopt(Build(options, entry: options.entry, device: device))
        watcher.onChange = { [weak self] _ in self?.reload() }
    }

    /// The file's name, without its folder.
    package var title: String { URL(fileURLWithPath: options.path).lastPathComponent }

    /// Takes the clock and the clipboard of the views that show it.
    func attach(to graph: Graph) {
        self.graph = graph
        (transport.clock, tuning.history.clock) = (graph.clock, graph.clock)
    }

    func choose(entry name: String) {
        entry.value = name
        reload()
    }

    /// Compiles again, in the background where the host allows, so that the picture keeps moving.
    func reload() {
        latestRequest += 1
        let (request, options, name, device) = (latestRequest, options, entry.untracked, device)
        let finish: @MainActor (HandedOver<Build>) -> Void = { [weak self] build in
            guard let self, request == latestRequest else { return }
            reporting { try adopt(build.value) }
        }
        if graph?.services.loadsSynchronously == true {
            return finish(HandedOver(Build(options, entry: name, device: device)))
        }
        compiler.async {
            let build = HandedOver(Build(options, entry: name, device: device))
            MainThread.run { finish(build) }
        }
    }

    /// Shows the error that `work` throws.
    func reporting(_ work: () throws -> Void) {
        do {
            try work()
        } catch {
            Log.writeToStandardError("sheen: \(error)")
            announce("\(error)", isError: true)
        }
    }

    func announce(_ text: String, isError: Bool = false) {
        notice.value = Notice(text: text, isError: isError)
        noticeAlarm?.cancel()
        noticeAlarm = graph?.clock.after(isError ? 8 : 3) { [notice] in notice.value = nil }
    }

    private func adopt(_ build: Build) throws {
        // An error can stop the compiler before it reaches a header, which still counts.
        let earlier = build.problems.isEmpty ? [] : watcher.paths
        watcher.paths = earlier.union(build.dependencies).union(options.sources.units)
        problems.value = build.problems
        for problem in build.problems { Log.writeToStandardError(problem.description) }
        if build.renderer != nil || shader.untracked == nil { entries.value = build.entries }
        guard let renderer = build.renderer else { return }

        let isFirst = shader.untracked == nil
        (shader.value, entry.value) = (renderer, renderer.entry.name)
        let meanings = Set(renderer.inputs.numbers.map(\.meaning))
        transport.loops = meanings.contains(.progress)
        transport.isNeeded = !meanings.isDisjoint(with: [.time, .timeStep, .frameIndex, .progress])
        if isFirst { try applyOptions(to: renderer) }
    }

    private func applyOptions(to shader: ShaderRenderer) throws {
        try tuning.apply(options.preset, then: options.values, to: shader).forEach(Log.warnOnce)
        for (key, path) in options.pictures { try setPicture(path, for: key.map(shader.inputs.image), of: shader) }
    }
}
