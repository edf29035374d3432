import Foundation
import PackagePlugin

/// Embeds the shaders of one of Sheen's own modules.
///
/// `MetalPlugin` would also check them, with a second build of the compiler. A test checks these instead.
@main
struct BuiltInShaders: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let names: [String] = try FileManager.default.subpathsOfDirectory(atPath: target.directoryURL.path).sorted()
        let files: [URL] = names.map(target.directoryURL.appendingPathComponent).filter {
            ["metal", "h"].contains($0.pathExtension)
        }
        let output: URL = context.pluginWorkDirectoryURL.appendingPathComponent("EmbeddedMetalFiles.swift")
        return [
            .buildCommand(
                displayName: "Embedding the Metal files of \(target.name)",
                executable: try context.tool(named: "BuiltInEmbedder").url,
                arguments: [output.path, target.name] + files.map(\.path), inputFiles: files, outputFiles: [output])
        ]
    }
}
