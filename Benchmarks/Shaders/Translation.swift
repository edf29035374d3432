import Foundation
import MetalCompiler
import ShaderSources
import SheenSupport

/// Times the compiler, from reading a file and its headers to the GLSL for each of its entry points.
struct Translation {
    private struct Sample {
        var sources: ShaderSourceSet
        var shaders: [(glsl: String, stage: EntryPoint.Stage)]
        var time: Double

        /// `nil` unless the file has entry points, and they all compile.
        init?(_ sources: ShaderSourceSet, runs: Int) {
            func translate() throws -> [(glsl: String, stage: EntryPoint.Stage)] {
                let library = CompiledLibrary(sources)
                return try library.entryPoints.map { (try library.translate($0).glsl, $0.stage) }
            }
            guard let shaders = try? translate(), !shaders.isEmpty else { return nil }
            (self.sources, self.shaders) = (sources, shaders)
            time = (0..<runs).map { _ in milliseconds { _ = try? translate() } }.median
        }

        var text: String { (try? String(contentsOfFile: sources.units[0], encoding: .utf8)) ?? "" }
    }

    private static let checkout: String = URL(fileURLWithPath: #filePath + "/../../..").standardized.path

    private let files: [ShaderSourceSet]
    private let processor: String

    /// With no folders, takes Sheen's own shaders.
    init(folders: [String]) throws {
        let own = [Self.checkout + "/Sources"]
        files = try (folders.isEmpty ? own : folders).flatMap { try ShaderSourceSet(fileOrFolder: $0).unitsApart() }
        let lines = String(decoding: try fileContents(atPath: "/proc/cpuinfo"), as: UTF8.self).split(separator: "\n")
        processor =
            lines.first { $0.hasPrefix("model name") }.map { String($0.drop { $0 != ":" }.dropFirst(2)) } ?? "CPU"
    }

    func measure() throws {
        let samples = files.compactMap { Sample($0, runs: 3) }.sorted { $0.time < $1.time }
        guard !samples.isEmpty else { throw SheenError("none of the files has an entry point that compiles") }
        let median = samples[samples.count / 2]
        try Figure.report("Metal to GLSL, files measured", Double(samples.count), "files", on: processor)
        try Figure.report("Metal to GLSL, median file", median.time, "ms", on: processor)
        if let validator = Subprocess.find("glslangValidator") {
            // Its time depends on the kinds of stage in a file, so no one file can stand for the middle.
            let middle = samples.dropFirst(max(0, samples.count / 2 - 7)).prefix(15)
            let time = try middle.map { try self.time(of: validator, on: $0) }.median
            try Figure.report("glslangValidator on the median file's GLSL", time, "ms", on: processor)
            try Figure.report(
                "Metal to GLSL, median file / glslangValidator", median.time / time, "ratio", on: processor)
        } else {
            Log.writeToStandardError("glslangValidator is not on the PATH: sudo apt install glslang-tools")
        }
        try measureGrowth(of: samples.max { $0.text.utf8.count < $1.text.utf8.count } ?? median)
    }

    private func time(of validator: String, on sample: Sample) throws -> Double {
        let folder = try TemporaryFolder()
        var words = [validator, "-s"]
        for (index, shader) in sample.shaders.enumerated() {
            let suffix = shader.stage == .vertex ? "vert" : shader.stage == .kernel ? "comp" : "frag"
            words.append(try folder.write(shader.glsl, to: "\(index).\(suffix)"))
        }
        let silence = FileHandle(forWritingAtPath: "/dev/null")
        defer { try? silence?.close() }
        let descriptors = [0, silence?.fileDescriptor ?? 2, 2]
        return try (0..<3).map { _ in
            try milliseconds {
                guard Subprocess.wait(for: try Subprocess.spawn(words, descriptors: descriptors)) == 0 else {
                    throw SheenError("glslangValidator rejects the GLSL for \(sample.sources.units[0])")
                }
            }
        }.median
    }

    /// Repeats the file in namespaces, below one copy of its `#include` lines.
    private func measureGrowth(of largest: Sample) throws {
        let lines = largest.text.split(whereSeparator: \.isNewline)
        func isInclusion(_ line: Substring) -> Bool { line.hasPrefix("#include") || line.hasPrefix("#import") }
        let (head, body) = (lines.filter(isInclusion), lines.filter { !isInclusion($0) })
        let times = try [1, 10].map { copies in
            var sources = largest.sources
            let text = head + (0..<copies).flatMap { ["namespace copy\($0) {"] + body + ["}"] }
            sources.embeddedFiles[sources.units[0]] = Array(text.joined(separator: "\n").utf8)
            guard let sample = Sample(sources, runs: 5), sample.shaders.count == copies * largest.shaders.count else {
                throw SheenError("\(sources.units[0]) does not compile as \(copies) copies in namespaces")
            }
            return sample.time
        }
        try Figure.report("Metal to GLSL, largest file", times[0], "ms", on: processor)
        try Figure.report(
            "Metal to GLSL, 10 copies of the largest file / one", times[1] / times[0], "ratio", on: processor)
    }
}
