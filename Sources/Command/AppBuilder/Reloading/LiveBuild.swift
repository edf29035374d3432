import AppInterface
import Foundation
import SheenSupport
import SourceFacts

/// A build of an app that is running, and what must be done to it as the app's files change.
final class LiveBuild {
    /// Views look these up whenever they are drawn. The app may have read any other file once, at its start.
    private static let reloadedKinds: Set<String> = ["xcstrings", "strings", "stringsdict"]

    let program: String
    private(set) var project: Project
    /// All that have been made for the program, which it needs again if it is started again.
    private(set) var patches: [Patch] = []
    private let folder: String
    private let options: BuildOptions
    private let purpose: Purpose
    private let modules: [EditableModule]
    private var lateEdits: [String]
    private var isPrepared: Bool = false
    /// Those that the program has.
    private var shaders: [ModuleShaders]
    private let reader: SourceReader
    private let sheenModules: Set<String>
    /// `nil` where no edit can be patched in, and then why.
    private let patcher: Result<Patcher, NeedsRestart>

    /// `scratch` is a folder for its patches, whose contents it replaces.
    init(folder: String, options: BuildOptions, purpose: Purpose, scratch: String) throws {
        let app = try BuiltApp(folder: folder, options: options, for: purpose)
        self.folder = folder
        self.options = options
        self.purpose = purpose
        program = app.program
        project = app.build.project
        modules = app.compiled.editable
        reader = app.build.workshop.tools.reader
        sheenModules = app.build.workshop.tools.sheenModules
        shaders = try ProgramManifest(jsonFile: "\(program.folder)/\(ProgramManifest.fileName)").shaders
        app.build.workshop.sheen.release()
        if scratch.exists { try FileManager.default.removeItem(atPath: scratch) }

        lateEdits = project.localSources.filter { $0.stamp != FileStamp($0.path) }.map(\.path)
        if modules.isEmpty {
            patcher = .failure(
                NeedsRestart("\(options.isPartial ? "a partial" : "an optimised") build cannot be patched"))
        } else if let late = lateEdits.first {
            patcher = .failure(NeedsRestart("\(late.fileName) was saved during the build"))
        } else {
            var sources: [String: Patcher.Source] = [:]
            for module in modules {
                sources[module.generated] = Patcher.Source(
                    module: module.name, bytes: try fileContents(atPath: module.generated))
            }
            for module in project.localModules {
                let overlay: SourceOverlay = project.overlay(of: module, sheenModules: sheenModules)
                for path in module.sources.map(\.path) {
                    sources[path] = Patcher.Source(module: module.name, bytes: try overlay.bytes(ofFile: path))
                }
            }
            patcher = .success(
                Patcher(
                    modules: modules, sources: sources, linked: Set(app.compiled.sheen.modules),
                    workshop: app.build.workshop, folder: try makeFolder(scratch)))
        }
    }

    /// The files that the app is made of.
    var inputs: [String] { shaders.flatMap(\.files.keys) + project.localModules.flatMap(\.inputs) }

    /// The Swift files that were saved during the build, the first time that this is called.
    func takeLateEdits() -> [String] { exchange(&lateEdits, with: []) }

    func knows(_ path: String) -> Bool { project.localSources.contains { $0.path == path } }

    /// Does what the first patch would otherwise wait for.
    func prepare() {
        if !exchange(&isPrepared, with: true) { try? patcher.get().prepare() }
    }

    /// What brings the program up to date with the files that have changed. It throws ``NeedsRestart`` if nothing can.
    func commands(after changed: Set<String>) throws -> [ReloadCommand] {
        let swift = Set(project.localSources.map(\.path))
        guard changed.allSatisfy({ swift.contains($0) && $0.exists }) else { return try rediscover(after: changed) }
        var edited: Project = project
        for index in edited.modules.indices {
            for (place, file) in edited.modules[index].sources.enumerated() where changed.contains(file.path) {
                edited.modules[index].sources[place] = try reader.files(at: [file.path])[0]
            }
        }
        return try patch(to: edited, changed: changed, generated: [:])
    }

