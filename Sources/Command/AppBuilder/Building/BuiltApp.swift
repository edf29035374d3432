import SheenSupport

/// A folder's app, built into the cache. No other run rebuilds it while this value lives.
package struct BuiltApp {
    /// Its resources lie beside it.
    package let program: String
    let project: Project
    private let lock: FolderLock

    /// Builds whatever has changed. The files in `output`, if that lies within the folder, are no part of the app.
    init(folder: String, options: BuildOptions, for purpose: Purpose, output: String? = nil) throws {
        let container = try Container(folder, ignoring: output)
        let workshop = try Workshop()
        let usual: Configuration = purpose.isForShipping ? .release : .debug
        project = try ProjectFinder(container: container, options: options, usual: usual, tools: workshop.tools)
            .project()
        project.reportProblems()

        let name: String = project.app.programName
        let work: String = try workshop.cache.folder("apps", named: name, for: [project.app.folder, name])
        lock = try FolderLock(work)
        let own: String = "\(work)/\(purpose.name)"
        let bundler = Bundler(project: project, folder: try makeFolder(own + "/bundle"))
        program = "\(bundler.folder)/\(name)"
        try bundler.writeManifest()
        try bundler.copyResources(stamp: own + "/resources-stamp")

        let variant: Variant = project.app.variant
        let objects: String = "\(work)/\(Module(name: variant.configuration.name).name)-\(variant.platform.name)"
        let compiler = try ProjectCompiler(
            project, entryModule: purpose.entryPoint.module, workshop: workshop, folder: objects)
        try Linker(workshop: workshop, purpose: purpose).link(compiler.compile(), to: program, work: own)
    }

    /// Whether it has an `@main`, rather than previews alone.
    package var hasApp: Bool { project.hasApp }
}
