import SheenSupport

/// A folder's app, built into the cache. No other run rebuilds it while this value lives.
package struct BuiltApp {
    /// Its resources lie beside it.
    package let program: String
    /// Whether it has an `@main`, rather than previews alone.
    package let hasApp: Bool
    private let lock: FolderLock

    /// Builds whatever has changed. The files in `output`, if that lies within the folder, are no part of the app.
    package init(folder: String, target: String?, for purpose: Purpose, output: String? = nil) throws {
        let (sources, toolchain, cache) = (try SheenSources(), try Toolchain(), try Cache())
        let finder = try ProjectFinder(folder: folder, ignoring: output, sheenModules: sources.moduleNames) {
            try PackageManifest.load(from: $0, cache: cache, toolchain: toolchain)
        }
        let project: Project = try finder.project(target: target)
        let work: String = try cache.folder("apps", named: project.name, for: [project.folder, project.name])
        lock = try FolderLock(work)
        let own: String = "\(work)/\(purpose.name)"
        let bundler = Bundler(project: project, folder: try makeFolder(own + "/bundle"))
        (program, hasApp) = ("\(bundler.folder)/\(project.name)", project.hasApp)
        try bundler.writeManifest()

        let imports = Set(project.modules.flatMap { $0.imports.union(ModuleCompiler.implicitImports(of: $0)) })
        let wanted: Set<String> = imports.subtracting(project.modules.map(\.name)).intersection(sources.moduleNames)
        let sheen = try SheenBuild(
            wanted.union([purpose.entryPoint.module]), sources: sources, cache: cache, toolchain: toolchain)
        // Previews are often within `#if DEBUG`.
        let flags: [String] =
            purpose.isForShipping ? ["-O"] + (hasApp ? [] : ["-DDEBUG"]) : ["-Onone", "-DDEBUG", "-gline-tables-only"]
        let compiler = ModuleCompiler(
            toolchain: toolchain, sheen: sheen, folder: work + (purpose.isForShipping ? "/optimised" : "/debug"),
            moduleCache: (cache.root + "/modules").resolved, flags: flags)
        try Linker(toolchain: toolchain, sheen: sheen, purpose: purpose).link(
            compiler.compile(project.modules), importing: imports, to: program, work: own)
        try bundler.copyResources(stamp: own + "/resources-stamp")
    }
}