    /// Files have come or gone, or are not Swift, so the project is read again.
    private func rediscover(after changed: Set<String>) throws -> [ReloadCommand] {
        let build = try AppBuild(folder: folder, options: options, for: purpose)
        let new: Project = build.project
        guard try new.settings() == project.settings() else {
            throw NeedsRestart("the project's settings have changed")
        }
        let native = Set(new.localModules.flatMap(\.nativeInputs))
        if let file = changed.first(where: native.contains) { throw NeedsRestart("\(file.fileName) has changed") }

        func resources(of project: Project) -> Set<String> { Set(project.localModules.flatMap(\.resourceFiles)) }
        let (before, after) = (resources(of: project), resources(of: new))
        let touched: Set<String> = before.symmetricDifference(after).union(after.intersection(changed))
        if let file = touched.sorted().first(where: {
            !$0.contains(".xcassets/") && !Self.reloadedKinds.contains($0.fileExtension)
        }) {
            throw NeedsRestart("the resource '\(file.fileName)' has changed")
        }
        let bundler = Bundler(project: new, folder: program.folder)
        let manifest: ProgramManifest = try bundler.writeManifest()
        var commands: [ReloadCommand] = manifest.shaders == shaders ? [] : [.shaders]
        var generated: [String: Patcher.Source] = [:]
        if !touched.isEmpty {
            try bundler.copyResources(stamp: program.folder.folder + "/resources-stamp")
            commands.append(.resources)
            for (module, own) in zip(new.localModules.filter { !$0.sources.isEmpty }, modules) {
                generated[own.generated] = Patcher.Source(
                    module: own.name, bytes: Array(try module.generatedSource().utf8))
            }
        }
        let stamps = Dictionary(project.localSources.map { ($0.path, $0.stamp) }) { first, _ in first }
        let edited: [String] = new.localSources.filter { stamps[$0.path] != $0.stamp }.map(\.path)
        let gone = Set(stamps.keys).subtracting(new.localSources.map(\.path))
        commands += try patch(to: new, changed: gone.union(edited), generated: generated)
        shaders = manifest.shaders
        return commands
    }

    private func patch(to new: Project, changed: Set<String>, generated: [String: Patcher.Source]) throws
        -> [ReloadCommand]
    {
        guard !changed.isEmpty || !generated.isEmpty else {
            project = new
            return []
        }
        var edited: [String: Patcher.Source?] = generated
        for path in changed { edited[path] = .some(nil) }
        for (old, module) in zip(project.localModules, new.localModules) {
            let overlay: SourceOverlay = new.overlay(of: module, sheenModules: sheenModules)
            let (before, after) = (
                project.overlay(of: old, sheenModules: sheenModules).adaptations, overlay.adaptations
            )
            for path in module.sources.map(\.path) where changed.contains(path) || before[path] != after[path] {
                edited[path] = Patcher.Source(module: module.name, bytes: try overlay.bytes(ofFile: path))
            }
        }
        let patch: Patch = try patcher.get().patch(to: edited, among: new.localSources)
        project = new
        guard !patch.libraries.isEmpty || !patch.previewFiles.isEmpty else { return [] }
        patches.append(patch)
        return [.patch(patch)]
    }
}

extension Project {
    fileprivate var localModules: [Module] { modules.filter { !$0.isRemote } }
    fileprivate var localSources: [SwiftFile] { localModules.flatMap(\.sources) }

    fileprivate func overlay(of module: Module, sheenModules: Set<String>) -> SourceOverlay {
        SourceOverlay(
            for: module.sources, platform: app.variant.platform, swiftModules: sheenModules, dropping: nil, in: "")
    }

    /// All that a build depends on, beside the contents of files and the lists of Swift, shaders and resources.
    fileprivate func settings() throws -> [String] {
        let info: Data = try PropertyListSerialization.data(fromPropertyList: app.info(), format: .xml, options: 0)
        var words: [String] = [String(decoding: info, as: UTF8.self), "\(app.variant) \(app.isOptimised) \(hasApp)"]
        for module in modules {
            words += [module.name, module.bridgingHeader ?? "", "\(module.sources.isEmpty)"]
            words += [module.options.swift, module.options.c, module.options.linker, module.cSources].joined()
            if module.isRemote { words += module.sources.map { "\($0.path) \($0.stamp)" } }
        }
        return words
    }
}

extension Module {
    fileprivate var resourceFiles: [String] { resources.flatMap { FileTree.leaves(of: $0.source) } + embeddedFiles }

    /// What C is compiled from, or Swift sees of it.
    fileprivate var nativeInputs: [String] {
        cSources.isEmpty && bridgingHeader == nil && includeFolder == nil ? [] : cSources + headerFiles
    }

    fileprivate var inputs: [String] { sources.map(\.path) + shaders + resourceFiles + nativeInputs }
}
