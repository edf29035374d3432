import Metal
import SheenSupport

/// One way of drawing a ``Scene``.
protocol Contestant {
    /// Draws the scene that many times, and returns when the GPU has finished.
    func draw(frames: Int) throws
    /// The last frame's RGBA bytes, from the top row down.
    func picture() throws -> [UInt8]
}

/// Times ways of drawing one picture. They take turns, so that a change in the machine's load meets them all.
struct Contest {
    private static let rounds: Int = 15
    /// Long enough that starting the first frame and waiting for the last hardly count.
    private static let turnMilliseconds: Double = 60

    private let subject: String
    private let device: String
    /// By contestant and round, the milliseconds for a frame.
    private var times: [String: [Double]] = [:]

    static func translatedAgainstHandWritten() throws {
        let device = try makeSeparateDevice(shading: .fragment)
        let size = MTLSizeMake(1280, 720, 1)
        for scene in Scene.all {
            let contest = try Contest(
                "\(scene.name) at 1280x720", on: device.name,
                [
                    ("hand-written", BareDrawing(handWritten: scene, size: size, asKernel: false, on: device)),
                    ("translated", BareDrawing(translated: scene, size: size, on: device)),
                    ("through Metal", MetalDrawing(scene, size: size, on: device)),
                ])
            try contest.reportRatio(of: "translated", to: "hand-written")
            try contest.reportRatio(of: "through Metal", to: "hand-written")
        }
    }

    static func computeAgainstFragment() throws {
        let (computing, rasterizing) = try (
            makeSeparateDevice(shading: .compute), makeSeparateDevice(shading: .fragment)
        )
        // A CPU would take minutes over the full size.
        let size = computing.isSoftware ? MTLSizeMake(640, 360, 1) : MTLSizeMake(3840, 2160, 1)
        let scene = Scene.rayMarcher
        let contest = try Contest(
            "\(scene.name) at \(size.width)x\(size.height)", on: computing.name,
            [
                ("hand-written compute", BareDrawing(handWritten: scene, size: size, asKernel: true, on: computing)),
                ("compute form", MetalDrawing(scene, size: size, on: computing)),
                ("fragment form", MetalDrawing(scene, size: size, on: rasterizing)),
            ])
        guard computing.statistics.computedDraws == computing.statistics.drawCalls else {
            throw SheenError("the \(scene.name) did not take its compute form")
        }
        try contest.reportRatio(of: "compute form", to: "hand-written compute")
        try contest.reportRatio(of: "fragment form", to: "compute form")
    }

    /// Checks each contestant's picture against the first's, and reports their times.
    private init(_ subject: String, on device: String, _ contestants: [(name: String, way: any Contestant)]) throws {
        (self.subject, self.device) = (subject, device)
        var frames: [Int] = []
        for (_, way) in contestants {
            try way.draw(frames: 3)
            let warm = try milliseconds { try way.draw(frames: 3) } / 3
            frames.append(Int((Self.turnMilliseconds / warm).rounded(.up)))
        }
        for _ in 0..<Self.rounds {
            for ((name, way), count) in zip(contestants, frames) {
                times[name, default: []].append(try milliseconds { try way.draw(frames: count) } / Double(count))
            }
        }
        let expected = try contestants[0].way.picture()
        for (name, way) in contestants {
            try check(way.picture(), of: name, against: expected)
            try Figure.report("\(subject), \(name)", times[name, default: []].median, "ms", on: device)
        }
    }

    private func reportRatio(of first: String, to second: String) throws {
        let ratios = zip(times[first, default: []], times[second, default: []]).map { $0 / $1 }
        try Figure.report("\(subject), \(first) / \(second)", ratios.median, "ratio", on: device)
    }

    /// Rounding may tip a ray at an object's edge either way, so one value in a thousand may differ.
    private func check(_ picture: [UInt8], of name: String, against expected: [UInt8]) throws {
        guard Set(picture).count > 100 else { throw SheenError("\(subject), \(name): the picture is nearly blank") }
        let strays = zip(picture, expected).count { abs(Int($0) - Int($1)) > 2 }
        guard strays <= expected.count / 1000 else {
            throw SheenError("\(subject), \(name): \(strays) of the picture's \(expected.count) values are wrong")
        }
    }
}
