import Foundation
import SheenImages
import SheenSupport
import VirtualDisplay

/// Sheen and its peers in turn, and the ratio of Sheen's time to that of the fastest.
extension WindowBenchmarks {
    static let contests: [String] = ["list", "rects", "plasma", "phone", "hello"].map { $0 + "-peers" }

    func contest(in scene: String) async throws -> [Figure] {
        let isSoftware: Bool = ["list", "hello"].contains(scene)
        let newness: [Bool] = scene == "phone" ? [true] : [false, true]
        let all: [Contestant] =
            [.sheen] + newness.map { .qt(isNewest: $0, isSoftware: isSoftware) } + (isSoftware ? [.slint] : [])
        if scene == "phone" { try writeFeedPhotos() }
        let rounds: [[(time: Double, memory: Double)]] = try await repeated {
            var round: [(time: Double, memory: Double)] = []
            for contestant in all { round.append(try await cost(of: scene, for: contestant)) }
            return round
        }
        let ratios: [Double] = rounds.map { $0[0].time / ($0.dropFirst().map(\.time).min() ?? .nan) }
        return all.enumerated().flatMap { index, contestant in
            [
                Figure("\(scene), \(contestant.name)", medianOf: rounds.map { $0[index].time }, unit: "ms"),
                Figure(
                    "\(scene), \(contestant.name): peak memory", medianOf: rounds.map { $0[index].memory }, unit: "MiB"),
            ]
        } + [Figure("\(scene), to the fastest peer", medianOf: ratios, unit: "ratio")]
    }

    private func cost(of scene: String, for contestant: Contestant) async throws -> (time: Double, memory: Double) {
        let program: WindowedProgram = try await contestant.open(scene)
        let title: String = "\(scene), \(contestant.name)"
        guard scene != "hello" else {
            try await wait(for: program, title, every: .milliseconds(1), until: \.showsGreeting)
            return ((.now - program.launchTime) / .milliseconds(1), program.peakMebibytes)
        }
        let end: [Double] = try await numbers(after: "end", from: program)
        let frame = Int(end[0])
        try await wait(for: program, title, every: .milliseconds(200)) {
            switch scene {
            case "list": $0.showsRows(frame: frame)
            case "rects": $0.showsRectangles(frame: frame)
            case "plasma": $0.showsPlasma(frame: frame)
            default: $0.showsFeed(frame: frame)
            }
        }
        return (end[1], program.peakMebibytes)
    }

    /// The scene like a real app, by itself.
    func phone() async throws -> [Figure] {
        try writeFeedPhotos()
        let ends: [[Double]] = try await repeated {
            let program: WindowedProgram = try await Contestant.sheen.open("phone")
            let end: [Double] = try await numbers(after: "end", from: program)
            try await wait(for: program, "phone", every: .milliseconds(200)) { $0.showsFeed(frame: Int(end[0])) }
            return end
        }
        return [("mean", 1), ("median", 3), ("99th percentile", 4)].map { name, index in
            Figure("A phone's feed: \(name) frame", medianOf: ends.map { $0[index] }, unit: "ms")
        }
    }

    /// Each grows greener downward and bluer to the right, and its red tells its number.
    private func writeFeedPhotos() throws {
        try FileManager.default.createDirectory(at: Contestant.folder, withIntermediateDirectories: true)
        let (width, height): (Int, Int) = (1200, 800)
        for index in 0..<8 {
            let bytes: [UInt8] = (0..<width * height).flatMap { (pixel: Int) -> [UInt8] in
                let (row, column): (Int, Int) = pixel.quotientAndRemainder(dividingBy: width)
                return [UInt8(index * 30), UInt8(row * 255 / height), UInt8(column * 255 / width), 255]
            }
            let photo = Bitmap(width: width, height: height, alpha: .straight, bytes: bytes)
            try Data(photo.encodedAsJPEG(quality: 90)).write(
                to: Contestant.folder.appendingPathComponent("photo\(index).jpg"))
        }
    }
}
