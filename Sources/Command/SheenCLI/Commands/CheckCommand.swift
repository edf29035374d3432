import AppBuilder
import Metal
import MetalCompiler
import ShaderSources
import SheenSupport

extension Option {
    fileprivate static let json: Option = Option(
        "--json", help: "Print the results as JSON, and the count on standard error")
    fileprivate static let shadersOnly: Option = Option("--shaders", help: "Check only the shaders of an app")
}

extension Command {
    static let check: Command = Command(
        name: "check", summary: "Compile every entry point in some files or folders, and tell what an app lacks",
        details: "A folder with a project, a package or an @main is also checked as an app. Shaders need no toolchain.",
        operand: Operand(name: "PATH", count: 1...Int.max),
        options: [.include, .define, .json, .shadersOnly] + Option.building,
        examples: ["sheen check MyApp", "sheen check Shaders -I Shared"]
    ) { arguments in
        let (path, isJSON) = (arguments.operands[0], arguments.has(.json))
        let hasShaders: Bool = AppReport.hasShaders(path)
        let isApp: Bool = arguments.operands.count == 1 && !arguments.has(.shadersOnly) && AppReport.isApp(path)
        var report = CheckReport()
        if hasShaders || !isApp {
            try report.addShaders(named: arguments, showsDiagnostics: !isJSON)
            if isJSON { Log.writeToStandardError(report.summary) } else { try printOutput(report.summary) }
        }
        if isApp { report.app = try appReport(on: path, options: BuildOptions(arguments), isOptional: hasShaders) }
        if let text = try isJSON ? report.json() : report.app?.text { try printOutput(text) }
        if report.hasErrors { throw ExitStatus.failure }
    }
}

extension CheckReport {
    fileprivate mutating func addShaders(named arguments: Arguments, showsDiagnostics: Bool) throws {
        let files = try arguments.operands.flatMap {
            try ShaderSourceSet(path: $0, arguments: arguments).unitsApart(preferring: arguments.values(.include))
        }
        let device = try requireSystemDefaultDevice()
        for sources in files {
            for diagnostic in add(device.makeLibrary(CompiledLibrary(sources))) where showsDiagnostics {
                Log.writeToStandardError(diagnostic.description)
            }
        }
    }
}

/// Shaders can be checked with no toolchain, and in a folder of several apps. There the report is `nil` if it `isOptional`.
private func appReport(on folder: String, options: BuildOptions, isOptional: Bool) throws -> AppReport? {
    do {
        return try AppReport(folder: folder, options: options)
    } catch let error as NoAppToBuild where isOptional {
        Log.warnOnce("only the shaders are checked: \(error)")
        return nil
    }
}
