import Metal
import MetalCompiler
import ShaderSources
import SheenSupport

extension Option {
    fileprivate static let json: Option = Option(
        "--json", help: "Print the results as JSON, and the count on standard error")
}

extension Command {
    static let check: Command = Command(
        name: "check", summary: "Compile every entry point in some files or folders, through the driver too",
        operand: Operand(name: "PATH", count: 1...Int.max), options: [.include, .define, .json],
        examples: ["sheen check Sources -I Shared"]
    ) { arguments in
        let files = try arguments.operands.flatMap {
            try ShaderSourceSet(path: $0, arguments: arguments).unitsApart(preferring: arguments.values(.include))
        }
        let device = try requireSystemDefaultDevice()
        var report = CheckReport()
        for sources in files {
            let diagnostics = report.add(device.makeLibrary(CompiledLibrary(sources)))
            if !arguments.has(.json) {
                for diagnostic in diagnostics { Log.writeToStandardError(diagnostic.description) }
            }
        }
        if arguments.has(.json) { Log.writeToStandardError(report.summary) }
        try printOutput(arguments.has(.json) ? report.json() : report.summary)
        if report.hasErrors { throw ExitStatus.failure }
    }
}
