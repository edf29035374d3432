import SheenSupport

extension SwiftPackage {
    /// `traits` are those that the package's users ask for.
    func module(for target: Target, variant: Variant, traits: Set<String> = ["default"], reader: SourceReader) throws
        -> Module
    {
        guard target.type != "binary" else {
            throw SheenError(
                "the package '\(manifest.name)' has '\(target.name)' only as a binary for Apple's systems, "
                    + "which cannot run on Linux")
        }
        guard let home = home(of: target) else {
            throw SheenError("the package in '\(folder)' has no folder for its target '\(target.name)'")
        }
        let enabled: Set<String> = self.traits(enabledBy: traits)
        func holds(_ condition: PackageManifest.Condition?) -> Bool {
            let platforms: [String] = condition?.platformNames ?? []
            return (platforms.isEmpty || platforms.contains(variant.platform.rawValue))
                && condition?.config.map { ($0 == "debug") == variant.configuration.isDebug } != false
                && condition?.traits.map(enabled.isDisjoint) != true
        }

        var module = Module(name: target.name)
        module.packageFolder = folder
        module.dependencies = dependencies(of: target, where: holds)
        if target.type == "system" {
            module.includeFolder = home
            module.options.pkgConfigNames = target.pkgConfig.map { [$0] } ?? []
            return module
        }
        // An app playground's resources are the app's own.
        if manifest.application == nil || target.type != "executable" {
            module.bundleName = "\(manifest.name)_\(target.name)"
        }
        try addFiles(of: target, in: home, to: &module, reader: reader)
        let conditions: [String] =
            ["SWIFT_PACKAGE"] + (variant.configuration.isDebug ? ["DEBUG"] : [])
            + enabled.subtracting(["default"]).sorted()
        module.options.swift +=
            conditions.map { "-D" + $0 } + ["-package-name", Module(name: manifest.name).name + "_package"]
        module.options.c += ["-DSWIFT_PACKAGE=1"] + (variant.configuration.isDebug ? ["-DDEBUG=1"] : [])
        module.options.cOnly += manifest.cLanguageStandard.map { ["-std=" + $0] } ?? []
        module.options.cxxOnly += manifest.cxxLanguageStandard.map { ["-std=" + $0] } ?? []
        let unknown: [String] = apply(
            (target.settings ?? []).filter { holds($0.condition) }, in: home, to: &module.options)
        module.warnings += unknown.map { "\(target.name): the setting \($0) is not understood, and is left out" }
        module.warnings += (target.pluginUsages ?? []).filter { $0.name != "MetalPlugin" }.map {
            "\(target.name): the build plugin '\($0.name)' is not run"
        }
        return module
    }

    private func addFiles(of target: Target, in home: String, to module: inout Module, reader: SourceReader) throws {
        func located(_ names: [String]) -> [String] { names.map(home.appending(path:)).compactMap(pathAsOnMac) }
        func resources(_ rule: String) -> [String] {
            located((target.resources ?? []).filter { $0.rule[rule] != nil }.map(\.path))
        }
        let (copied, processed) = (resources("copy"), resources("process"))
        module.embeddedFiles = resources("embedInCode")
        let excluded: [String] = located(target.exclude ?? []) + copied + module.embeddedFiles
        let sourceRoots: [String] = target.sources.map(located) ?? [home]
        for path in copied { module.addResource(path) }
        // What a rule names is a resource whatever its kind, and may lie outside the target's folder.
        let declared: [String] = processed.flatMap { FileTree.files(at: $0, isOwned: true) }.filter {
            !excluded.contains(where: $0.isWithin)
        }
        for path in declared where path.fileExtension != "metal" { module.addResource(path) }
        let found: [String] = FileTree.files(in: home, isOwned: home != folder).filter { path in
            let isCode: Bool = path.fileExtension == "swift" || Module.isC(path)
            let needsNoRule: Bool =
                ["metal", "h", "hpp", "xcassets", "xcstrings", "xcdatamodeld"].contains(path.fileExtension)
                || path.folder.fileExtension == "lproj"
            return !(excluded + processed).contains(where: path.isWithin) && !path.isManifest
                && (needsNoRule || (isCode && sourceRoots.contains(where: path.isWithin)))
        }
        try module.add(found + declared.filter { $0.fileExtension == "metal" }, using: reader)
        if module.sources.isEmpty { module.includeFolder = located([target.publicHeadersPath ?? "include"]).first }
    }

    /// Returns the settings that are not understood.
    private func apply(_ settings: [Target.Setting], in home: String, to options: inout CompilerOptions) -> [String] {
        var mode: String = manifest.swiftLanguageVersions?.max() ?? manifest.toolsVersion._version
        var unknown: [String] = []
        for setting in settings {
            guard let (kind, value) = setting.kind.first else { continue }
            let word: String = value.words.first ?? ""
            switch (setting.tool, kind) {
            case ("swift", "define"): options.swift.append("-D" + word)
            case ("swift", "enableUpcomingFeature"): options.enable(word)
            case ("swift", "enableExperimentalFeature"):
                unknown += options.add(swiftFlags: ["-enable-experimental-feature", word])
            case ("swift", "defaultIsolation"): options.swift += ["-default-isolation", word]
            case ("swift", "swiftLanguageMode"): mode = word
            case ("swift", "unsafeFlags"): unknown += options.add(swiftFlags: value.words)
            case (_, "define"): options.c.append("-D" + word)
            case (_, "headerSearchPath"): options.c.append("-I" + home.appending(path: word))
            case ("c", "unsafeFlags"): options.cOnly += value.words
            case ("cxx", "unsafeFlags"): options.cxxOnly += value.words
            case (_, "linkedLibrary"): if word != "c++" { options.linker.append("-l" + word) }
            // A framework is linked by being imported, and the others bear only on messages.
            case (_, "linkedFramework"), (_, "strictMemorySafety"): break
            case _ where kind.contains("Warning"): break
            default: unknown.append(kind)
            }
        }
        if mode.hasPrefix("6") { options.adoptSwift6() }
        return unknown
    }
}
