import Foundation
import SheenSupport
import VirtualDisplay

/// Times an installed `sheen` from a command, or from a save, to the picture. `make bench` installs it beside this program.
final class BuildBenchmarks {
    private static let sheen: String = "installed/bin/sheen"

    private let runs: Int
    private let folder: TemporaryFolder
    private var environment: [String: String] = ProcessInfo.processInfo.environment

    init(runs: Int) throws {
        self.runs = runs
        folder = try TemporaryFolder()
        environment = environment.filter { $0.key == "PATH" }
        environment["HOME"] = folder.path
    }

    func figures() async throws -> [Figure] {
        var figures: [Figure] = try firstPictures()
        for count in [50, 500] { figures += try await edits(among: count) }
        return try figures + [1, 100].flatMap(previews)
    }

    private func firstPictures() throws -> [Figure] {
        var (first, second): ([Double], [Double]) = ([], [])
        for run in 0..<runs {
            try? FileManager.default.removeItem(atPath: folder.path + "/.cache")
            try time("new", "\(folder.path)/Waves\(run)")
            first.append(try snapshot("Waves\(run)", "--only", "app"))
            try folder.write(Self.app(showing: "Text(\"Hello\").padding()"), to: "Hello\(run)/App.swift")
            second.append(try snapshot("Hello\(run)"))
        }
        return [
            Figure("First picture of 'sheen new', with an empty cache", medianOf: first, unit: "s"),
            Figure("First picture of a second small app", medianOf: second, unit: "s"),
        ]
    }

    /// Each edit changes the colour that the first screen ends with.
    private func edits(among count: Int) async throws -> [Figure] {
        let name: String = "Files\(count)"
        try folder.write(Self.app(showing: "Screen0()"), to: name + "/App.swift")
        for index in 0..<count { try folder.write(Self.screen(index, red: 0), to: "\(name)/Screen\(index).swift") }
        func edit(red: Int) throws { try folder.write(Self.screen(0, red: red), to: name + "/Screen0.swift") }
        let whole: Double = try snapshot(name)
        let rebuilds: [Double] = try (1...runs).map { run in
            try edit(red: run)
            return try snapshot(name)
        }

        // With no display this only builds.
        _ = try? time("run", "\(folder.path)/\(name)")
        let program = try await WindowedProgram(
            Self.sheen, arguments: ["run", "\(folder.path)/\(name)"], environment: environment)
        var reloads: [Double] = []
        for red in runs...2 * runs + 1 {
            let start: ContinuousClock.Instant = .now
            if red > runs { try edit(red: red) }
            let isShown = await WindowedProgram.eventually(every: .milliseconds(5)) {
                program.pixel(640, 600) == UInt32(red) << 16 | 0xFF
            }
            guard isShown else { throw SheenError("the edit never showed: \(program.lines)") }
            reloads.append((.now - start) / .seconds(1))
            try await Task.sleep(for: .seconds(1))
        }
        return [
            Figure(name: "\(count) files: first build and picture", value: whole, unit: "s"),
            Figure("\(count) files: rebuild and picture after a one-line edit", medianOf: rebuilds, unit: "s"),
            Figure("\(count) files: from a save to the open window", medianOf: Array(reloads.dropFirst(2)), unit: "s"),
        ]
    }

    private func previews(_ count: Int) throws -> [Figure] {
        let name: String = "Previews\(count)"
        let previews: [String] = (0..<count).map { "#Preview(\"P\($0)\") { Screen0().padding(\($0 % 20)) }\n" }
        try folder.write(Self.screen(0, red: 0) + previews.joined(), to: name + "/Previews.swift")
        let first: Double = try snapshot(name)
        let times: [Double] = try (0..<runs).map { _ in try snapshot(name, "--check") }
        return [
            Figure(name: "Build and record \(counted(count, "preview"))", value: first, unit: "s"),
            Figure("Check \(counted(count, "preview")), built already", medianOf: times, unit: "s"),
        ]
    }

    @discardableResult
    private func snapshot(_ name: String, _ options: String...) throws -> Double {
        try time(["snapshot", "\(folder.path)/\(name)", "-o", "\(folder.path)/\(name)-pictures"] + options)
    }

    @discardableResult
    private func time(_ words: String...) throws -> Double { try time(words) }

    private func time(_ words: [String]) throws -> Double {
        let log: String = try folder.write("", to: "log")
        let output: Int32 = open(log, O_WRONLY | O_CLOEXEC)
        defer { close(output) }
        let start: ContinuousClock.Instant = .now
        let process: pid_t = try Subprocess.spawn(
            [Bundle.main.bundlePath + "/" + Self.sheen] + words, descriptors: [STDIN_FILENO, output, output],
            environment: environment)
        guard Subprocess.wait(for: process) == 0 else { throw SheenError(try fileText(atPath: log)) }
        return (.now - start) / .seconds(1)
    }

    private static func app(showing view: String) -> String {
        "import SwiftUI\n@main struct Main: App { var body: some Scene { WindowGroup { \(view) } } }\n"
    }

    private static func screen(_ index: Int, red: Int) -> String {
        """
        import SwiftUI

        struct Screen\(index): View {
            @State private var name = ""
            @State private var isOn = false

            var body: some View {
                VStack(alignment: .leading, spacing: 8) {
                    Text("Screen \(index)").font(.title).foregroundStyle(.secondary)
                    TextField("Name", text: $name).textFieldStyle(.roundedBorder)
                    Toggle("On", isOn: $isOn)
                    if isOn { Label(name, systemImage: "star").padding(4) }
                    Button("Clear") { name = "" }.buttonStyle(.bordered)
                    Color(red: \(red) / 255, green: 0, blue: 1)
                }
                .padding()
            }
        }

        """
    }
}
