import SheenSupport
import SourceFacts

/// Finds the modules that an app needs: in packages on disk, in its projects' frameworks, then in remote packages.
struct LibraryFinder {
    /// A package or framework in the folder may stand in for any of Sheen's modules but these.
    private static let irreplaceable: Set<String> = ["SwiftUI", "Metal", "MetalKit"]

    private let app: AppTarget
    private let container: Container
    private let tools: ProjectTools
    private let isPartial: Bool
    private var variant: Variant
    /// Where packages may be, the nearest first.
    private var packageFolders: [String]
    private var checkouts: [String] = []

    private var ordered: [Module] = []
    /// For each module that has been met, the public headers of it and of all that it needs.
    private var includeFolders: [String: [String]] = [:]
    private var macros: [String: (package: SwiftPackage, target: SwiftPackage.Target)] = [:]
    /// The targets of the products that an Xcode target links.
    private var linked: [(package: SwiftPackage, target: SwiftPackage.Target)] = []
    private var requestedTraits: [String: Set<String>] = [:]
    /// The packages that would have the products which none on disk has.
    private var remote: [RemotePackage] = []
    /// The imports and products that nothing has been found for.
    private var unanswered: Set<String> = []

    /// With `isPartial`, a package that cannot be had is left out.
    init(for app: AppTarget, in container: Container, isPartial: Bool, tools: ProjectTools) {
        self.isPartial = isPartial
        self.app = app
        self.container = container
        self.tools = tools
        variant = app.variant
        packageFolders = container.namedPackageFolders + container.packageFolders
    }

    func project() throws -> Project {
        var found: LibraryFinder = try visiting(app.modules)
        if !found.unanswered.isEmpty, !found.remote.isEmpty {
            var complete: LibraryFinder = self
            let failures: [(name: String, error: any Error)] = complete.fetch(
                found.remote, owners: owners(of: found.ordered))
            found = try complete.visiting(app.modules)
            // A package that the app can do without does not stop it.
            if let failure = failures.first, !isPartial, found.lacksNeededModule { throw failure.error }
            for (name, error) in failures { Log.warnOnce("\(name) is left out: \(error)") }
        }
        let macros: [[Module]] = try found.macros.sorted { $0.key < $1.key }.map {
            try found.modules(ofMacro: $0.value)
        }
        return Project(app: app, modules: found.unimportedBundles + found.ordered, macros: macros)
    }

    /// A package that is linked and never imported still brings its resources, such as fonts.
    private var unimportedBundles: [Module] {
        var seen = Set(ordered.map(\.name))
        return linked.compactMap { package, target in
            guard seen.insert(target.moduleName).inserted, let whole = try? module(for: target, in: package),
                !whole.resources.isEmpty
            else { return nil }
            var bundle = Module(name: whole.name)
            bundle.bundleName = whole.bundleName
            bundle.resources = whole.resources
            return bundle
        }
    }

    /// Whose pins and mirrors count: the app's workspaces, then its project, then its package.
    private func owners(of modules: [Module]) -> [String] {
        let projects: [String] = container.projects.filter { $0.folder == app.folder }.map(\.path)
        let workspaces: [XcodeWorkspace] = container.workspaces.filter {
            $0.members.contains(where: (projects + [app.folder]).contains)
        }
        return workspaces.map(\.path) + projects + modules.reversed().compactMap(\.packageFolder).prefix(1)
    }

    /// One package that cannot be had does not keep the others away. Returns those that cannot.
    private mutating func fetch(_ remote: [RemotePackage], owners: [String]) -> [(name: String, error: any Error)] {
        do {
            checkouts += try tools.checkouts(of: remote, owners: owners)
            return []
        } catch {
            let groups = Dictionary(grouping: remote, by: \.identity).sorted { $0.key < $1.key }.map(\.value)
            guard groups.count > 1 else { return [(remote[0].name, error)] }
            let apart: [(name: String, error: any Error)] = groups.flatMap { fetch($0, owners: owners) }
            // If each resolves alone, their requirements conflict.
            return apart.isEmpty ? [(name: "a common version of the packages", error: error)] : apart
        }
    }

    private var lacksNeededModule: Bool {
        let context = Condition.Context(platform: variant.platform)
        return ordered.flatMap(\.sources).flatMap(\.facts.imports).contains {
            unanswered.contains($0.module) && $0.condition.value(in: context) == true
        }
    }

    private func visiting(_ modules: [Module]) throws -> LibraryFinder {
        var finder: LibraryFinder = self
        for module in modules { try finder.visit(module) }
        return finder
    }

    /// A macro runs within the compiler, so it and its helpers are built for Linux.
    private func modules(ofMacro macro: (package: SwiftPackage, target: SwiftPackage.Target)) throws -> [Module] {
        var finder: LibraryFinder = self
        finder.variant = Variant(platform: .linux, configuration: .debug)
        finder.ordered = []
        finder.includeFolders = [:]
        return try finder.visiting([finder.module(for: macro.target, in: macro.package)]).ordered
    }

    // MARK: The walk

