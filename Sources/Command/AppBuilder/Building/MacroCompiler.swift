/// Builds a package's macro as a library that the compiler loads, against the toolchain's swift-syntax.
///
/// SwiftPM would fetch and build swift-syntax for it, which takes many minutes.
struct MacroCompiler {
    /// The toolchain lacks this module. In a library the compiler finds macros by their names, and never calls `main`.
    private static let pluginModule: String = """
        @_exported import SwiftSyntaxMacros

        public protocol CompilerPlugin {
            init()
            var providingMacros: [any Macro.Type] { get }
        }

        extension CompilerPlugin {
            public static func main() throws {}
        }

        """
    /// Macros ask `canImport(SwiftSyntax600)` to learn that swift-syntax is at least that new.
    private static let versions: [Int] = [509, 510, 600, 601, 602, 603]

    let workshop: Workshop
    let folder: String

    /// The path of the library of a macro, which is the last of `modules`.
    func library(of modules: [Module]) throws -> String {
        let host: String = workshop.toolchain.hostLibraries
        let markers: String = Self.versions.map { "module SwiftSyntax\($0) {}\n" }.joined()
        let map: String = try write(markers, to: folder + "/versions.modulemap")
        let headers = try CHeaders(
            for: modules, platform: .linux, available: [], in: folder, toolchain: workshop.toolchain)
        var compiler = ModuleCompiler(
            workshop: workshop, folder: folder, platform: .linux, headers: headers,
            flags: ["-I", host, "-Xcc", "-fmodule-map-file=" + map, "-suppress-warnings"], tools: [])
        var plugin = Module(name: "SwiftCompilerPlugin")
        plugin.sources = try workshop.tools.reader.files(at: [write(Self.pluginModule, to: folder + "/Plugin.swift")])
        for module in [plugin] + modules { try compiler.compile(module, importing: [], generated: "") }

        let library: String = "\(folder)/lib\(modules.last?.name ?? "").so"
        let words: [String] =
            [workshop.toolchain.swiftc, "-emit-library", "-o", library, "-L", host, "-Xlinker", "-rpath=" + host]
            + compiler.objects + compiler.linkerFlags
        try Stamp(library + ".stamp", words: words, files: compiler.objects).ifStale(outputs: [library]) {
            try Tool(words).run(orFail: "\(library.fileName) does not link")
        }
        return library
    }
}
