internal import COpenGLES
import MetalCompiler

/// The ``LoopReport``s of the command buffers in flight. They are read once the GPU is done, so nothing waits for them.
final class LoopReports {
    struct Report {
        let function: Function
        let store: DataStore
    }

    private static let size: Int = LoopReport.initialWords.count * 4

    /// Those of the command buffer that is being run, by the id of their function.
    private var current: [Int: Report] = [:]
    private var spares: [DataStore] = []

    func range(for function: Function) -> GLState.BufferRange {
        let report: Report = current[function.id] ?? Report(function: function, store: blankStore())
        current[function.id] = report
        return GLState.BufferRange(name: report.store.name, offset: 0, length: Self.size)
    }

    /// Ends a command buffer, and returns its reports.
    func close(on device: Capabilities) -> [Report] {
        // llvmpipe's memory needs no barrier, and it would wait for the whole frame at one.
        if !current.isEmpty, !device.isSoftware { glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT.gl) }
        return exchange(&current, with: [:]).values.sorted { $0.function.id < $1.function.id }
    }

    /// What the reports of a finished command buffer say.
    func errors(in reports: [Report]) -> [MTLCommandBufferError] {
        reports.compactMap { report in
            defer { spares.append(report.store) }
            glBindBuffer(GL_COPY_READ_BUFFER.gl, report.store.name)
            guard let words = glMapBufferRange(GL_COPY_READ_BUFFER.gl, 0, 4, GL_MAP_READ_BIT.gl) else { return nil }
            defer { glUnmapBuffer(GL_COPY_READ_BUFFER.gl) }
            return LoopReport.Cause(rawValue: words.load(as: UInt32.self)).map(report.function.loopError)
        }
    }

    private func blankStore() -> DataStore {
        let store: DataStore = spares.popLast() ?? DataStore()
        if store.capacity == 0 { store.allocate(Self.size) }
        store.write(LoopReport.initialWords, count: Self.size, at: 0)
        return store
    }
}

extension Function {
    fileprivate func loopError(_ cause: LoopReport.Cause) -> MTLCommandBufferError {
        let limit: String =
            switch cause {
            case .budget: "Sheen allows one thread \(Limits.loopBudget) iterations in loops that may be endless"
            case .countedBudget: "Sheen allows one thread \(Limits.countedIterations) iterations in loops that count"
            case .driver: "\(owner.name) allows neighbouring threads \(LoopReport.driverCap) iterations between them"
            }
        let place: SourcePosition = entry.position
        return MTLCommandBufferError(
            .timeout, "\(place.file):\(place.line):\(place.column): a loop in \(title) was cut short: \(limit)")
    }
}
