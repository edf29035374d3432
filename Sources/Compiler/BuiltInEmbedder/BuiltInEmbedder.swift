import EmbeddingFile
import Foundation

/// The tool of the plugin `BuiltInShaders`:
///
///     BuiltInEmbedder OUTPUT MODULE FILE...
@main
enum BuiltInEmbedder {
    static func main() throws {
        let arguments: [String] = CommandLine.arguments
        let paths: [String] = Array(arguments.dropFirst(3))
        var file = EmbeddingFile(module: arguments[2], bundleName: "Sheen_" + arguments[2], owner: "framework")
        file.units = paths.filter { $0.hasSuffix(".metal") }
        file.files = try paths.map { ($0, try Data(contentsOf: URL(fileURLWithPath: $0))) }
        try file.text.write(toFile: arguments[1], atomically: true, encoding: .utf8)
    }
}
