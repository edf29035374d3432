import AppInterface
import Foundation
import SheenSupport
import SourceFacts

/// Compiles modules one after another where they lie, so that messages name the user's own files.
struct ModuleCompiler {
    /// Sheen's own `main` runs first, and calls the app's by this name.
    private static let renamedMain: [String] = [
        "-Xfrontend", "-entry-point-function-name", "-Xfrontend", "sheen_app_main",
    ]

    private let workshop: Workshop
    /// Where the results go.
    private let folder: String
    private let platform: Platform
    private let headers: CHeaders
    /// These two grow with what later modules need in order to import the earlier ones, and the files that they read then.
    private var flags: [String]
    private var interfaces: [String] = []
    /// Sheen's modules, and the programs that take part in compiling.
    private let tools: [String]
    private(set) var objects: [String] = []
    private(set) var linkerFlags: [String] = []
    /// Set for a partial build.
    var missing: MissingModules?
    /// What that has left out so far.
    private(set) var omissions: [Omission] = []
    var isIncremental: Bool = false
    /// Whether the user's own modules can be patched while they run.
    var isEditable: Bool = false
    private(set) var editable: [EditableModule] = []

    init(
        workshop: Workshop, folder: String, platform: Platform, headers: CHeaders, flags: [String], tools: [String]
    ) {
        self.workshop = workshop
        self.folder = folder
        self.platform = platform
        self.headers = headers
        self.flags = flags
        self.tools = tools
    }

    /// `generated` is more Swift for the module.
    mutating func compile(_ module: Module, importing implicit: [String], generated: String) throws {
        let work: String = try makeFolder("\(folder)/\(module.name).build")
        let headerFiles: [String] = module.headerFiles
        try compileC(of: module, into: work)
        linkerFlags += try module.options.linker + pkgConfig("--libs", module.options.pkgConfigNames)
        if let includeFolder = module.includeFolder {
            let map: String = try CHeaders.moduleMap(for: module.name, headersIn: includeFolder, writingTo: work)
            let system: [String] = try pkgConfig("--cflags", module.options.pkgConfigNames)
            flags += (["-fmodule-map-file=" + map, "-I" + includeFolder] + headers.standInFlags + system).flatMap {
                ["-Xcc", $0]
            }
            interfaces += headerFiles
        }
        guard !module.sources.isEmpty else { return }
        try compileSwift(of: module, importing: implicit, generated: generated, headerFiles: headerFiles, into: work)
    }

