import Foundation
import SheenSupport

extension ShaderLibraryID {
    /// The library's files: those that the build plugin embedded, or else those among a bundle's resources.
    package func sourceSet() throws -> ShaderSourceSet {
        try sourceSet(embedded: EmbeddedShaders.all, programFolder: Bundle.main.bundlePath)
    }

    /// Runs `load`, which loads the library for one function's sake, and names that function in any error.
    package static func loading<Library>(for function: String, _ load: () throws -> Library) throws -> Library {
        do {
            return try load()
        } catch {
            throw SheenError("cannot find the shader function '\(function)': \(error)")
        }
    }

    func sourceSet(embedded: @autoclosure () -> [EmbeddedShaders], programFolder: String) throws -> ShaderSourceSet {
        func fail(_ problem: String) throws -> ShaderSourceSet {
            throw SheenError("\(problem); \(Self.advice(forProgramIn: programFolder))")
        }
        switch self {
        case .source(let text):
            return ShaderSourceSet(text: text)
        case .file(let path):
            return try ShaderSourceSet(fileOrFolder: path)
        case .module(let name):
            let found = embedded().first { $0.module == name }
            return try found?.sources ?? fail("the module '\(name)' has no embedded .metal files")
        case .bundle(let path) where path != programFolder:
            let name = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
            let found = embedded().first { $0.bundleName == name }?.sources ?? ShaderFolder(path).sources
            return try found ?? fail("the bundle at '\(path)' has no .metal files")
        case .default, .bundle:
            let modules = embedded().filter { $0.owner != .framework }.map(\.sources)
            let found = ShaderSourceSet(joining: modules) ?? Self.resources(in: programFolder)
            return try found ?? fail("the program has no .metal files")
        }
    }

    /// The files beside a program, and those in the resource folders that SwiftPM puts there.
    private static func resources(in folder: String) -> ShaderSourceSet? {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        let bundles = names.sorted().filter { $0.hasSuffix(".resources") }.map { ShaderFolder("\(folder)/\($0)") }
        return ShaderSourceSet(joining: ([ShaderFolder(folder, isRecursive: false)] + bundles).compactMap(\.sources))
    }

    /// A program that `sheen` has built lies beside its manifest, and need not come from a package.
    private static func advice(forProgramIn folder: String) -> String {
        if access(folder + "/sheen-app.json", F_OK) == 0 { return "add the file to the app's target" }
        let plugin = #"plugins: [.plugin(name: "MetalPlugin", package: "Sheen")]"#
        return "in Package.swift, give the target that holds them `\(plugin)`"
    }
}

extension ShaderSourceSet {
    /// All the shaders in a folder, or one file with its siblings as helpers.
    package init(fileOrFolder path: String) throws {
        if ShaderFolder.exists(atPath: path) {
            guard let sources = ShaderFolder(path).sources else { throw SheenError("'\(path)' has no .metal files") }
            self = sources
            return
        }
        guard access(path, R_OK) == 0 else { throw SheenError(cannot: "read", path) }
        let name = (path as NSString).lastPathComponent
        let siblings = ShaderFolder((path as NSString).deletingLastPathComponent, isRecursive: false).shaders
        self.init(units: [path])
        helperUnits = siblings.filter { ($0 as NSString).lastPathComponent != name }
    }

    fileprivate init?(joining sets: [ShaderSourceSet]) {
        guard let first = sets.first else { return nil }
        self = sets.dropFirst().reduce(into: first) { all, next in
            all.units += next.units.filter { !all.units.contains($0) }
            all.includeDirectories += next.includeDirectories.filter { !all.includeDirectories.contains($0) }
            all.macros.merge(next.macros) { earlier, _ in earlier }
            all.embeddedFiles.merge(next.embeddedFiles) { earlier, _ in earlier }
        }
    }
}
