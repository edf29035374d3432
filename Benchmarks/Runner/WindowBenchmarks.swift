import Foundation
import SheenSupport
import VirtualDisplay

/// Runs the scenes in windows on X servers of their own, and judges what reaches the screen.
struct WindowBenchmarks {
    let runs: Int

    func figures(for name: String) async throws -> [Figure] {
        switch name {
        case "list": try await frames("Scroll 100000 rows", ["list", "100000"]) { $0.showsRows(frame: $1) }
        case "million": try await frames("Scroll 1000000 rows", ["list", "1000000"]) { $0.showsRows(frame: $1) }
        case "rects": try await frames("Move 5000 rectangles", [name]) { $0.showsRectangles(frame: $1) }
        case "plasma": try await frames("Plasma", [name]) { $0.showsPlasma(frame: $1) }
        case "busy":
            try await frames("Move one view over 5000", [name]) { $0.showsRectangles(frame: 0, markerAt: $1 % 1200) }
        case "chart": try await frames("Redraw a line of 10000 points", [name]) { $0.showsLine(frame: $1) }
        case "phone": try await phone()
        case _ where Self.contests.contains(name): try await contest(in: String(name.prefix { $0 != "-" }))
        case "hello": try await start()
        case "soak": try await soak()
        default: try await growth(of: name)
        }
    }

    private func frames(_ title: String, _ arguments: [String], isRight: (ExpectedPicture, Int) -> Bool) async throws
        -> [Figure]
    {
        let samples: [FrameCost] = try await repeated { try await frameCost(arguments, isRight: isRight) }
        return [
            Figure("\(title): frame", medianOf: samples.map(\.time), unit: "ms"),
            Figure("\(title): peak memory", medianOf: samples.map(\.memory), unit: "MiB"),
        ]
    }

    /// The milliseconds of a frame, on the clock and of the processors, and the peak of memory in MiB.
    typealias FrameCost = (time: Double, work: Double, memory: Double)

    func frameCost(_ arguments: [String], isRight: (ExpectedPicture, Int) -> Bool) async throws -> FrameCost {
        let program = try await open(arguments)
        try await Task.sleep(for: .seconds(3))
        let end: [Double] = try await numbers(after: "end", from: program)
        try await wait(for: program, arguments[0], every: .milliseconds(500)) { isRight($0, Int(end[0])) }
        return (end[1], end[2], program.peakMebibytes)
    }

    func wait(
        for program: WindowedProgram, _ scene: String, every interval: Duration,
        until isRight: (ExpectedPicture) -> Bool
    )
        async throws
    {
        let picture = ExpectedPicture(screen: program.screen)
        guard await WindowedProgram.eventually(every: interval, { isRight(picture) }) else {
            throw SheenError("\(scene): the picture is wrong")
        }
    }

    /// The clock runs from the launch until the server has the text on its screen.
    private func start() async throws -> [Figure] {
        var wakeUps: Int?
        let samples: [(time: Double, memory: Double)] = try await repeated {
            let program = try await open(["hello"])
            try await wait(for: program, "hello", every: .milliseconds(1), until: \.showsGreeting)
            let sample = ((.now - program.launchTime) / .milliseconds(1), program.peakMebibytes)
            if wakeUps == nil { wakeUps = try await idleWakeUps(of: program) }
            return sample
        }
        return [
            Figure("Start to first frame", medianOf: samples.map(\.time), unit: "ms"),
            Figure("Start to first frame: peak memory", medianOf: samples.map(\.memory), unit: "MiB"),
            Figure(name: "Idle window", value: Double(wakeUps ?? 0), unit: "wake-ups in 3 s"),
        ]
    }

    private func idleWakeUps(of program: WindowedProgram) async throws -> Int {
        // The worker threads of Dispatch end five seconds after their last job.
        try await Task.sleep(for: .seconds(7))
        let before: Int = program.contextSwitches
        try await Task.sleep(for: .seconds(3))
        return program.contextSwitches - before
    }

    private func soak() async throws -> [Figure] {
        let program = try await open(["soak"])
        var figures: [Figure] = []
        for frame in stride(from: 2000, through: 10_000, by: 2000) {
            let held: [Double] = try await numbers(after: "held \(frame)", from: program)
            figures.append(Figure(name: "Soak, frame \(frame): memory", value: held[0] / 1024, unit: "MiB"))
            figures.append(Figure(name: "Soak, frame \(frame): GPU objects", value: held[1], unit: ""))
        }
        return figures
    }

    /// One more run comes first, to fill the caches of the driver and of Fontconfig.
    func repeated<Sample>(_ run: () async throws -> Sample) async throws -> [Sample] {
        var samples: [Sample] = []
        for _ in 0...runs { samples.append(try await run()) }
        return Array(samples.dropFirst())
    }

    func open(_ arguments: [String]) async throws -> WindowedProgram {
        try await WindowedProgram(
            "BenchmarkScenes", arguments: arguments, environment: ["SHEEN_VSYNC": "0", "SHEEN_COLOR_SCHEME": "light"])
    }

    func numbers(after prefix: String, from program: WindowedProgram) async throws -> [Double] {
        var line: String? { program.lines.first { $0.hasPrefix(prefix + " ") } }
        _ = await WindowedProgram.eventually(every: .milliseconds(200)) { line != nil }
        guard let line else { throw SheenError("the scene did not print '\(prefix)', but: \(program.lines)") }
        return line.dropFirst(prefix.count).split(separator: " ").compactMap { Double($0) }
    }
}
