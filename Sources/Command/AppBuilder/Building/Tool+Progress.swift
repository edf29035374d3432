import Foundation
import SheenSupport

extension Tool {
    /// Runs SwiftPM. In a terminal its steps, such as `[3/120] Compiling`, become a bar; elsewhere they stay lines.
    func runShowingProgress(orFail message: @autoclosure () -> String) throws {
        guard isatty(STDERR_FILENO) != 0 else { return try run(orFail: message()) }
        var ends: [Int32] = [-1, -1]
        guard pipe(&ends) == 0, let output = fdopen(ends[0], "re") else { throw SheenError(cannot: "run", words[0]) }
        defer { fclose(output) }
        let process: pid_t = try start(output: ends[1], errors: ends[1])
        close(ends[1])
        var bar = ProgressBar(counting: "steps")
        var chunk: [CChar] = Array(repeating: 0, count: 4096)
        while let start = fgets(&chunk, 4096, output) {
            let line: String = String(cString: start).trimmingCharacters(in: .newlines)
            if let step = line.prefixMatch(of: #/\[(\d+)/(\d+)\]/#), let done = Int(step.1), let total = Int(step.2) {
                bar.show(done: done, of: total)
            } else {
                bar.erase()
                Log.writeToStandardError(line)
            }
        }
        bar.erase()
        if Subprocess.wait(for: process) != 0 { throw SheenError(message()) }
    }
}
