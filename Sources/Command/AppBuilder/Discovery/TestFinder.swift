import SheenSupport

/// Finds the unit tests of an app: its package's test targets, its project's, or else the files that import a test library.
struct TestFinder {
    let app: AppTarget
    let container: Container
    let tools: ProjectTools

    /// The tests, and last the module that runs them.
    func modules() throws -> [Module] {
        let described: [Module] = try packageTests() + xcodeTests()
        var tests: [Module] = try (described.isEmpty ? looseTests() : described).filter { !$0.sources.isEmpty }
        guard !tests.isEmpty else { throw SheenError("\(app.name) has no unit tests") }
        var seen: Set<String> = []
        tests = tests.filter { seen.insert($0.name).inserted }
        let source: String = TestMain(tests: tests, platform: app.variant.platform).source
        let folder: String = try tools.cache.folder("tests", named: app.name, for: [app.folder, app.name])
        var main = Module(name: TestMain.moduleName)
        main.sources = try tools.reader.files(at: [write(source, to: folder + "/TestMain.swift")])
        main.options.swift = ["-suppress-warnings"]
        return tests + [main]
    }

    /// A library's folder may also hold an example, which is then the app.
    private func packageTests() throws -> [Module] {
        let folder: String? =
            app.modules.first?.packageFolder ?? container.packageFolders.first { $0 == container.folder }
        guard let package = try folder.map(tools.package) else { return [] }
        return try package.manifest.targets.filter { $0.type == "test" }.map {
            try package.module(for: $0, variant: app.variant, reader: tools.reader)
        }
    }

    /// A project may also have the tests of other apps.
    private func xcodeTests() throws -> [Module] {
        let targets: [XcodeTarget] = container.projects.filter { $0.folder == app.folder }.flatMap(\.targets)
        let others: [String] = try targets.filter { $0.isApp && $0.name != app.name }.map {
            try $0.settings(for: app.variant).values["PRODUCT_MODULE_NAME"]
        }
        let foreign: Set<String> = Set(others).subtracting(app.modules.map(\.name))
        return try targets.filter { $0.object["productType"] == "com.apple.product-type.bundle.unit-test" }
            .map { try $0.module(for: app.variant, reader: tools.reader) }
            .filter { $0.sources.imports(for: app.variant.platform).isDisjoint(with: foreign) }
    }

    private func looseTests() throws -> [Module] {
        let own = Set(app.modules.flatMap(\.sources).map(\.path))
        let rest: [String] = container.files.filter {
            $0.fileExtension == "swift" && !own.contains($0) && !$0.isManifest
        }
        var module = Module(name: (app.modules.last?.name ?? "") + "Tests")
        module.options.swift = app.modules.last?.options.conditions.sorted().map { "-D" + $0 } ?? []
        module.sources = try tools.reader.files(at: rest).filter { file in
            let folders: [Substring] = file.path.folder.dropFirst(container.folder.count).split(separator: "/")
            return !folders.contains { $0.hasSuffix("UITests") }
                && (file.isTest || folders.contains { $0.hasSuffix("Tests") })
        }
        return [module]
    }
}
