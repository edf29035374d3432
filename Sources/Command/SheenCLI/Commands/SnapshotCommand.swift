import AppBuilder
import AppInterface
import SheenSupport

extension Option {
    fileprivate static let only: Option = Option(
        "--only", value: "PATTERN", isRepeatable: true, help: "Draw only these previews; the window is 'app'")
    fileprivate static let skip: Option = Option(
        "--skip", value: "PATTERN", isRepeatable: true, help: "Leave these out")
    fileprivate static let check: Option = Option(
        "--check", help: "Compare with the pictures that are there, and exit with 1 on a change")
    fileprivate static let audit: Option = Option(
        "--audit", help: "Report controls with no label, small targets, low contrast and cut text")
    fileprivate static let tolerance: Option = Option(
        "--tolerance", value: "PERCENT", help: "How many of a picture's pixels --check lets differ (0)")
    fileprivate static let failures: Option = Option(
        "--failures", value: "FOLDER", completion: .folder, help: "Where --check puts new pictures and differences")
    fileprivate static let report: Option = Option(
        "--report", value: "FILE.html", completion: .file, help: "Write a page that shows each failure")
    fileprivate static let junit: Option = Option(
        "--junit", value: "FILE.xml", completion: .file, help: "Write the results as JUnit XML")
}

extension Command {
    static let snapshot: Command = Command(
        name: "snapshot", summary: "Draw an app's window and each of its previews to PNG files",
        details: "It needs no display. The date, timers and random numbers are the same on every run.\n"
            + "Several devices, schemes, type sizes or languages, with commas between them, give every combination.",
        operand: .appFolder,
        options: [.outputFolder, .only, .skip] + Option.screen + [
            .audit, .check, .tolerance, .failures, .report, .junit,
        ]
            + Option.building + [.partial],
        examples: [
            "sheen snapshot MyApp -o Snapshots --device iphone-se,ipad --scheme light,dark",
            "sheen snapshot MyApp -o Snapshots --check --report report.html",
        ]
    ) { arguments in
        let plan = try SnapshotPlan(arguments)
        let reports: [SnapshotReport] = try [
            arguments.path(.report, endingIn: ".html").map { try SnapshotReport(.page, path: $0) },
            arguments.path(.junit, endingIn: ".xml").map { try SnapshotReport(.junit, path: $0) },
        ].compactMap(\.self)
        var results: [SnapshotResult] = []
        try SnapshotRun(folder: arguments.operands[0], options: BuildOptions(arguments), plan: plan).run { result in
            results.append(result.failingOnFindings)
            for finding in result.findings {
                Log.writeToStandardError("\(result.path): \(finding.isMinor ? "warning" : "error"): \(finding.message)")
            }
            if let problem = result.problem { return Log.writeToStandardError("\(result.path): error: \(problem)") }
            try printOutput(plan.check == nil ? result.path : "\(result.path): unchanged")
        }
        for report in reports { try report.write(results) }
        if results.contains(where: { $0.problem != nil }) { throw ExitStatus.failure }
    }
}

extension SnapshotPlan {
    fileprivate init(_ arguments: Arguments) throws {
        try self.init(screensOf: arguments, output: arguments.required(.outputFolder))
        only = arguments.values(.only)
        skip = arguments.values(.skip)
        audits = arguments.has(.audit)
        for option in [Option.tolerance, .failures] where arguments.has(option) && !arguments.has(.check) {
            throw UsageError("\(option.name) needs --check")
        }
        guard arguments.has(.check) else { return }
        check = Check()
        check?.tolerance = try (arguments.number(.tolerance, in: 0...100) ?? 0) / 100
        check?.failures = arguments.value(.failures)
    }
}

extension SnapshotResult {
    /// As reports and the exit status count it.
    fileprivate var failingOnFindings: SnapshotResult {
        var result: SnapshotResult = self
        let problems: [String] = (problem.map { [$0] } ?? []) + findings.filter { !$0.isMinor }.map(\.message)
        result.problem = problems.isEmpty ? nil : problems.joined(separator: "; ")
        return result
    }
}