    private mutating func compileSwift(
        of module: Module, importing implicit: [String], generated: String, headerFiles: [String], into work: String
    ) throws {
        var command: [String] = [
            workshop.toolchain.swiftc, "-module-cache-path", workshop.moduleCache, "-swift-version", "5",
            "-enable-bare-slash-regex", "-I", folder,
        ]
        var bridged: [String] = []
        if let header = headers.bridgingHeader(of: module) {
            let clangFlags: [String] = headers.flags(for: module)
            command += ["-import-objc-header", header, "-disable-bridging-pch"] + clangFlags.flatMap { ["-Xcc", $0] }
            let preprocessor = Tool([workshop.toolchain.clang, "-E", "-P", "-w", header] + clangFlags)
            let fields = MatrixFields(inC: try preprocessor.output(orFail: "cannot read '\(header)'"))
            bridged = [try write(fields.source, to: work + "/SheenMatrices.swift")]
        }
        command += module.options.swift + flags + (module.isTested ? ["-enable-testing"] : [])
        let generatedFile: String = try write(generated, to: work + "/SheenGenerated.swift")
        let hasTopLevelCode: Bool = module.appFile?.path.fileName == "main.swift"
        if isEditable, !module.isRemote {
            command += EditableModule.flags
            editable.append(
                EditableModule(
                    name: module.name, command: command, imports: Set(implicit + certainImports(of: module)).sorted(),
                    generated: generatedFile, bridged: bridged, hasTopLevelCode: hasTopLevelCode))
        }
        command += ["-module-name", module.name] + (hasTopLevelCode ? [] : ["-parse-as-library"])
        command += implicit.flatMap { ["-Xfrontend", "-import-module", "-Xfrontend", $0] }

        let sources: [String] = module.sources.map(\.path) + (generated.isEmpty ? [] : [generatedFile]) + bridged
        let overlay = SourceOverlay(
            for: module.sources, platform: platform, swiftModules: workshop.tools.sheenModules, dropping: missing,
            in: work + "/adapted")
        // Other people's code is not edited, and compiles sooner as a whole.
        let incremental: IncrementalCompilation? =
            isIncremental && !module.isRemote ? IncrementalCompilation(of: sources, in: work + "/objects") : nil
        let outputs: [String] = incremental?.objects ?? ["\(work)/\(module.name).o"]
        let interface: String = "\(folder)/\(module.name).swiftmodule"
        let words: [String] = command + (incremental == nil ? ["-wmo"] : []) + overlay.flags + sources
        var products: [String] = incremental?.flags ?? ["-c", "-o", outputs[0]]
        if module.appFile != nil { products += Self.renamedMain }
        if module.appFile == nil || module.isTested { products += ["-emit-module", "-emit-module-path", interface] }

        let list: String = work + "/omissions.json"
        let foreign: [String] = headerFiles + headers.files(bridgedInto: module) + tools
        let stamp = Stamp(
            work + "/stamp", words: words + products + [overlay.fingerprint], files: sources + foreign + interfaces)
        omissions += missing?.omissions(in: module) ?? []
        try stamp.ifStale(outputs: outputs) {
            Log.writeToStandardError("Compiling \(module.name)")
            try overlay.writeCopies()
            try incremental?.prepare(words: command, files: foreign, adaptations: overlay.adaptations)
            guard missing != nil else {
                let compile: ([String]) throws -> Void = { [self] in
                    try run($0, orFail: "\(module.name) does not compile")
                }
                guard let incremental, !products.contains("-emit-module") else { return try compile(words + products) }
                let others: [String] = sources.dropFirst(module.sources.count) + foreign + interfaces
                return try BodyRecompilation(
                    of: module.sources, others: others, command: words + Self.renamedMain, in: incremental
                )
                .run(compile: compile) { try compile(words + products) }
            }
            var partial = PartialCompilation(
                of: module, command: words, overlay: overlay, tools: workshop.tools, work: work,
                earlier: omissions)
            try AtomicFile.write(partial.run(producing: products).jsonData(), to: list)
        }
        if missing != nil { omissions += try [Omission](jsonFile: list) }
        objects += outputs
        interfaces.append(interface)
    }

    private func certainImports(of module: Module) -> [String] {
        let context = Condition.Context(platform: platform, flags: module.options.conditions)
        return module.sources.flatMap(\.facts.imports).filter { $0.condition.value(in: context) == true }.map {
            $0.module == "Darwin" ? "Glibc" : $0.module
        }
    }

    /// The messages are kept, to be shown over a running app.
    private func run(_ words: [String], orFail message: String) throws {
        let colors: [String] = isatty(STDERR_FILENO) == 0 ? [] : ["-color-diagnostics"]
        let (status, output, errors) = try workshop.toolchain.tool(words + colors).captured()
        let messages: String = (output + errors).trimmingCharacters(in: .newlines)
        if !messages.isEmpty { Log.writeToStandardError(messages) }
        if status != 0 { throw CompileFailure(description: message, messages: messages) }
    }

    private mutating func compileC(of module: Module, into work: String) throws {
        var isAnnounced: Bool = !module.sources.isEmpty
        for (index, source) in module.cSources.enumerated() {
            guard !["m", "mm"].contains(source.fileExtension) else {
                Log.warnOnce("\(source) is left out: Linux has no Objective-C")
                continue
            }
            let object: String = "\(work)/\(index).o"
            let language: [String] =
                ["c": module.options.cOnly, "s": []][source.fileExtension] ?? module.options.cxxOnly
            let clang: [String] = [workshop.toolchain.clang, source] + headers.flags(for: module) + language
            // Each compilation lists what it has included, for the next to watch.
            let rule: String = "\(work)/\(digest(of: [source])).d"
            if !rule.exists { try write(Tool(clang + ["-MM", "-MG", "-w"]).captured().output, to: rule) }
            let words: [String] = clang + ["-c", "-O2", "-fPIC", "-o", object, "-MMD", "-MF", rule]
            let inputs: [String] = [source] + CHeaders.files(inRule: try fileText(atPath: rule))
            try Stamp(object + ".stamp", words: words, files: inputs).ifStale(outputs: [object]) {
                if !exchange(&isAnnounced, with: true) { Log.writeToStandardError("Compiling \(module.name)") }
                try Tool(words).run(orFail: "\(source) does not compile")
            }
            objects.append(object)
        }
    }
}
