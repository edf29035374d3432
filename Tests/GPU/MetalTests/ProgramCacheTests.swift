import Foundation
import SheenSupport
import Testing

@testable import Metal

final class ProgramCacheTests {
    private let home: TemporaryFolder
    private let cache: ProgramCache

    init() throws {
        home = try TemporaryFolder()
        cache = ProgramCache(folder: home.path + "/programs")
    }

    @Test func aSecondRunCompilesOnlyWhatHasChanged() throws {
        #expect(try [run(drawing: 1), run(drawing: 1), run(drawing: 2), run(drawing: 1)] == [1, 0, 1, 0])
    }

    @Test(arguments: [0, 3, 20, -1, -200])
    func aDamagedEntryIsReplaced(offset: Int) throws {
        _ = try run(drawing: 1)
        let path = try #require(entries().first)
        var changed = try fileContents(atPath: path)
        let index = (changed.count + offset) % changed.count
        changed[index] ^= 1
        for damaged in [changed, Array(changed[..<index])] {
            try AtomicFile.write(damaged, to: path)
            #expect(try [run(drawing: 1), run(drawing: 1)] == [1, 0])
        }
    }

    @Test func aBinaryThatTheDriverRefusesIsReplaced() throws {
        _ = try run(drawing: 1)
        let entry = try fileContents(atPath: #require(entries().first))
        // The key ends with the last stage's source and type.
        let key = Array(
            entry[
                8..<(try #require(entry.firstRange(of: Array("}\n\0\(MTLFunctionType.fragment.rawValue)".utf8))))
                    .upperBound])
        let sound = try #require(cache.binary(for: key))
        for format in [sound.format, 0] {
            cache.store(ProgramCache.Binary(format: format, bytes: sound.bytes.reversed()), for: key)
            #expect(try [run(drawing: 1), run(drawing: 1)] == [1, 0])
        }
    }

    @Test func anUnwritableFolderOnlyCostsTime() throws {
        try home.write("in the way", to: "programs")
        #expect(try [run(drawing: 1), run(drawing: 1)] == [1, 1])
    }

    @Test func runsThatShareItSeeWholeEntries() throws {
        let cache = cache
        DispatchQueue.concurrentPerform(iterations: 64) { turn in
            cache.store(
                ProgramCache.Binary(format: UInt32(turn), bytes: .init(repeating: UInt8(turn), count: 9999)), for: [7])
            let found = cache.binary(for: [7])
            #expect(found != nil && found?.bytes == found.map { .init(repeating: UInt8($0.format), count: 9999) })
        }
        #expect(try entries().count == 1)
    }

    @Test func theOlderHalfMakesRoom() throws {
        let small = ProgramCache(folder: cache.folder, capacity: 4)
        for key in 0..<5 as Range<UInt8> {
            for path in (try? entries()) ?? [] {
                let date = try #require(FileManager.default.attributesOfItem(atPath: path)[.modificationDate] as? Date)
                try FileManager.default.setAttributes([.modificationDate: date - 60], ofItemAtPath: path)
            }
            small.store(ProgramCache.Binary(format: 1, bytes: [key]), for: [key])
        }
        #expect((0..<5).compactMap { small.binary(for: [$0])?.bytes } == [[3], [4]])
    }

    private func entries() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: cache.folder).map { "\(cache.folder)/\($0)" }
    }

    /// Draws on a new device, and returns how many programs that had to compile.
    private func run(drawing value: Float) throws -> Int {
        let bench = try Bench(device: Device(DeviceRequest(shading: .fragment, programCache: cache)))
        let pixels = try bench.shade("fragment float4 f(constant float &scale) { return \(value) * scale; }") {
            $0.setFragmentBytes([3] as [Float], length: 4, index: 0)
        }
        #expect(pixels == [SIMD4(repeating: 3 * value)])
        return bench.device.statistics.compiledPrograms
    }
}
