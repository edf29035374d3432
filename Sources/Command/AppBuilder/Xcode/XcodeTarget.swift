import SheenSupport
import SourceFacts

/// A target of an Xcode project: what it is for, and its settings.
struct XcodeTarget {
    /// The systems by their SDKs, as `os(…)` spells them. A target for several is built for the first.
    private static let systems: KeyValuePairs<String, String> = [
        "iphoneos": "iOS", "macosx": "macOS", "xros": "visionOS", "appletvos": "tvOS", "watchos": "watchOS",
    ]

    let project: XcodeProject
    let object: XcodeProject.Object

    var name: String { object["name"] ?? project.path.stem }

    var isApp: Bool { object["productType"] == "com.apple.product-type.application" }

    var isLibrary: Bool {
        ["framework", "library"].contains { object["productType"]?.hasPrefix("com.apple.product-type." + $0) == true }
    }

    /// The target as an app; `nil` if it is for a watch.
    func app(platform: Platform?, configuration: Configuration, reader: SourceReader) throws -> AppTarget? {
        let sdks: [String] = try supportedSDKs(in: configuration)
        let system: String = try systems(in: configuration).first ?? Platform.iOS.name
        guard system != "watchOS" else { return nil }
        let isForIOS: Bool = system == Platform.iOS.name
        let variant = Variant(platform: platform ?? (isForIOS ? .iOS : .linux), configuration: configuration)
        let settings: BuildSettings = try settings(for: variant).values
        var app = AppTarget(
            name: name, folder: project.folder, variant: variant, modules: [try module(for: variant, reader: reader)])
        let names: [String] = [project.root, object].flatMap(configurations).compactMap { $0["name"] }
        if !names.isEmpty { app.configurations = names }
        let level: String = settings["SWIFT_OPTIMIZATION_LEVEL"]
        if !level.isEmpty { app.isOptimised = level != "-Onone" }
        app.isForPhone = sdks.contains("iphoneos") && !sdks.contains("macosx")
        app.otherSystem = isForIOS ? nil : system
        app.readInfo = {
            let named: String? = settings.path("INFOPLIST_FILE")
            let template: String? = named.flatMap(pathAsOnMac)
            // One that holds keys is often kept out of a repository.
            if let named, template == nil { Log.warnOnce("'\(named)' is missing") }
            return try InfoPlist.contents(template: template, settings: settings)
        }
        return app
    }

    /// The SDK whose settings and files count. On Linux a target keeps its own.
    func sdk(for variant: Variant) throws -> String {
        switch variant.platform {
        case .iOS: "iphoneos"
        case .macOS: "macosx"
        case .linux: try supportedSDKs(in: variant.configuration).first ?? "iphoneos"
        }
    }

    func settings(for variant: Variant) throws -> (values: BuildSettings, warnings: [String]) {
        try settings(sdk: sdk(for: variant), configuration: variant.configuration)
    }

    /// Those that it can be built for, as `os(…)` spells them.
    func systems(in configuration: Configuration) throws -> [String] {
        let sdks: [String] = try supportedSDKs(in: configuration)
        return Self.systems.filter { sdks.contains($0.key) }.map(\.value)
    }

    private func supportedSDKs(in configuration: Configuration) throws -> [String] {
        let settings: BuildSettings = try settings(sdk: "", configuration: configuration).values
        let listed: [String] = settings.words("SUPPORTED_PLATFORMS")
        let named: [String] = listed.isEmpty ? [settings["SDKROOT"]] : listed
        return Self.systems.map(\.key).filter { sdk in named.contains { $0.hasPrefix(sdk) } }
    }

    private func configurations(of owner: XcodeProject.Object) -> [XcodeProject.Object] {
        project.children("buildConfigurationList", of: owner).flatMap {
            project.children("buildConfigurations", of: $0)
        }
    }

    /// From the weakest: Xcode's own, the project's file, the project, the target's file, the target.
    private func settings(sdk: String, configuration: Configuration) throws -> (
        values: BuildSettings, warnings: [String]
    ) {
        let chosen: [XcodeProject.Object] = [project.root, object].compactMap { owner in
            let all: [XcodeProject.Object] = configurations(of: owner)
            let fallback: String? = project.children("buildConfigurationList", of: owner).first?[
                "defaultConfigurationName"]
            let names: [String] = all.compactMap { $0["name"] }
            // Where the usual name is not there, as with "Debug Staging", one of the same kind serves.
            let alike: [String] = names.filter { Configuration(name: $0).isDebug == configuration.isDebug }
            let wanted: String? =
                configuration.match(in: names) ?? alike.first { $0 == fallback } ?? alike.first ?? fallback
            return all.first { $0["name"] == wanted } ?? all.first
        }
        var settings: BuildSettings = builtInSettings(
            sdk: sdk, configuration: chosen.last?["name"] ?? configuration.name)
        var warnings: [String] = []
        for level in chosen {
            if let file = configFile(of: level) {
                warnings += try pathAsOnMac(file).map { try settings.read(configFile: $0) } ?? ["'\(file)' is missing"]
            }
            // In this order a name comes before its conditional forms.
            for (key, value) in (level.fields["buildSettings"] as? [String: Any] ?? [:]).sorted(by: { $0.key < $1.key })
            {
                settings.assign(key, value as? String ?? (value as? [String])?.joined(separator: " ") ?? "")
            }
        }
        return (settings, warnings)
    }

    /// A file within a synchronized folder has no object of its own.
    private func configFile(of level: XcodeProject.Object) -> String? {
        guard let anchor = level["baseConfigurationReferenceAnchor"] else {
            return level["baseConfigurationReference"].flatMap { project.paths[$0] }
        }
        return project.paths[anchor]?.appending(path: level["baseConfigurationReferenceRelativePath"] ?? "")
    }

    private func builtInSettings(sdk: String, configuration: String) -> BuildSettings {
        let given: [String: String] = [
            "SRCROOT": project.folder, "SOURCE_ROOT": project.folder, "PROJECT_DIR": project.folder,
            "PROJECT": project.path.stem, "PROJECT_NAME": project.path.stem, "PROJECT_FILE_PATH": project.path,
            "CONFIGURATION": configuration, "PLATFORM_NAME": sdk,
            "EFFECTIVE_PLATFORM_NAME": sdk == "macosx" ? "" : "-" + sdk,
            "DEVELOPMENT_LANGUAGE": project.root["developmentRegion"]?.replacing("English", with: "en") ?? "en",
        ]
        return BuildSettings(
            target: name, given: given,
            conditions: [
                "sdk": sdk + (sdk == "macosx" ? "15.0" : "18.0"), "config": configuration, "arch": "arm64",
                "variant": "normal",
            ])
    }
}

extension BuildSettings {
    /// With the names that Xcode derives from a target's.
    init(target: String, given: [String: String] = [:], conditions: [String: String] = [:]) {
        let names: [String: String] = [
            "TARGET_NAME": target, "TARGETNAME": target, "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL",
        ]
        self.init(given: given.merging(names) { $1 }, conditions: conditions)
        assign("PRODUCT_NAME", "$(TARGET_NAME)")
        assign("EXECUTABLE_NAME", "$(PRODUCT_NAME)")
        assign("PRODUCT_MODULE_NAME", "$(PRODUCT_NAME:c99extidentifier)")
    }
}
