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

    init(folder: String, options: BuildOptions, for purpose: Purpose, output: String? = nil) throws {
        try self.init(
            folder: folder, options: options, usual: purpose.isForShipping ? .release : .debug, output: output)
    }

    func compile(for purpose: Purpose) throws -> CompiledProject {
        let variant: Variant = project.app.variant
        let name: String = "\(Module(name: variant.configuration.name).name)-\(variant.platform.name)"
        let isTested: Bool = project.modules.contains(where: \.isTested)
        let kind: String = missing != nil ? "-partial" : purpose.isEditable ? "-editable" : isTested ? "-tested" : ""
        let folder: String = "\(work)/\(name)\(kind)"
        return try ProjectCompiler(
            project, for: purpose, doingWithout: missing, workshop: workshop, folder: folder
        ).compile()
    }
}
