import SheenSupport

/// What SwiftPM would have added to a package's module for its resources.
enum BundleAccessor {
    static func source(for module: Module) throws -> String {
        guard module.packageFolder != nil else { return "" }
        // With nothing to find, it would only make another module's ambiguous for a test that imports both.
        let isEmpty: Bool = module.resources.isEmpty && module.shaders.isEmpty
        if isEmpty, module.bundleName != nil { return try embeddedFiles(of: module) }
        return try bundle(of: module) + embeddedFiles(of: module)
    }

    private static func expression(for module: Module) -> String {
        guard let name = module.bundleName else { return "Foundation.Bundle.main" }
        let folder = String(reflecting: "/\(name).resources")
        return "(Foundation.Bundle(path: Foundation.Bundle.main.bundlePath + \(folder)) ?? .main)"
    }

    private static func bundle(of module: Module) -> String {
        let own: String = "nonisolated static let sheenResources: Foundation.Bundle = \(expression(for: module))"
        let isDeclared: Bool = module.sources.extensionMembers.contains("Bundle.module")
        let usual: String = isDeclared ? "" : "nonisolated static var module: Foundation.Bundle { sheenResources }"
        return "extension Foundation.Bundle {\n    \(own)\n    \(usual)\n}\n"
    }

    private static func embeddedFiles(of module: Module) throws -> String {
        let constants: [String] = try module.embeddedFiles.map {
            "    static let \(Module(name: $0.fileName).name): [UInt8] = \(try fileContents(atPath: $0))\n"
        }
        return constants.isEmpty ? "" : "nonisolated enum PackageResources {\n\(constants.joined())}\n"
    }
}

extension Module {
    /// How generated code names the bundle with its resources.
    var bundleExpression: String {
        packageFolder == nil ? "Foundation.Bundle.main" : "Foundation.Bundle.sheenResources"
    }
}
