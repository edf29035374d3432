import SheenSupport

/// Works out what a folder's app is made of. Xcode's word counts first, then a package's, then the files themselves.
final class ProjectFinder {
    private typealias Candidate = (name: String, module: Module)

    private let folder: String
    private let files: [String]
    private let xcodeProjects: [XcodeProject]
    private let sheenModules: Set<String>
    private let readManifest: (String) throws -> PackageManifest
    private var packages: [String: (modules: [Module], dependencies: [String])?] = [:]

    /// `readManifest` gets a package's folder. It is slow, and called only when the answer matters.
    init(
        folder: String, ignoring output: String? = nil, sheenModules: Set<String>,
        readManifest: @escaping (String) throws -> PackageManifest
    ) throws {
        guard folder.isFolder else { throw SheenError(cannot: "open the folder", folder) }
        let isProject: Bool = ["xcodeproj", "xcworkspace"].contains(folder.fileExtension)
        let top: String = isProject ? folder.resolved.folder : folder.resolved
        let ignored: String? = output.map(\.resolved).flatMap { top.isWithin($0) ? nil : $0 }
        files = FileTree.files(in: top).filter { ignored.map($0.isWithin) != true }
        (self.folder, self.sheenModules, self.readManifest) = (top, sheenModules, readManifest)
        xcodeProjects = files.filter { $0.fileExtension == "xcodeproj" }.compactMap { path in
            Self.goingOnWithout { try XcodeProject(path: path) }
        }
    }

    private static func goingOnWithout<Value>(_ read: () throws -> Value) -> Value? {
        do {
            return try read()
        } catch {
            Log.warnOnce("\(error); going by the files themselves")
            return nil
        }
    }

    func project(target: String?) throws -> Project {
        // An `App` anywhere comes before an app that starts from a delegate.
        let kinds: [() -> [Candidate]] = [
            { self.xcodeApps().filter(\.module.declaresApp) }, { self.otherApps().filter(\.module.declaresApp) },
            { (self.xcodeApps() + self.otherApps()).filter { !$0.module.declaresApp } }, libraries,
        ]
        var seen: [String] = []
        for kind in kinds {
            let candidates: [Candidate] = kind()
            if let chosen = candidates.first(where: { $0.name == target }) { return project(for: [chosen]) }
            seen += candidates.map(\.name)
            guard target == nil, let first = candidates.first else { continue }
            if first.module.appFile == nil { return project(for: candidates) }
            // Targets for several platforms that share their `@main` are one app.
            guard candidates.allSatisfy({ $0.module.appFile?.path == first.module.appFile?.path }) else {
                throw SheenError("'\(folder)' holds several apps; choose one with --target: \(listed(seen))")
            }
            return project(for: [first])
        }
        if let target, !seen.isEmpty { throw SheenError(unknown: "target", target, among: seen) }
        throw SheenError("'\(folder)' has no Swift files to build")
    }

    // MARK: Candidates

    private func xcodeApps() -> [Candidate] { xcodeProjects.flatMap(\.apps).filter { $0.module.appFile != nil } }

    private func otherApps() -> [Candidate] {
        packageFolders.flatMap(modules).filter { $0.appFile != nil }.map { ($0.name, $0) } + looseFiles.apps
    }

    private func libraries() -> [Candidate] {
        let own: [Module] = modules(inPackage: folder).filter { !$0.sources.isEmpty }
        let found: [Module] = own.isEmpty ? looseFiles.previews.map { [$0] } ?? packageFolders.flatMap(modules) : own
        return found.filter { !$0.sources.contains(where: \.declaresMain) }.map { ($0.name, $0) }
    }

    private lazy var packageFolders: [String] = files.filter { $0.fileName == "Package.swift" && $0.isManifest }.map(
        \.folder)

    private lazy var looseFiles: LooseFiles = {
        let owned: [String] = packageFolders.flatMap(modules).flatMap { module -> [String] in
            if let home = module.home, !packageFolders.contains(home) { return [home] }
            return module.sources.map(\.path) + module.shaders + module.cSources + module.resources.map(\.source)
        }
        return LooseFiles(files.filter { !owned.contains(where: $0.isWithin) }, in: folder)
    }()

    private func modules(inPackage folder: String) -> [Module] {
        if packages[folder] == nil, (folder + "/Package.swift").isManifest {
            let manifest: PackageManifest? = Self.goingOnWithout { try readManifest(folder) }
            packages[folder] = .some(manifest.map { ($0.modules(in: folder), $0.localDependencies) })
        }
        return packages[folder]??.modules ?? []
    }

    // MARK: Imports

    private func project(for roots: [Candidate]) -> Project {
        var (ordered, visited): ([Module], Set<String>) = ([], [])
        func visit(_ module: Module) {
            guard visited.insert(module.name).inserted else { return }
            for name in module.imports.sorted() where !visited.contains(name) { library(named: name).map(visit) }
            ordered.append(module)
        }
        for var root in roots.map(\.module) {
            // An example is often in a folder that bears the name of its library, or of a system module.
            let taken: Set<String> = root.imports.union(sheenModules).union(Module.reservedNames)
            if root.bundleName == nil, taken.contains(root.name) { root.name += "App" }
            visit(root)
        }
        // A hidden program would be left out when its folder is copied.
        let name: Substring = (roots.count == 1 ? roots[0].name : folder.stem).drop { $0 == "." }
        return Project(
            name: name.isEmpty ? "App" : String(name).replacing("/", with: "-"), folder: folder, modules: ordered)
    }

    /// Looks in the folder, then where its projects and packages point, then in the packages that it lies within.
    private func library(named name: String) -> Module? {
        func search(_ folders: [String]) -> Module? {
            // A manifest that does not mention the name need not be run.
            let likely: [String] = folders.filter {
                ($0 + "/Package.swift").contents.replacing("-", with: "_").contains(name)
            }
            return likely.lazy.flatMap(modules).first { $0.name == name }
        }
        guard !["SwiftUI", "Foundation", "Metal", "MetalKit"].contains(name) else { return nil }
        if let found = search(packageFolders + xcodeProjects.flatMap(\.packageFolders)) { return found }
        guard !sheenModules.contains(name) else { return nil }
        let above: [String] = Array(sequence(first: folder.folder) { $0.folder }.prefix(3))
        return search(packages.values.flatMap { $0?.dependencies ?? [] }.sorted() + above)
            ?? frameworks.first { $0.name == name }
    }

    private lazy var frameworks: [Module] = xcodeProjects.flatMap(\.frameworks)
}