    /// Puts the module after all that it needs. Returns the include folders that its users get.
    @discardableResult
    private mutating func visit(_ given: Module) throws -> [String] {
        if let known = includeFolders[given.name] { return known }
        includeFolders[given.name] = []
        var module: Module = given
        let own: SwiftPackage? = try module.packageFolder.map(tools.package)
        own.map { take(requestsOf: $0) }
        var inherited: [String] = []
        for dependency in module.dependencies { inherited += try visit(dependency, of: own) }
        for name in module.sources.imports(for: variant.platform).sorted() {
            inherited += try visit(import: name, of: own)
        }

        var seen: Set<String> = []
        inherited = inherited.filter { seen.insert($0).inserted }
        module.options.c += inherited.map { "-I" + $0 }
        ordered.append(module)
        let exported: [String] = (module.includeFolder.map { [$0] } ?? []) + inherited
        includeFolders[module.name] = exported
        return exported
    }

    private mutating func take(requestsOf package: SwiftPackage) {
        packageFolders += package.localDependencies.filter { !packageFolders.contains($0) }
        for dependency in package.manifest.dependencies.map(\.details) {
            requestedTraits[dependency.identity, default: []].formUnion(dependency.traits?.map(\.name) ?? ["default"])
        }
    }

    private mutating func visit(_ dependency: Module.Dependency, of own: SwiftPackage?) throws -> [String] {
        switch dependency {
        case .target(let name):
            guard let own else { return [] }
            return try visit(own.manifest.targets.filter { $0.name == name }, in: own)
        case .product(let name, let origins):
            let others: [String] = (packageFolders + checkouts).filter { $0 != own?.folder }
            guard
                let package = try package(
                    mentioning: name, among: others, where: { !$0.targets(ofProduct: name).isEmpty })
            else {
                remote += origins
                if own != nil || tools.sheenModules.contains(name) { unanswered.insert(name) }
                return []
            }
            // An Xcode target often links more than it imports, and only what it imports need work here.
            guard own == nil else { return try visit(package.targets(ofProduct: name), in: package) }
            linked += package.targets(ofProduct: name).map { (package, $0) }
            return []
        }
    }

    private mutating func visit(import name: String, of own: SwiftPackage?) throws -> [String] {
        if let known = includeFolders[name] { return known }
        guard !Self.irreplaceable.contains(name), !tools.toolchain.modules.contains(name) else { return [] }
        let isSheens: Bool = tools.sheenModules.contains(name)
        // An example lies within its library's package.
        let above: [String] = isSheens ? [] : Array(sequence(first: container.folder.folder) { $0.folder }.prefix(3))
        let folders: [String] = (own.map { [$0.folder] } ?? []) + packageFolders + checkouts + above
        if let package = try package(mentioning: name, among: folders, where: { $0.target(ofModule: name) != nil }) {
            return try visit(package.target(ofModule: name).map { [$0] } ?? [], in: package)
        }
        // A framework often has a target for each system, all with one module's name.
        let frameworks: [XcodeTarget] = try container.projects.flatMap(\.targets).filter {
            try $0.isLibrary && $0.settings(for: variant).values["PRODUCT_MODULE_NAME"] == name
        }
        let system: String = variant.platform == .linux ? app.otherSystem ?? Platform.iOS.name : variant.platform.name
        if let target = try frameworks.first(where: { try $0.systems(in: variant.configuration).contains(system) })
            ?? frameworks.first
        {
            return try visit(target.module(for: variant, reader: tools.reader))
        }
        if !isSheens { unanswered.insert(name) }
        return []
    }

    private mutating func visit(_ targets: [SwiftPackage.Target], in package: SwiftPackage) throws -> [String] {
        var inherited: [String] = []
        for target in targets where target.type != "plugin" && !(isPartial && target.type == "binary") {
            if target.type == "macro" {
                macros[target.moduleName] = (package, target)
            } else {
                inherited += try includeFolders[target.moduleName] ?? visit(module(for: target, in: package))
            }
        }
        return inherited
    }

    private func module(for target: SwiftPackage.Target, in package: SwiftPackage) throws -> Module {
        let traits: Set<String> = requestedTraits[package.identity] ?? ["default"]
        var module: Module = try package.module(for: target, variant: variant, traits: traits, reader: tools.reader)
        module.isRemote = checkouts.contains(package.folder)
        // Other people's warnings are not the user's to mend.
        if module.isRemote {
            module.options.swift.append("-suppress-warnings")
            module.options.c.append("-w")
        }
        return module
    }

    /// A manifest that does not mention the name need not be run.
    private func package(mentioning name: String, among folders: [String], where matches: (SwiftPackage) -> Bool) throws
        -> SwiftPackage?
    {
        let spelling: String = name.replacing("-", with: "_")
        for folder in folders where (folder + "/Package.swift").isManifest {
            let manifests: [String] = FileTree.entries(of: folder).filter(\.isManifest)
            guard
                try manifests.contains(where: { try fileText(atPath: $0).replacing("-", with: "_").contains(spelling) })
            else { continue }
            let package: SwiftPackage = try tools.package(in: folder)
            if matches(package) { return package }
        }
        return nil
    }
}
