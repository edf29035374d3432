import Foundation
import SheenSupport

/// Compiles the user's modules where they lie, so that messages name their own files.
struct ModuleCompiler {
    /// On Apple's systems a file sees these with no more than `import Foundation`.
    private static let alwaysImported: [String] = ["Combine", "CoreGraphics", "Observation", "SheenFoundation"]
    /// And these, which cost more, so they are brought in only by a word that starts as one of theirs.
    private static let importedByPrefix: [String: [String]] = [
        "SheenNetworking": ["URLSession", "URLRequest", "URLResponse", "HTTPURLResponse"],
        "FoundationXML": ["XMLParser"], "QuartzCore": ["CATransform3D", "CADisplayLink"],
        "simd": ["simd_", "matrix_", "vector_"],
    ]

    let toolchain: Toolchain
    let sheen: SheenBuild
    /// Where the results go.
    let folder: String
    let moduleCache: String
    let flags: [String]
    /// Whether `#if os(iOS)` is true.
    private var readsAsIOS: Bool = false
    /// Where the compiler's messages go.
    private var messages: Int32 = STDERR_FILENO
    private var objects: [String] = []
    /// What later modules need in order to import the earlier ones, and the files that they read then.
    private var importFlags: [String] = []
    private var interfaces: [String] = []

    init(toolchain: Toolchain, sheen: SheenBuild, folder: String, moduleCache: String, flags: [String]) {
        (self.toolchain, self.sheen, self.folder) = (toolchain, sheen, folder)
        (self.moduleCache, self.flags) = (moduleCache, flags)
    }

    static func implicitImports(of module: Module) -> [String] {
        let words = Set(module.sources.flatMap(\.words))
        let needed = importedByPrefix.filter { _, prefixes in words.contains { prefixes.contains(where: $0.hasPrefix) }
        }
        let bridged: [String] = module.bridgingHeader == nil ? [] : ["simd"]
        return (alwaysImported + needed.keys.sorted() + bridged).filter { $0 != module.name }
    }

    /// The objects of the modules. Code that has no branch for Linux gets a second try, by its branches for iOS.
    func compile(_ modules: [Module]) throws -> [String] {
        func objects(by compiler: ModuleCompiler) throws -> [String] {
            try modules.reduce(into: compiler) { try $0.compile($1) }.objects
        }
        guard modules.flatMap(\.sources).contains(where: \.asksForIOS) else { return try objects(by: self) }
        // The first try's messages are held back until it is known to be the one that counts.
        let log: String = try makeFolder(folder) + "/messages"
        var (first, second) = (
            self,
            ModuleCompiler(
                toolchain: toolchain, sheen: sheen, folder: folder + "-iOS", moduleCache: moduleCache, flags: flags)
        )
        first.messages = open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o644)
        defer { close(first.messages) }
        if let objects = try? objects(by: first) {
            FileHandle.standardError.write(Data(log.contents.utf8))
            return objects
        }
        Log.writeToStandardError("It does not compile as it is (see \(log)); trying again with os(iOS) true")
        second.readsAsIOS = true
        return try objects(by: second)
    }

    private mutating func compile(_ module: Module) throws {
        let work: String = try makeFolder("\(folder)/\(module.name).build")
        let clangFlags: [String] = try CHeaders.searchFlags(for: module, shimsIn: folder)
        let headers: [String] = module.headerFolders.flatMap(FileTree.entries).filter { $0.fileExtension == "h" }
        try compileC(of: module, flags: clangFlags, headers: headers, into: work)
        if let includeFolder = module.includeFolder {
            let map: String = try CHeaders.moduleMap(for: module.name, headersIn: includeFolder, writingTo: work)
            importFlags += (["-fmodule-map-file=" + map] + clangFlags).flatMap { ["-Xcc", $0] }
            interfaces += headers
        }
        guard !module.sources.isEmpty else { return }

        var generated: String = BundleAccessor.source(for: module) + AssetSymbols(for: module).source
        var words: [String] = [toolchain.swiftc, "-module-name", module.name, "-module-cache-path", moduleCache]
        if let header = module.bridgingHeader {
            words += ["-import-objc-header", header, "-disable-bridging-pch"] + clangFlags.flatMap { ["-Xcc", $0] }
            let expanded: String? = try Tool([toolchain.clang, "-E", "-P", "-w", header] + clangFlags).output()
            generated += MatrixFields(inC: expanded ?? "").source
        }
        let (object, interface) = ("\(work)/\(module.name).o", "\(folder)/\(module.name).swiftmodule")
        let sources: [String] = module.sources.map(\.path) + [try write(generated, to: work + "/SheenGenerated.swift")]
        words += ["-c", "-wmo", "-o", object, "-swift-version", "5", "-enable-bare-slash-regex", "-I", folder]
        words += module.appFile == nil ? ["-emit-module", "-emit-module-path", interface] : Self.renamedMain
        if module.appFile?.path.fileName != "main.swift" { words.append("-parse-as-library") }
        words += Self.implicitImports(of: module).flatMap { ["-Xfrontend", "-import-module", "-Xfrontend", $0] }
        words += try SourceOverlay(for: module.sources, readsAsIOS: readsAsIOS, in: work + "/adapted").flags
        words += flags + module.swiftFlags + importFlags + sheen.compilerFlags + sources

        let inputs: [String] = sources + headers + interfaces + sheen.interfaces
        try Stamp(work + "/stamp", words: words, files: inputs).ifStale(outputs: [object]) {
            Log.writeToStandardError("Compiling \(module.name)")
            guard try Tool(words).status(output: messages, errors: messages) == 0 else {
                throw SheenError("\(module.name) does not compile")
            }
        }
        objects.append(object)
        interfaces.append(interface)
    }

    /// Sheen's own `main` runs first, and calls the app's by this name.
    private static let renamedMain: [String] = [
        "-Xfrontend", "-entry-point-function-name", "-Xfrontend", "sheen_app_main",
    ]

    private mutating func compileC(of module: Module, flags: [String], headers: [String], into work: String) throws {
        for (index, source) in module.cSources.enumerated() {
            guard ["c", "cpp"].contains(source.fileExtension) else {
                Log.warnOnce("\(source) is left out: Linux has no Objective-C")
                continue
            }
            let object: String = "\(work)/\(index).o"
            let words: [String] = [toolchain.clang, "-c", "-O2", "-fPIC", source, "-o", object] + flags
            try Stamp(object + ".stamp", words: words, files: [source] + headers).ifStale(outputs: [object]) {
                try Tool(words).run(orFail: "\(source) does not compile")
            }
            objects.append(object)
        }
    }
}
