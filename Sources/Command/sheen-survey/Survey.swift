// The whole of Foundation would load ICU at each start.
import FoundationEssentials
import SourceFacts
import SwiftParser
import SwiftSyntax

/// Reads Swift for `sheen`, and answers in JSON:
///
///     sheen-survey read FILE...              the facts of each file
///     sheen-survey outline SUFFIX FILE...    the declarations of each, for a patch whose names end in the suffix
///     sheen-survey mend REQUEST              rewrites the copies that a `MendRequest` names, and tells what it has left out
///
/// It is a program apart because it links the toolchain's swift-syntax, and `sheen` must run with no toolchain.
@main
enum Survey {
    static func main() throws {
        let paths: ArraySlice<String> = CommandLine.arguments.dropFirst(2)
        if CommandLine.arguments.dropFirst().first == "mend", let path = paths.first {
            try answer(Mender.mend(JSONDecoder().decode(MendRequest.self, from: Data(contentsOf: URL(filePath: path)))))
        } else if CommandLine.arguments.dropFirst().first == "outline", let suffix = paths.first {
            try answer(paths.dropFirst().map { Outliner.outline(of: try SourceFileSyntax(path: $0), suffix: suffix) })
        } else {
            try answer(paths.map { FactFinder.facts(in: try SourceFileSyntax(path: $0)) })
        }
    }

    private static func answer(_ value: some Encodable) throws {
        print(String(decoding: try JSONEncoder().encode(value), as: UTF8.self))
    }
}

extension SourceFileSyntax {
    /// It is parsed from the bytes, so that positions are those that the compiler counts.
    init(path: String) throws {
        let bytes: [UInt8] = Array(try Data(contentsOf: URL(filePath: path)))
        self = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    }
}
