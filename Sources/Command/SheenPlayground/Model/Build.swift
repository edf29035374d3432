import Metal
import MetalCompiler
import ShaderRunner
import SheenImages
import SheenSupport

/// The outcome of compiling the shader's files once. It may be made on any thread.
struct Build {
    /// The names of the entry points that can draw.
    let entries: [String]
    /// The files that were read.
    let dependencies: [String]
    /// `nil` if the entry point cannot run. An error elsewhere in the file does not stop it.
    private(set) var renderer: ShaderRenderer?
    private(set) var problems: [Problem]

    init(_ options: PlaygroundOptions, entry name: String?, device: any MTLDevice) {
        let library = CompiledLibrary(options.sources)
        let drawable = library.entryPoints.filter { $0.stage != .vertex }
        var seen: Set<String> = []
        entries = drawable.map(\.name).filter { seen.insert($0).inserted }
        dependencies = library.dependencies
        problems = library.diagnostics.filter { $0.severity == .error }.map(Problem.init)

        // An error may be what hides the chosen entry point, and then no other should take its place.
        let standIn = name == nil || problems.isEmpty ? drawable.first : nil
        guard let entry = drawable.first(where: { $0.name == name }) ?? standIn else {
            if problems.isEmpty {
                problems = [Problem(message: "'\(options.path)' has no [[stitchable]], fragment or kernel function")]
            }
            return
        }
        do {
            let candidate = try ShaderRenderer(entry, in: device.makeLibrary(library), constants: options.constants)
            // The driver has its say only when a frame is drawn.
            try candidate.draw(ShaderFrame(size: PixelSize(width: 8, height: 8))).wait()
            renderer = candidate
        } catch let error as CompileError {
            problems = error.diagnostics.filter { $0.severity == .error }.map(Problem.init)
        } catch {
            problems.insert(Problem(message: "\(error)"), at: 0)
        }
    }
}
