import SheenSupport
import SourceFacts

/// Works out which app a folder holds. Xcode's word counts first, then a package's, then the files themselves.
struct ProjectFinder {
    private let container: Container
    private let tools: ProjectTools
    private let options: BuildOptions
    private let configuration: Configuration

    /// `usual` is the configuration if the user names none.
    init(container: Container, options: BuildOptions, usual: Configuration, tools: ProjectTools) {
        self.container = container
        self.tools = tools
        self.options = options
        configuration = options.configuration.map(Configuration.init) ?? usual
    }

    /// The app with its libraries, for which remote packages may have to be fetched.
    func project() throws -> Project {
        var app: AppTarget = try app()
        // An example is often in a folder that bears the name of its library, or of a system module.
        for index in app.modules.indices where app.modules[index].bundleName == nil {
            let imports: Set<String> = app.modules[index].sources.imports(for: app.variant.platform)
            let taken: Set<String> = imports.union(tools.sheenModules).union(Module.reservedNames)
            if taken.contains(app.modules[index].name) { app.modules[index].name += "App" }
        }
        if options.includesTests {
            app.modules += try TestFinder(app: app, container: container, tools: tools).modules()
        }
        var project: Project = try LibraryFinder(for: app, in: container, isPartial: options.isPartial, tools: tools)
            .project()
        for index in project.modules.indices where options.includesTests && !project.modules[index].isRemote {
            project.modules[index].isTested = true
        }
        return project
    }

    func app() throws -> AppTarget {
        let app: AppTarget = try chosenApp()
        if let named = options.configuration, configuration.match(in: app.configurations) == nil {
            throw SheenError(unknown: "configuration", named, among: app.configurations)
        }
        return app
    }

    private func chosenApp() throws -> AppTarget {
        // An `App` anywhere comes before an app that starts from a delegate.
        var fromXcode: [AppTarget] = try xcodeApps()
        let claimed: [String?] = options.target == nil ? fromXcode.map(\.appFile?.path) : []
        // A phone's app comes before its companions for a Mac or a watch, however it starts.
        if options.target == nil, let first = fromXcode.first(where: { $0.appFile != nil }) {
            fromXcode.removeAll { $0.otherSystem != first.otherSystem }
        }
        let kinds: [() throws -> [AppTarget]] = [
            { fromXcode.filter { $0.appFile?.declaresApp == true } },
            { try otherApps().filter { $0.appFile?.declaresApp == true && !claimed.contains($0.appFile?.path) } },
            { try (fromXcode + otherApps()).filter { $0.appFile?.declaresApp == false } }, previews,
        ]
        var seen: [String] = []
        for kind in kinds {
            let candidates: [AppTarget] = try kind()
            if let chosen = candidates.first(where: { $0.name == options.target }) { return chosen }
            seen += candidates.map(\.name)
            guard options.target == nil, let first = candidates.first else { continue }
            // Targets for several platforms that share their `@main` are one app.
            guard candidates.allSatisfy({ $0.appFile?.path == first.appFile?.path }) else {
                throw NoAppToBuild(
                    "'\(container.folder)' holds several apps; choose one with --target: \(listed(seen))")
            }
            return first
        }
        if let target = options.target, !seen.isEmpty { throw SheenError(unknown: "target", target, among: seen) }
        throw NoAppToBuild("'\(container.folder)' has no Swift files to build")
    }

    // MARK: Candidates

    /// Those for the platform that is asked for come first, or else those for iOS.
    private func xcodeApps() throws -> [AppTarget] {
        let apps: [AppTarget] = try container.projects.flatMap { project in
            let compiled = Set(project.targets.flatMap(\.sourcePaths))
            let strays: [String] = container.files.filter {
                $0.fileExtension == "metal" && $0.isWithin(project.folder) && !compiled.contains($0)
            }
            return try project.targets.filter(\.isApp).compactMap { target in
                var app = try target.app(platform: options.platform, configuration: configuration, reader: tools.reader)
                app?.strayShaders = strays
                return app
            }
        }
        let preferred: String? = options.platform == .macOS ? Platform.macOS.name : nil
        return apps.filter { $0.otherSystem == preferred } + apps.filter { $0.otherSystem != preferred }
    }

    private func otherApps() throws -> [AppTarget] {
        let executables: [AppTarget] = try packages().flatMap { package in
            try package.codeTargets.filter { package.home(of: $0) != nil }.map { try app(of: [$0], in: package) }
        }
        return try executables.filter { $0.appFile != nil } + looseFiles().apps()
    }

    /// All the libraries of a package together, and then each alone.
    private func previews() throws -> [AppTarget] {
        func libraries(of package: SwiftPackage) throws -> [AppTarget] {
            let targets: [SwiftPackage.Target] = try package.codeTargets.filter { target in
                guard package.home(of: target) != nil else { return false }
                let sources: [SwiftFile] = try app(of: [target], in: package).modules[0].sources
                return !sources.isEmpty && !sources.contains(where: \.declaresMain)
            }
            let isOneNamed: Bool = targets.contains { $0.moduleName == options.target }
            let groups: [[SwiftPackage.Target]] =
                (isOneNamed || targets.isEmpty ? [] : [targets]) + targets.map { [$0] }
            return try groups.map { try app(of: $0, in: package) }
        }
        let own: [AppTarget] = try packages().filter { $0.folder == container.folder }.flatMap(libraries)
        return try own.isEmpty ? looseFiles().previews().map { [$0] } ?? packages().flatMap(libraries) : own
    }

    private func app(of targets: [SwiftPackage.Target], in package: SwiftPackage) throws -> AppTarget {
        try package.app(of: targets, platform: options.platform, configuration: configuration, reader: tools.reader)
    }

    private func packages() throws -> [SwiftPackage] { try container.packageFolders.map(tools.package) }

    private func looseFiles() throws -> LooseFiles {
        let owned: [String] = try packages().flatMap { package in
            try package.manifest.targets.filter { $0.type != "binary" }.flatMap { target -> [String] in
                guard let home = package.home(of: target) else { return [] }
                guard home == package.folder else { return [home] }
                let module: Module = try app(of: [target], in: package).modules[0]
                return module.sources.map(\.path) + module.shaders + module.cSources + module.resources.map(\.source)
            }
        }
        return try LooseFiles(
            container.files.filter { !owned.contains(where: $0.isWithin) }, in: container.folder,
            variant: Variant(platform: options.platform ?? .iOS, configuration: configuration), reader: tools.reader)
    }
}
