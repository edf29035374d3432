import Foundation
import SheenSupport

@testable import AppBuilder

/// Sheen's own `Package.swift`, as SwiftPM reads it.
struct Manifest: Decodable {
    struct Product: Decodable {
        var targets: [String]
    }

    struct Target: Decodable {
        var name: String
        private var path: String?
        private var dependencies: [[String: [String?]]]
        private var pluginUsages: [[String: [String?]]]?

        var folder: String { path ?? "Plugins/" + name }
        var dependencyNames: [String] { dependencies.compactMap { $0.values.first?[0] } }
        var plugins: [String] { (pluginUsages ?? []).compactMap { $0.values.first?[0] } }
    }

    var products: [Product]
    var targets: [Target]

    static let development = Result { try Manifest(in: Checkout.root.path) }
}

extension Manifest {
    init(in folder: String, environment: [String] = []) throws {
        let scratch = try TemporaryFolder()
        let command = ["swift", "package", "--package-path", folder, "--scratch-path", scratch.path, "dump-package"]
        let text = try Tool(["/usr/bin/env"] + environment + command).output(orFail: "the manifest fails")
        _ = consume scratch
        self = try JSONDecoder().decode(Manifest.self, from: Data(text.utf8))
    }
}
