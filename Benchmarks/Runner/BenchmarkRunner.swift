import Foundation
import Metal
import SheenSupport

/// Runs the benchmarks that its arguments name, or all. It prints a table, and writes `benchmarks.json` beside itself.
@main
enum BenchmarkRunner {
    private static let all: [String] =
        [
            "list", "million", "rects", "plasma", "busy", "chart", "phone", "hello", "soak", "graph", "shaders",
            "builds",
        ] + WindowBenchmarks.growing

    static func main() async {
        do {
            let named = CommandLine.arguments.dropFirst().flatMap { $0 == "peers" ? WindowBenchmarks.contests : [$0] }
            try await run(named.isEmpty ? all : named)
        } catch {
            Log.writeToStandardError("error: \(error)")
            exit(1)
        }
    }

    private static func run(_ names: [String]) async throws {
        let runs: Int = ProcessInfo.processInfo.environment["RUNS"].flatMap { Int($0) } ?? 5
        var results = Results(device: try requireSystemDefaultDevice().name, processor: processor)
        for name in names {
            switch name {
            case "graph": results.figures += try figures(printedBy: "GraphBenchmarks")
            case "shaders": results.figures += try figures(printedBy: "ShaderBenchmarks")
            case "builds": results.figures += try await BuildBenchmarks(runs: max(1, runs)).figures()
            default: results.figures += try await WindowBenchmarks(runs: max(1, runs)).figures(for: name)
            }
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        let file = Bundle.main.bundleURL.appendingPathComponent("benchmarks.json")
        try encoder.encode(results).write(to: file)
        print(results.table, file.path, separator: "\n")
    }

    /// Such a program prints one figure to a line, as JSON.
    private static func figures(printedBy program: String) throws -> [Figure] {
        let (process, output) = (Process(), Pipe())
        process.executableURL = Bundle.main.bundleURL.appendingPathComponent(program)
        process.standardOutput = output
        try process.run()
        let lines = (try output.fileHandleForReading.readToEnd() ?? Data()).split(separator: UInt8(ascii: "\n"))
        process.waitUntilExit()
        guard process.terminationStatus == 0 else { throw SheenError("\(program) failed") }
        return try lines.map { try JSONDecoder().decode(Figure.self, from: $0) }
    }

    private static var processor: String {
        let lines = ((try? String(contentsOfFile: "/proc/cpuinfo", encoding: .utf8)) ?? "").split(separator: "\n")
        let model = lines.first { $0.hasPrefix("model name") }?.split(separator: ": ").last ?? "an unknown processor"
        return "\(ProcessInfo.processInfo.activeProcessorCount) cores of \(model)"
    }
}
