import Foundation
import SheenImages
import SheenSupport
import VirtualDisplay

/// Work at a usual size and at ten times that, in turns, and the ratio of their costs.
extension WindowBenchmarks {
    static let growing: [String] = [
        "lines", "paragraph", "editor", "blob", "path", "triangles", "grid", "insert", "photos",
    ]

    func growth(of name: String) async throws -> [Figure] {
        func frames(_ title: String, _ size: Int, isRight: (ExpectedPicture, _ size: Int, _ frame: Int) -> Bool)
            async throws
            -> [Figure]
        {
            try await compare(title, size) { size in
                try await frameCost([name, "\(size)"]) { isRight($0, size, $1) }.work
            }
        }
        return switch name {
        case "lines":
            try await compare("Open # bytes of lines", 100_000) { try await openingTime(name, $0, width: 300) }
        case "paragraph":
            try await compare("Open a paragraph of # bytes", 100_000) { try await openingTime(name, $0, width: 1150) }
        case "editor": try await compare("A key in an editor of # bytes", 100_000, cost: keyCost)
        case "blob":
            try await frames("A frame beside # stored bytes", 100_000) {
                $0.showsBar(at: $2 % 1200..<$2 % 1200 + 24, y: 312)
            }
        case "path": try await frames("Stroke a jagged path of # segments", 10_000) { $0.showsJaggedPath(frame: $2) }
        case "triangles": try await frames("A canvas of # triangles", 1000) { $0.showsTriangles(count: $1, frame: $2) }
        case "grid":
            try await frames("Change a cell of a grid of # rows", 100) { $0.showsBar(at: 0..<10 + $2 % 40, y: 10) }
        case "insert":
            try await frames("Insert one of # bound rows", 1000) { picture, _, frame in
                (0..<18).allSatisfy { picture.showsBar(at: 0..<10 + (frame - $0) % 40, y: $0 * 40 + 20) }
            }
        case "photos": try await photos()
        default: throw SheenError("no benchmark is named '\(name)'")
        }
    }

    private func compare(_ title: String, _ size: Int, cost: (_ size: Int) async throws -> Double) async throws
        -> [Figure]
    {
        let pairs: [(usual: Double, large: Double)] = try await repeated {
            (try await cost(size), try await cost(size * 10))
        }
        return [
            Figure(title.replacing("#", with: "\(size)"), medianOf: pairs.map(\.usual), unit: "ms"),
            Figure(title.replacing("#", with: "\(size * 10)"), medianOf: pairs.map(\.large), unit: "ms"),
            Figure(
                title.replacing("#", with: "ten times the"), medianOf: pairs.map { $0.large / $0.usual }, unit: "ratio"),
        ]
    }

    private func openingTime(_ scene: String, _ size: Int, width: Int) async throws -> Double {
        let program = try await open([scene, "\(size)"])
        try await wait(for: program, scene, every: .milliseconds(5)) { $0.showsLines(reaching: width) }
        return (.now - program.launchTime) / .milliseconds(1)
    }

    /// The keys go into the first line, so that all the rest of the text moves.
    private func keyCost(_ size: Int) async throws -> Double {
        let program = try await open(["editor", "\(size)"])
        try await wait(for: program, "editor", every: .milliseconds(100)) { $0.showsLines(reaching: 300) }
        try await program.xdotool(
            "mousemove 900 12 click 1 key ctrl+Home sleep 0.5 type --delay 80 " + String(repeating: "m", count: 60))
        let cost: [Double] = try await numbers(after: "typed", from: program)
        try await wait(for: program, "editor", every: .milliseconds(100), until: \.showsTypedLine)
        return cost[0]
    }

    private func photos() async throws -> [Figure] {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent("photos-\(getpid())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try writePhotos(in: folder)
        let program = try await open(["photos", folder.path, "1000"])
        try await wait(for: program, "photos", every: .milliseconds(5)) { $0.showsPhotos(from: 0) }
        let (time, memory) = ((.now - program.launchTime) / .milliseconds(1), program.peakMebibytes)
        try await program.xdotool("mousemove 640 90 click 1")
        try await Task.sleep(for: .seconds(15))
        _ = try await numbers(after: "end", from: program)
        try await wait(for: program, "photos", every: .milliseconds(100)) { $0.showsPhotos(from: 980) }
        return [
            Figure(name: "20 thumbnails of 12 MP photos: from launch until all show", value: time, unit: "ms"),
            Figure(name: "20 thumbnails of 12 MP photos: peak memory", value: memory, unit: "MiB"),
            Figure(name: "Scroll through 1000 of them: peak memory", value: program.peakMebibytes, unit: "MiB"),
        ]
    }

    /// Noise over a colour, of a camera's size. There are enough different files that no screen has one twice.
    private func writePhotos(in folder: URL) throws {
        let (width, height): (Int, Int) = (4032, 3024)
        var bytes = [UInt8](repeating: 255, count: width * height * 4)
        var state: UInt32 = 1
        for pixel in 0..<width * height {
            state = state &* 1_664_525 &+ 1_013_904_223
            for channel in 0..<3 { bytes[pixel * 4 + channel] = 112 + UInt8(state >> 27) }
        }
        for index in 0..<ExpectedPicture.photoCount {
            for y in height / 4..<height / 2 {
                for x in 0..<width { bytes[(y * width + x) * 4] = UInt8(index * 4) }
            }
            let photo = Bitmap(width: width, height: height, alpha: .straight, bytes: bytes)
            try Data(photo.encodedAsJPEG(quality: 70)).write(to: folder.appendingPathComponent("\(index).jpg"))
        }
        for index in ExpectedPicture.photoCount..<1000 {
            try FileManager.default.linkItem(
                at: folder.appendingPathComponent("\(index % ExpectedPicture.photoCount).jpg"),
                to: folder.appendingPathComponent("\(index).jpg"))
        }
    }
}
