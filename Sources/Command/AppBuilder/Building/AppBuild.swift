import SheenSupport

/// A folder's app, found and ready to be compiled. No other run builds it while this value lives.
struct AppBuild {
    let workshop: Workshop
    let project: Project
    /// Its folder in the cache.
    let work: String
    private let missing: MissingModules?
    private let lock: FolderLock

    /// The snapshots in `output`, if that lies within the folder, are no part of the app.
    init(folder: String, options: BuildOptions, usual: Configuration, output: String? = nil) throws {
        let container = try Container(folder, ignoring: output)
        workshop = try Workshop()
        project = try ProjectFinder(container: container, options: options, usual: usual, tools: workshop.tools)
            .project()
        project.reportProblems()
        let missing = try MissingModules(in: project, workshop: workshop)
        if !options.isPartial { try missing.requireNone() }
        self.missing = options.isPartial ? missing : nil

        let name: String = project.app.programName
        work = try workshop.cache.folder("apps", named: name, for: [project.app.folder, name])
        lock = try FolderLock(work)
    }

    /// `entryModule` is the one of Sheen's that has the program's `main`.
    func compile(entryModule: String) throws -> CompiledProject {
        let variant: Variant = project.app.variant
        let name: String = "\(Module(name: variant.configuration.name).name)-\(variant.platform.name)"
        let folder: String = "\(work)/\(name)\(missing == nil ? "" : "-partial")"
        return try ProjectCompiler(
            project, entryModule: entryModule, doingWithout: missing, workshop: workshop, folder: folder
        ).compile()
    }
}
