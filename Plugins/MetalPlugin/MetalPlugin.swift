import Foundation
import PackagePlugin

/// Checks a target's `.metal` files when it is built, and embeds them in it.
@main
struct MetalPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        guard let module = target.sourceModule else { return [] }
        let shaders = module.sourceFiles.flatMap { Self.files(at: $0.url, withExtensions: ["metal"]) }
        guard !shaders.isEmpty else { return [] }

        // As in Xcode, a header is found anywhere in the target, and so are those of the C targets that it uses.
        let libraries = target.recursiveTargetDependencies.compactMap { $0 as? ClangSourceModuleTarget }
        let roots = [target.directoryURL] + libraries.compactMap(\.publicHeadersDirectoryURL)
        let headers = roots.flatMap { Self.files(at: $0, withExtensions: ["h", "hpp"]) }
        let folders = Set(headers.map { $0.deletingLastPathComponent().path } + roots.map(\.path)).sorted()

        let output = context.pluginWorkDirectoryURL.appendingPathComponent("EmbeddedMetalFiles.swift")
        let hasBundle = module.sourceFiles.contains { $0.type == .resource }
        let arguments = [
            output.path, module.moduleName, "\(context.package.displayName)_\(target.name)",
            Self.owner(of: module), hasBundle ? "has-bundle" : "needs-bundle",
        ]
        return [
            .buildCommand(
                displayName: "Checking the Metal files of \(target.name)",
                executable: try context.tool(named: "MetalEmbedder").url,
                arguments: arguments + shaders.map(\.path).sorted() + ["--"] + folders,
                inputFiles: Self.withIncludedFiles(shaders + headers), outputFiles: [output])
        ]
    }

    /// The name of a case of `EmbeddedShaders.Owner`.
    private static func owner(of module: SourceModuleTarget) -> String {
        switch module.kind {
        case .test: "test"
        case .executable: "executable"
        default: "library"
        }
    }

    /// `url` itself, or what lies below it: a resource can be a whole folder.
    private static func files(at url: URL, withExtensions extensions: Set<String>) -> [URL] {
        if extensions.contains(url.pathExtension) { return [url] }
        let below = FileManager.default.enumerator(at: url, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
        return below?.compactMap { $0 as? URL }.filter { extensions.contains($0.pathExtension) } ?? []
    }

    /// Adds whatever the files include by a relative path, so that a change outside the target also rebuilds it.
    private static func withIncludedFiles(_ files: [URL]) -> [URL] {
        var found = Set(files)
        var pending = files
        while let file = pending.popLast() {
            var encoding: String.Encoding = .utf8
            // The tool reports a file that cannot be read, if a shader includes it.
            guard let text = try? String(contentsOf: file, usedEncoding: &encoding) else { continue }
            for line in text.split(whereSeparator: \.isNewline) {
                let parts = line.split(separator: "\"")
                guard parts.count > 1, parts[0].contains("#") else { continue }
                let included = file.deletingLastPathComponent().appendingPathComponent(String(parts[1])).standardized
                let isFile = (try? included.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
                if isFile, found.insert(included).inserted { pending.append(included) }
            }
        }
        return found.sorted { $0.path < $1.path }
    }
}
