import Foundation
import MetalCompiler
import SheenSupport

/// A program that is made of commands.
package struct CommandTable: Sendable {
    let program: String
    let version: String
    let summary: String
    let commands: [Command]

    /// Runs the process's command line and exits: with 0, with 1 for bad input, or with 2 for bad usage.
    @MainActor package func main() -> Never {
        // A file that outgrows its quota is then an error to report, not a crash.
        signal(SIGXFSZ, SIG_IGN)
        exit(run(Array(CommandLine.arguments.dropFirst())))
    }

    @MainActor private func run(_ words: [String]) -> Int32 {
        var context = program
        do {
            switch words.first {
            case nil:
                Log.writeToStandardError(help)
                return 2
            case "--version":
                try printOutput("\(program) \(version)")
            case "-h", "--help", "help":
                let topic = words.dropFirst().first { !$0.hasPrefix("-") && $0 != "help" }
                try printOutput(topic.map(command(named:))?.help(program: program) ?? help)
            case let name?:
                let command = try command(named: name)
                context += " \(name)"
                let arguments = try Arguments(Array(words.dropFirst()), for: command)
                try arguments.has(.help) ? printOutput(command.help(program: program)) : command.run(arguments)
            }
            return 0
        } catch let status as ExitStatus {
            return status.code
        } catch let error as UsageError {
            Log.writeToStandardError("\(program): error: \(error)\nSee '\(context) --help'.")
            return 2
        } catch let error as CompileError {
            Log.writeToStandardError(error.description)
            return 1
        } catch {
            Log.writeToStandardError("\(program): error: \(message(for: error))")
            return 1
        }
    }

    private func command(named name: String) throws -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let meant = Arguments.suggestion(for: name, among: commands.map(\.name) + ["--help", "--version"])
        let advice = name.hasSuffix(".metal") ? "\(program) render \(name) -o out.png" : meant
        let kind = name.hasPrefix("-") ? "option" : "command"
        throw UsageError("there is no \(kind) '\(name)'" + (advice.map { "; did you mean '\($0)'?" } ?? ""))
    }
}
