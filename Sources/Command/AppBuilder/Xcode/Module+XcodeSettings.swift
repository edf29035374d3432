import MetalCompiler
import SheenSupport

extension Module {
    private static let featurePrefix: String = "SWIFT_UPCOMING_FEATURE_"
    /// The starts of the settings that can change what sources mean, or what is in the app.
    private static let relevantPrefixes: [String] = [
        "SWIFT_", "MTL_", "OTHER_", "GCC_PREFIX_HEADER", "MODULEMAP_", "EXCLUDED_RECURSIVE",
    ]
    /// Those among them that are applied, or that bear only on messages, debugging, signing or Objective-C.
    private static let knownPrefixes: [String] = [
        featurePrefix, "SWIFT_ACTIVE_COMPILATION_CONDITIONS", "SWIFT_APPROACHABLE_CONCURRENCY",
        "SWIFT_COMPILATION_MODE",
        "SWIFT_DEFAULT_ACTOR_ISOLATION", "SWIFT_EMIT_", "SWIFT_ENABLE_", "SWIFT_ENFORCE_", "SWIFT_INCLUDE_PATHS",
        "SWIFT_INSTALL_", "SWIFT_OBJC_BRIDGING_HEADER", "SWIFT_OBJC_INTERFACE_", "SWIFT_OPTIMIZATION_LEVEL",
        "SWIFT_PACKAGE_NAME", "SWIFT_PRECOMPILE_", "SWIFT_REFLECTION_", "SWIFT_STRICT_", "SWIFT_SUPPRESS_",
        "SWIFT_SWIFT3_", "SWIFT_TREAT_", "SWIFT_VERSION", "SWIFT_WHOLE_MODULE_", "MTL_COMPILER_FLAGS", "MTL_ENABLE_",
        "MTL_FAST_MATH", "MTL_HEADER_SEARCH_PATHS", "MTL_IGNORE_", "MTL_LANGUAGE_REVISION", "MTL_MATH_",
        "MTL_OPTIMIZATION_", "MTL_PREPROCESSOR_DEFINITIONS", "MTL_TREAT_", "OTHER_CFLAGS", "OTHER_CODE_SIGN_",
        "OTHER_LDFLAGS", "OTHER_SWIFT_FLAGS",
    ]

    /// Takes in the build settings that change what the sources mean, and warns of those that are not understood.
    mutating func apply(_ settings: BuildSettings, ofTarget target: String) {
        var unknown: [String] = applyToSwift(settings) + applyToC(settings) + applyToMetal(settings)
        unknown += settings.names.filter { name in
            Self.relevantPrefixes.contains(where: name.hasPrefix) && !Self.knownPrefixes.contains(where: name.hasPrefix)
                && !["", "NO", "objc"].contains(settings[name])
        }
        warnings += unknown.map { "\(target): the build setting \($0) is not understood, and is left out" }
    }

