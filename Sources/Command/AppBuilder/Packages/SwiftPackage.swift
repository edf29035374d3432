import SheenSupport
import SourceFacts

/// A Swift package on disk.
struct SwiftPackage {
    typealias Target = PackageManifest.Target

    /// Macros are built against the toolchain's copy of this package.
    static let syntaxIdentity: String = "swift-syntax"

    let folder: String
    let manifest: PackageManifest

    var identity: String { RemotePackage.name(of: folder).lowercased() }

    /// The folders of the packages that it names by path, other than Sheen.
    var localDependencies: [String] {
        manifest.dependencies.filter { !isSheen($0) }.compactMap(\.details.path).compactMap(pathAsOnMac)
    }

    /// Whether it is written for Linux, and so takes SwiftUI from Sheen.
    var dependsOnSheen: Bool { manifest.dependencies.contains(where: isSheen) }

    /// Its libraries and executables.
    var codeTargets: [Target] { manifest.targets.filter { ["regular", "executable"].contains($0.type) } }

    func target(ofModule name: String) -> Target? {
        manifest.targets.first { $0.moduleName == name && !["test", "plugin"].contains($0.type) }
    }

    func targets(ofProduct name: String) -> [Target] {
        let names: [String] = manifest.products?.first { $0.name == name }?.targets ?? []
        return manifest.targets.filter { names.contains($0.name) }
    }

    /// The folder of a target; `nil` if there is none.
    func home(of target: Target) -> String? {
        let parents: [String] = (target.type == "test" ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs"]
        let usual: [String] = parents.map { "\($0)/\(target.name)" } + (codeTargets.count == 1 ? parents : [])
        return (target.path.map { [$0] } ?? usual).lazy.map(folder.appending(path:)).compactMap(pathAsOnMac).first
    }

    /// Some of its targets as a program: an executable, or else libraries with previews.
    func app(of targets: [Target], platform: Platform?, configuration: Configuration, reader: SourceReader) throws
        -> AppTarget
    {
        let listed: [String] = (manifest.platforms ?? []).map(\.platformName)
        let supportsIOS: Bool = listed.isEmpty || listed.contains(Platform.iOS.rawValue)
        let natural: Platform = supportsIOS && !dependsOnSheen ? .iOS : .linux
        let variant = Variant(platform: platform ?? natural, configuration: configuration)
        let modules: [Module] = try targets.map { try module(for: $0, variant: variant, reader: reader) }
        let name: String = modules.count == 1 && manifest.application == nil ? modules[0].name : folder.stem
        var app = AppTarget(name: name, folder: folder, variant: variant, modules: modules)
        if !supportsIOS, !dependsOnSheen { app.otherSystem = listed[0].replacing("os", with: "OS") }
        app.isForPhone = manifest.application != nil
        let own: String? = targets.compactMap(home).map { $0 + "/Info.plist" }.first(where: \.exists)
        app.readInfo = { try info(name: name, template: own) }
        return app
    }

    /// What a target names, less what Sheen or the toolchain supplies.
    func dependencies(of target: Target, where holds: (PackageManifest.Condition?) -> Bool) -> [Module.Dependency] {
        (target.dependencies ?? []).filter { holds($0.condition) }.compactMap { reference in
            if reference.kind != "product", manifest.targets.contains(where: { $0.name == reference.name }) {
                return .target(reference.name)
            }
            let named = manifest.dependencies.filter { $0.isCalled(reference.package ?? reference.name) }
            if named.contains(where: { isSheen($0) || $0.details.identity == Self.syntaxIdentity }) { return nil }
            // In old manifests a product does not say which package it is from.
            return .product(
                reference.name, remote: (named.isEmpty ? manifest.dependencies : named).compactMap(\.remote))
        }
    }

    /// The traits that are on if its users ask for `requested`.
    func traits(enabledBy requested: Set<String>) -> Set<String> {
        let implied = (manifest.traits ?? []).filter { requested.contains($0.name) }.flatMap { $0.enabledTraits ?? [] }
        return requested.isSuperset(of: implied) ? requested : traits(enabledBy: requested.union(implied))
    }

    /// A checkout can have any name, but no other package has these products.
    private func isSheen(_ dependency: PackageManifest.Dependency) -> Bool {
        dependency.isCalled("Sheen")
            || manifest.targets.flatMap { $0.dependencies ?? [] }.contains {
                ["SwiftUI", "SheenTesting", "SheenHTML", "SheenRendering"].contains($0.name)
                    && $0.package.map(dependency.isCalled) == true
            }
    }

    private func info(name: String, template: String?) throws -> [String: Any] {
        let application: [String: String] = manifest.application ?? [:]
        var settings = BuildSettings(target: application["name"] ?? name)
        settings.assign("PRODUCT_BUNDLE_IDENTIFIER", application["bundleIdentifier"] ?? "")
        settings.assign("MARKETING_VERSION", application["displayVersion"] ?? "")
        settings.assign("CURRENT_PROJECT_VERSION", application["bundleVersion"] ?? "")
        let additional: String? = application["additionalInfoPlistContentFilePath"].map(folder.appending(path:))
        return try InfoPlist.contents(template: additional ?? template, settings: settings)
    }
}
