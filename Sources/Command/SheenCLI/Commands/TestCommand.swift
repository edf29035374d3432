import AppBuilder
import AppInterface

extension Option {
    fileprivate static let filter: Option = Option(
        "--filter", value: "REGEX", help: "Run only the tests whose names match, as in Module.Suite/test")
}

extension Command {
    static let test: Command = Command(
        name: "test", summary: "Run the unit tests of the app in a folder",
        details:
            "They can use Swift Testing, XCTest and SheenTesting. It needs no display, and exits with 1 on a failure.",
        operand: .appFolder, options: [.filter] + Option.devices + Option.building,
        examples: ["sheen test MyApp", "sheen test MyApp --filter Checkout"]
    ) { arguments in
        let filter: String? = arguments.value(.filter)
        if let filter, (try? Regex(filter)) == nil {
            throw UsageError("--filter takes a regular expression, not '\(filter)'")
        }
        let run = try UnitTestRun(folder: arguments.operands[0], options: BuildOptions(arguments))
        guard try run.passes(matching: filter, on: DeviceChoice(arguments)) else { throw ExitStatus.failure }
    }
}
