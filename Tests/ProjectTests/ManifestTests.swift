import Foundation
import SheenSupport
import Testing

@testable import AppBuilder

/// What `make api-check` and `make install` need of `Package.swift`.
struct ManifestTests {
    private struct Manifest: Decodable {
        struct Product: Decodable {
            var targets: [String]
        }
        var products: [Product]
        var targets: [PackageManifest.Target]
    }

    private static let manifest: Result<Manifest, any Error> = Result {
        let scratch = try TemporaryFolder()
        let place = ["--package-path", Checkout.root.path, "--scratch-path", scratch.path]
        let text = try Tool(["/usr/bin/env", "swift", "package"] + place + ["dump-package"]).output() ?? ""
        _ = consume scratch
        return try JSONDecoder().decode(Manifest.self, from: Data(text.utf8))
    }

    /// The checker of the API looks at products alone.
    @Test func everyModuleThatIsReexportedIsAProduct() throws {
        let manifest = try Self.manifest.get()
        let lines = Checkout.files(in: "Sources", suffix: ".swift").flatMap {
            Checkout.text(of: $0).split(separator: "\n")
        }
        let names = lines.filter { $0.contains("@_exported") }.compactMap { $0.split(separator: " ").last }
        let reexported = Set(names.map(String.init)).intersection(manifest.targets.map(\.name))
        #expect(reexported.contains("SheenCore"))
        #expect(reexported.subtracting(manifest.products.flatMap(\.targets)) == [])
    }

    /// SwiftPM refuses a package that lacks the folder of any target.
    @Test func anInstallationHasEveryTarget() throws {
        let prefix = try TemporaryFolder()
        try Tool(["/usr/bin/env", "-C", Checkout.root.path, "Scripts/install", prefix.path, "/bin/true"])
            .run(orFail: "the script fails")
        for target in try Self.manifest.get().targets {
            let usual = ["test": "Tests", "plugin": "Plugins"][target.type] ?? "Sources"
            let folder = target.path ?? "\(usual)/\(target.name)"
            #expect("\(prefix.path)/share/sheen/\(folder)".isFolder, "\(folder) is not installed")
        }
        _ = consume prefix
    }
}
