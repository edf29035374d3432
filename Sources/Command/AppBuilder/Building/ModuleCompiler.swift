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
    private var interfaces: [String]
    private(set) var objects: [String] = []
    private(set) var linkerFlags: [String] = []
    /// Set for a partial build.
    var missing: MissingModules?
    /// What that has left out so far.
    private(set) var omissions: [Omission] = []

    init(
        workshop: Workshop, folder: String, platform: Platform, headers: CHeaders, flags: [String], interfaces: [String]
    ) {
        self.workshop = workshop
        self.folder = folder
        self.platform = platform
        self.headers = headers
        self.flags = flags
        self.interfaces = interfaces
    }

    /// `generated` is more Swift for the module.
    mutating func compile(_ module: Module, importing implicit: [String], generated: String) throws {
        let work: String = try makeFolder("\(folder)/\(module.name).build")
        let headerFiles: [String] = (module.headerFolders + [module.includeFolder].compactMap(\.self))
            .flatMap(FileTree.entries).filter { ["h", "hpp", "modulemap"].contains($0.fileExtension) }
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
        var generated: String = generated
        var words: [String] = [
            workshop.toolchain.swiftc, "-module-name", module.name, "-module-cache-path", workshop.moduleCache,
        ]
        if let header = headers.bridgingHeader(of: module) {
            let clangFlags: [String] = headers.flags(for: module)
            words += ["-import-objc-header", header, "-disable-bridging-pch"] + clangFlags.flatMap { ["-Xcc", $0] }
            let preprocessor = Tool([workshop.toolchain.clang, "-E", "-P", "-w", header] + clangFlags)
            generated += MatrixFields(inC: try preprocessor.output(orFail: "cannot read '\(header)'")).source
        }
        let object: String = "\(work)/\(module.name).o"
        let interface: String = "\(folder)/\(module.name).swiftmodule"
        let sources: [String] = module.sources.map(\.path) + [try write(generated, to: work + "/SheenGenerated.swift")]
        let overlay = SourceOverlay(
            for: module.sources, platform: platform, swiftModules: workshop.tools.sheenModules, dropping: missing,
            in: work + "/adapted")
        words += ["-wmo", "-swift-version", "5", "-enable-bare-slash-regex", "-I", folder]
        if module.appFile?.path.fileName != "main.swift" { words.append("-parse-as-library") }
        words += implicit.flatMap { ["-Xfrontend", "-import-module", "-Xfrontend", $0] }
        words += overlay.flags + module.options.swift + flags + sources
        let products: [String] =
            ["-c", "-o", object]
            + (module.appFile == nil ? ["-emit-module", "-emit-module-path", interface] : Self.renamedMain)

        let list: String = work + "/omissions.json"
        let stamp = Stamp(
            work + "/stamp", words: words + products + [overlay.fingerprint],
            files: sources + headerFiles + headers.files(bridgedInto: module) + interfaces)
        omissions += missing?.omissions(in: module) ?? []
        try stamp.ifStale(outputs: [object]) {
            Log.writeToStandardError("Compiling \(module.name)")
            try overlay.writeCopies()
            guard missing != nil else {
                return try Tool(words + products).run(orFail: "\(module.name) does not compile")
            }
            var partial = PartialCompilation(
                of: module, command: words, overlay: overlay, reader: workshop.tools.reader, work: work,
                earlier: omissions)
            try AtomicFile.write(partial.run(producing: products).jsonData(), to: list)
        }
        if missing != nil { omissions += try [Omission](jsonFile: list) }
        objects.append(object)
        interfaces.append(interface)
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
