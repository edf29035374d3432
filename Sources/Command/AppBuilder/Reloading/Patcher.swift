import AppInterface
import Foundation
import SheenSupport
import SourceFacts

/// Makes libraries that bring a running program up to date with its edited files.
final class Patcher {
    /// A file as the compiler reads it.
    struct Source {
        let module: String
        let bytes: [UInt8]
    }

    private let modules: [EditableModule]
    private let linked: Set<String>
    private let workshop: Workshop
    private let folder: String
    /// By path, the files that the program is up to date with.
    private var sources: [String: Source]
    /// Those that have been edited. The others have not been outlined.
    private var loaded: [String: PatchPlan.Loaded] = [:]
    /// The patches that have added declarations, each with the module that it belongs to.
    private var additions: [(name: String, module: String)] = []
    private var count: Int = 0
    /// By module, what the driver would run for a patch.
    private var frontends: [String: [String]] = [:]
    private var isPrepared: Bool = false

    /// `linked` are Sheen's modules that the program has. `folder` is empty, and its own.
    init(modules: [EditableModule], sources: [String: Source], linked: Set<String>, workshop: Workshop, folder: String)
    {
        self.modules = modules
        self.sources = sources
        self.linked = linked
        self.workshop = workshop
        self.folder = folder
    }

    /// Writes the interfaces that patches import, from the files as the program has them.
    ///
    /// Each exports all that it imports, so that in a patch too the app's own names hide those of the frameworks.
    func prepare() throws {
        guard !isPrepared else { return }
        for module in modules {
            let work: String = "\(folder)/\(module.name)"
            let copies: [String] = try sources.filter { $0.value.module == module.name }.map { path, source in
                try write(source.bytes, to: "\(work)/\(path.fileName)")
            }
            let exports: String = module.imports.map { "@_exported import \($0)\n" }.joined()
            let files: [String] =
                try copies.sorted() + module.bridged + [write(exports, to: work + "/SheenExports.swift")]
            let products: [String] = [
                "-wmo", "-emit-module", "-emit-module-path", "\(folder)/\(module.name).swiftmodule", "-Xfrontend",
                "-experimental-skip-non-inlinable-function-bodies",
            ]
            let mode: [String] = module.hasTopLevelCode ? [] : ["-parse-as-library"]
            try compile(command(of: module) + ["-module-name", module.name] + mode + products + files)
            frontends[module.name] = try frontend(of: module)
        }
        isPrepared = true
    }

    /// The patch that makes the program into `edited`, where `nil` stands for a file that has gone. From then on the
    /// program is taken to have it. `files` are all the app's Swift files.
    func patch(to edited: [String: Source?], among files: [SwiftFile]) throws -> Patch {
        let changed: [String: Source?] = edited.filter { sources[$0.key]?.bytes != $0.value?.bytes }
        count += 1
        let work: String = try makeFolder("\(folder)/\(count)")
        let plan = try PatchPlan(edited: outlines(of: changed, in: work), loaded: loaded, sources: files)
        let imports: [String] = plan.added.values.joined().filter { $0.kind == .import }.map(\.name)
        if let new = imports.first(where: { workshop.tools.sheenModules.contains($0) && !linked.contains($0) }) {
            throw NeedsRestart("the app now imports \(new)")
        }
        try prepare()
        var libraries: [String] = []
        var additions: [(name: String, module: String)] = additions
        for module in modules {
            let paths: [String] = changed.filter { $0.value?.module == module.name }.keys.sorted().filter {
                plan.replaced[$0]?.isEmpty == false || plan.added[$0]?.isEmpty == false
            }
            guard !paths.isEmpty else { continue }
            let name: String = "\(module.name)_Patch\(count)"
            let inputs: [String] = try paths.map { path in
                let text = PatchSource(for: path, in: module, plan: plan, earlier: additions).text
                return try write(text, to: "\(work)/\(name)/\(path.fileName)")
            }
            let adds: Bool = paths.flatMap { plan.added[$0] ?? [] }.contains { $0.kind != .preview }
            libraries.append(try library(named: name, of: inputs, for: module, isImported: adds))
            if adds { additions.append((name, module.name)) }
        }
        self.additions = additions
        loaded = plan.loaded
        for (path, source) in changed { sources[path] = source }
        return Patch(libraries: libraries, previewFiles: plan.previewFiles.map(\.fileName))
    }

    /// It also outlines the former text of the files that have not been edited before.
    private func outlines(of changed: [String: Source?], in work: String) throws -> [String: [Declaration]] {
        if let main = changed.keys.first(where: { $0.fileName == "main.swift" }) {
            throw NeedsRestart("\(main.fileName) has changed")
        }
        let former: [(path: String, source: Source)] = changed.keys.compactMap { path in
            loaded[path] == nil ? sources[path].map { (path, $0) } : nil
        }
        let present: [(path: String, source: Source)] = changed.compactMap { path, source in source.map { (path, $0) } }
        let copies: [String] = try (former + present).enumerated().map {
            try write($1.source.bytes, to: "\(work)/\($0)")
        }
        let all: [Outline] = try workshop.tools.reader.outlines(of: copies, suffix: "_patch\(count)")
        guard !all.contains(where: \.hasSyntaxError) else { throw NeedsRestart("a file cannot be parsed") }
        for (file, outline) in zip(former, all) { loaded[file.path] = PatchPlan.Loaded(current: outline.declarations) }
        var edited: [String: [Declaration]] = changed.mapValues { _ in [] }
        for (file, outline) in zip(present, all.dropFirst(former.count)) { edited[file.path] = outline.declarations }
        return edited
    }

    private func command(of module: EditableModule) -> [String] {
        [module.command[0], "-I", folder] + module.command.dropFirst().filter { $0 != "-warnings-as-errors" }
            + ["-suppress-warnings", "-diagnostic-style", "llvm"]
    }

    /// The driver would take a quarter of a patch's time, only to run this.
    private func frontend(of module: EditableModule) throws -> [String] {
        let input: String = try write("", to: folder + "/Patch.swift")
        let words: [String] = [
            "-wmo", "-parse-as-library", "-module-name", "SheenPatch", "-c", input, "-o", folder + "/Patch.o",
            "-Xfrontend",
            "-disable-previous-implementation-calls-in-dynamic-replacements", "-###",
        ]
        let line: String = try Tool(command(of: module) + words).output(orFail: "the compiler does not run")
        return line.shellWords.map(\.unquoted)
    }

    private func library(named name: String, of inputs: [String], for module: EditableModule, isImported: Bool) throws
        -> String
    {
        let stem: String = "\(folder)/\(name)"
        let own: [String: [String]] = [
            "SheenPatch": [name], folder + "/Patch.swift": inputs, folder + "/Patch.o": [stem + ".o"],
        ]
        let interface: [String] = isImported ? ["-emit-module-path", stem + ".swiftmodule"] : []
        try compile((frontends[module.name] ?? []).flatMap { own[$0] ?? [$0] } + interface)
        try compile(workshop.toolchain.sharedLibraryLink(to: stem + ".so") + [stem + ".o"])
        return stem + ".so"
    }

    /// Whether the app itself is at fault is for a full build to tell.
    private func compile(_ words: [String]) throws {
        let (status, _, errors) = try workshop.toolchain.tool(words).captured()
        guard status != 0 else { return }
        let first: Substring? = errors.firstMatch(of: /error: (.*)/)?.1
        throw NeedsRestart("the edit does not compile as a patch (\(first ?? "the compiler has stopped"))")
    }
}
