import SheenViews

/// Compiles a shader view's program, in the background where the host allows.
@MainActor
final class ShaderLoader {
    enum Status: Equatable {
        case loading, ready
        case failed(String)
    }

    /// When the view appeared.
    let start: Date
    private let services: HostServices
    private var program: ShaderProgram?
    private var status: Cell<Status> = Cell(.loading)

    init(graph: Graph) {
        start = graph.clock.date
        services = graph.services
    }

    /// A body that calls this runs again when the status changes.
    func status(of wanted: ShaderProgram, input: (Float) -> ShaderPass.Input) -> Status {
        if wanted != program {
            program = wanted
            status = load(ShaderPass(wanted, input: input(0)))
        }
        return status.value
    }

    /// Each program gets a cell of its own, so that a slow compilation cannot answer for a later one.
    private func load(_ pass: ShaderPass) -> Cell<Status> {
        guard let shaders = services.shaders else { return Cell(.ready) }
        guard !services.loadsSynchronously else { return Cell(Self.prepare(pass, with: shaders)) }
        let cell = Cell(Status.loading)
        DispatchQueue.global(qos: .userInitiated).async {
            let result = Self.prepare(pass, with: shaders)
            MainThread.run { cell.value = result }
        }
        return cell
    }

    private nonisolated static func prepare(_ pass: ShaderPass, with shaders: any ShaderPreparer) -> Status {
        let name = "ShaderView '\(pass.program.fragment.name)'"
        do {
            try shaders.prepare(pass)
            ShaderViewLogger.log("\(name) is ready", at: .debug)
            return .ready
        } catch {
            ShaderViewLogger.log("\(name) cannot run: \(error)", at: .error)
            return .failed("\(error)")
        }
    }
}
