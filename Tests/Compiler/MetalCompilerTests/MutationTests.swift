import Foundation
import MetalCompiler
import Testing

/// Damages valid shaders in ways that a seed fixes. Whatever comes of it, the compiler has to answer.
struct MutationTests {
    private struct Generator: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return state ^ state >> 33
        }
    }

    private static let extremes: [Substring] = [
        "0", "-1", "4294967295", "9223372036854775807", "1e99", "{}", "void", "auto", "nullptr", "\n#",
    ]

    /// Words, and single other characters with the space that follows them.
    private static func pieces(of text: String) -> [Substring] {
        func isWord(_ character: Character) -> Bool { character.isLetter || character.isNumber || character == "_" }
        var (pieces, rest): ([Substring], Substring) = ([], text[...])
        while let first = rest.first {
            let piece = isWord(first) ? rest.prefix(while: isWord) : rest.prefix(1)
            let end = rest[piece.endIndex...].prefix(while: \.isWhitespace).endIndex
            pieces.append(rest[..<end])
            rest = rest[end...]
        }
        return pieces
    }

    @Test(arguments: ["Scene", "Compute"]) func neverTraps(seed: String) throws {
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
            "Seeds/\(seed).metal")
        let text = try String(contentsOf: file, encoding: .utf8)
        #expect(CompiledLibrary(text).allDiagnostics.isEmpty)
        let original = Self.pieces(of: text)
        var generator = Generator(state: 2024)
        for _ in 0..<150 {
            var pieces = original
            let (index, other) = (
                Int.random(in: pieces.indices, using: &generator), Int.random(in: pieces.indices, using: &generator)
            )
            switch generator.next() % 5 {
            case 0: pieces.remove(at: index)
            case 1: pieces.swapAt(index, other)
            case 2: pieces.insert(pieces[other], at: index)
            case 3: pieces[index] = Self.extremes[other % Self.extremes.count] + " "
            default: pieces[index] = pieces[other]
            }
            let library = CompiledLibrary(pieces.joined())
            for (_, diagnostics) in library.failures {
                #expect(diagnostics.contains { $0.severity == .error && $0.position.line >= 1 })
            }
        }
    }
}
