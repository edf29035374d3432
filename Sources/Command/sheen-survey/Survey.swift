// The whole of Foundation would load ICU at each start.
import FoundationEssentials
import SourceFacts
import SwiftParser
import SwiftSyntax

/// Prints the facts of the Swift files that are its arguments, as a JSON array.
///
/// It is a program apart because it links the toolchain's swift-syntax, and `sheen` must run with no toolchain.
@main
enum Survey {
    static func main() throws {
        let facts: [SourceFacts] = try CommandLine.arguments.dropFirst().map { path in
            let bytes: [UInt8] = Array(try Data(contentsOf: URL(filePath: path)))
            return FactFinder.facts(in: bytes.withUnsafeBufferPointer { Parser.parse(source: $0) })
        }
        print(String(decoding: try JSONEncoder().encode(facts), as: UTF8.self))
    }
}
