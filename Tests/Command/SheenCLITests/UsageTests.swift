import Testing

@testable import SheenCLI

struct UsageTests {
    @Test func takesOptionsInEveryForm() throws {
        let arguments = try Arguments(["-Ia", "x.metal", "-I", "b", "--entry=f", "--", "-y"], for: .checkWithEntry)
        #expect(arguments.values(.include) == ["a", "b"])
        #expect(arguments.value(.entry) == "f")
        #expect(arguments.operands == ["x.metal", "-y"])
    }

    @Test func explainsBadUsage() throws {
        let cases: [(line: String, message: String)] = [
            ("rendr", "did you mean 'render'?"),
            ("render a.metal --szie 1x1", "did you mean '--size'?"),
            ("render a.metal -output a.png", "did you mean '--output'?"),
            ("render a.metal --dur 1", "did you mean '--duration'?"),
            ("render -o a.png", "FILE.metal is missing"),
            ("render a.metal b.metal", "'b.metal' is not expected"),
            ("render a.metal", "-o FILE is missing"),
            ("render a.metal -o", "-o needs a value"),
            ("render a.metal -o a.png -o b.png", "--output is given twice"),
            ("render a.metal -o a.bmp", "must end in .png"),
            ("render a.metal -o a.png --size 0x4", "not '0x4'"),
            ("render a.metal -o a.png --time nan", "not 'nan'"),
            ("render a.metal -o a.gif --fps 0", "from 0.01 to 1000"),
            ("render a.metal -o a.png --set a", "takes NAME=V[,V...]"),
            ("render a.metal -o a.png --set a=1,x", "not 'x'"),
            ("render a.metal -o a.png --from a.png", "both --from and --to"),
            ("check a --json=1", "takes no value"),
            ("render a.metal -o a.html --fps 3", "--fps has no meaning for a page"),
            ("gallery -o a.jpg", "'a.jpg' must end in .png"),
            ("gallery --page cube", "did you mean 'cubes'?"),
            ("--verison", "there is no option '--verison'; did you mean '--version'?"),
            ("completions bsh", "did you mean 'bash'?"),
        ]
        let workspace = try Workspace()
        for (line, message) in cases {
            let run = try workspace.sheen(line)
            #expect(run.status == 2 && run.output.isEmpty && run.errors.contains(message), "\(line): \(run.errors)")
        }
    }

    @Test func everyCommandHasHelpWithAnExample() throws {
        let workspace = try Workspace()
        let overview = try workspace.sheen("--help").output
        for command in CommandTable.sheen.commands {
            let run = try workspace.sheen("\(command.name) --help")
            #expect(overview.contains(command.summary))
            let example = try #require(command.examples.first)
            #expect(run.status == 0 && run.output.contains(example))
        }
        #expect(try workspace.sheen("help --help").output == overview)
        #expect(try workspace.sheen("--version").output == "sheen \(CommandTable.sheen.version)\n")
    }

    @Test func bashCompletes() throws {
        let workspace = try Workspace(["a b.metal": "", "completions": CompletionScript.bash.text(for: .sheen)])
        let script = """
            source ./completions
            try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _sheen sheen "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"; }
            try sheen tra; try sheen render --du; try sheen render --input a; try sheen completions z
            """
        #expect(try workspace.run(["bash", "-c", script]).output == "translate\n--duration\na b.metal\nzsh\n")
    }

    @Test func doctorNamesTheRemedy() throws {
        let workspace = try Workspace()
        workspace.environment["PATH"] = workspace.path("nothing")
        let run = try workspace.sheen("doctor")
        #expect(run.status == 1)
        #expect(run.output.contains("ok       GPU"))
        #expect(run.output.contains("sudo apt install ffmpeg"))
        #expect(run.output.contains("sudo apt install poppler-utils"))
    }

    @Test func doctorNamesTheHeadersThatAreMissing() throws {
        let workspace = try Workspace()
        #expect(try workspace.sheen("doctor").output.contains("ok       Headers"))
        (workspace.environment["PKG_CONFIG_LIBDIR"], workspace.environment["PKG_CONFIG_PATH"]) = (
            workspace.path(""), nil
        )
        let output = try workspace.sheen("doctor").output
        #expect(output.contains("none for egl, glesv2, sdl2") && output.contains("libsdl2-dev"))
    }
}

extension Command {
    fileprivate static var checkWithEntry: Command {
        var command = Command.check
        command.options.append(.entry)
        return command
    }
}
