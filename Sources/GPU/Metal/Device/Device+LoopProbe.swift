import MetalCompiler
import ShaderSources

extension Device {
    /// Whether a long loop is cut short by the driver. It is tried once, when a shader first needs to know.
    var capsLoops: Bool {
        loopCap.withLock { known in
            let isCapped: Bool = known ?? ((try? runsLongLoop()) != true)
            known = isCapped
            return isCapped
        }
    }

    private func runsLongLoop() throws -> Bool {
        // The count differs so that no cache answers for a process in which the cap was lifted, or was not.
        let turns = UInt32(LoopReport.driverCap + (try thread.sync { $0.hasLiftedLoopCap } ? 100 : 200))
        let source =
            "kernel void probe(device uint *n) { uint sum = 0; for (uint i = 0; i < \(turns); i++) sum += n[i & 1]; n[0] = sum; }"
        let library = Library(CompiledLibrary(ShaderSourceSet(text: source)), device: self)
        let function = Function(try library.entry(named: "probe"), in: library, constants: [:])
        var options = TranslationOptions()
        options.threadgroupSize = .one
        let stage = ProgramStage(
            function: function, shader: try library.translate(function.entry, options: options), type: .kernel)
        let buffer = try [1, 1 as UInt32].withUnsafeBytes {
            try Buffer(device: self, length: 8, options: [], bytes: $0.baseAddress)
        }
        var arguments = ArgumentTable()
        try arguments.buffers.set(BufferBinding(buffer: buffer, offset: 0, length: 8), at: 0)
        let one = MTLSizeMake(1, 1, 1)
        let dispatch = Dispatch(
            program: try Program([stage], device: self), arguments: arguments,
            grid: .known(Grid(threadgroups: one, threads: one)), localSize: .one)
        try thread.sync { $0.run([.compute([dispatch], inlineBytes: [])]) { _ in } }
        return buffer.contents().load(as: UInt32.self) == turns
    }
}
