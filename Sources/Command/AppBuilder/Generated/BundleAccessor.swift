/// The `Bundle.module` that SwiftPM would have added to a package's module.
enum BundleAccessor {
    static func source(for module: Module) -> String {
        guard let name = module.bundleName, !module.sources.contains(where: { $0.staticNames.contains("module") })
        else {
            return ""
        }
        return """
            extension Foundation.Bundle {
                nonisolated static let module: Foundation.Bundle =
                    Foundation.Bundle(path: main.bundlePath + \(String(reflecting: "/\(name).resources"))) ?? main
            }

            """
    }
}