    private mutating func applyToSwift(_ settings: BuildSettings) -> [String] {
        options.swift += settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS").map { "-D" + $0 }
        options.swift += settings.folders("SWIFT_INCLUDE_PATHS").map { "-I" + $0 }
        options.swift += settings.words("SWIFT_PACKAGE_NAME").flatMap { ["-package-name", $0] }
        if settings["SWIFT_VERSION"].hasPrefix("6") || settings.isOn(Self.featurePrefix + "6_0") {
            options.adoptSwift6()
        }
        if settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor" {
            options.swift += ["-default-isolation", "MainActor"]
        }
        if settings.isOn("SWIFT_APPROACHABLE_CONCURRENCY") {
            let features: [String] = [
                "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability", "InferIsolatedConformances",
                "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
            ]
            for feature in features { options.enable(feature) }
        }
        for name in settings.names where name.hasPrefix(Self.featurePrefix) && settings.isOn(name) {
            let words: [Substring] = name.dropFirst(Self.featurePrefix.count).lowercased().split(separator: "_")
            let feature: String = words.map(\.uppercasingFirst).joined()
            options.enable(feature == "DisableOutwardActorIsolation" ? "DisableOutwardActorInference" : feature)
        }
        options.generatesAssetSymbols = settings["ASSETCATALOG_COMPILER_GENERATE_ASSET_SYMBOLS"] != "NO"
        options.generatesAssetExtensions =
            settings["ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS"] != "NO"
        return options.add(swiftFlags: settings.words("OTHER_SWIFT_FLAGS")).map { "OTHER_SWIFT_FLAGS = " + $0 }
    }

    private mutating func applyToC(_ settings: BuildSettings) -> [String] {
        bridgingHeader = settings.path("SWIFT_OBJC_BRIDGING_HEADER").flatMap { named in
            if pathAsOnMac(named) == nil { warnings.append("the bridging header '\(named)' is missing") }
            return pathAsOnMac(named)
        }
        let searched: [String] = settings.folders("HEADER_SEARCH_PATHS")
        for folder in settings.folders("USER_HEADER_SEARCH_PATHS") + searched { addHeaderFolder(folder) }
        options.c += searched.map { "-I" + $0 } + settings.words("GCC_PREPROCESSOR_DEFINITIONS").map { "-D" + $0 }
        options.cOnly += settings.words("GCC_C_LANGUAGE_STANDARD").filter { $0 != "compiler-default" }.map {
            "-std=" + $0
        }
        options.cxxOnly += settings.words("CLANG_CXX_LANGUAGE_STANDARD").filter { $0 != "compiler-default" }.map {
            "-std=" + $0
        }
        let flags: [String] = settings.words("OTHER_CFLAGS")
        options.c += flags.filter { $0.hasPrefix("-D") && $0 != "-D" }
        let unknown: [String] = flags.filter { !options.c.contains($0) && !$0.hasPrefix("-W") }
        // Frameworks are linked by being imported, and nothing here is Objective-C.
        let linker: [String] = settings.words("OTHER_LDFLAGS").filter { $0.hasPrefix("-l") && $0 != "-lc++" }
        return unknown.map { "OTHER_CFLAGS = " + $0 } + linker.map { "OTHER_LDFLAGS = " + $0 }
    }

    private mutating func applyToMetal(_ settings: BuildSettings) -> [String] {
        for folder in settings.folders("MTL_HEADER_SEARCH_PATHS") { addHeaderFolder(folder) }
        let flags: [String] = settings.words("MTL_COMPILER_FLAGS").filter { !$0.hasPrefix("-W") }
        let isDefinition: (String) -> Bool = { $0.hasPrefix("-D") && $0 != "-D" }
        let definitions: [String] = flags.filter(isDefinition).map { String($0.dropFirst(2)) }
        for definition in settings.words("MTL_PREPROCESSOR_DEFINITIONS") + definitions {
            options.defineForMetal(definition)
        }
        let preciseFlag: String = "-fno-fast-math"
        if settings["MTL_FAST_MATH"] == "NO" || settings["MTL_MATH_MODE"] == "SAFE" || flags.contains(preciseFlag) {
            options.defineForMetal(PreciseMath.macro)
        }
        return flags.filter { !isDefinition($0) && $0 != preciseFlag }.map { "MTL_COMPILER_FLAGS = " + $0 }
    }
}

extension BuildSettings {
    /// A setting that is one path, from the project's folder; `nil` if it is not set.
    func path(_ name: String) -> String? {
        let written: String = self[name].replacing(/^"|"$/, with: "")
        return written.isEmpty ? nil : self["SRCROOT"].appending(path: written)
    }

    /// The folders of a search path that exist. One that ends in `**` stands for all those below it too.
    func folders(_ name: String) -> [String] {
        words(name).map(self["SRCROOT"].appending(path:)).flatMap { path -> [String] in
            guard let top = pathAsOnMac(path.fileName == "**" ? path.folder : path), top.isFolder else { return [] }
            return path.fileName == "**" ? Set(FileTree.files(in: top).map(\.folder) + [top]).sorted() : [top]
        }
    }
}
