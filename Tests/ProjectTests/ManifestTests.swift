import Foundation
import MetalCompiler
import ShaderSources
import SheenSupport
import Testing

@testable import AppBuilder

/// What the build, `make api-check` and `make install` need of `Package.swift`.
struct ManifestTests {
    /// The checker of the API looks at products alone.
    @Test func everyModuleThatIsReexportedIsAProduct() throws {
        let manifest = try Manifest.development.get()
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
        let installed = prefix.path + "/share/sheen"
        let manifest = try Manifest(in: installed)
        #expect(manifest.targets.contains { $0.name == "SwiftUI" })
        for target in manifest.targets {
            #expect("\(installed)/\(target.folder)".isFolder, "\(target.folder) is not installed")
        }
        _ = consume prefix
    }

    @Test func theCommandIsBuiltWithoutSamplesOrASecondCompiler() throws {
        let targets = try Manifest(in: Checkout.root.path, environment: ["SHEEN_PRODUCTS_ONLY=1"]).targets
        #expect(targets.filter { !$0.folder.hasPrefix("Sources/") }.map(\.name) == ["MetalPlugin", "BuiltInShaders"])
        #expect(Set(targets.flatMap(\.plugins)) == ["BuiltInShaders"])
    }

    @Test func everyImportIsDeclared() throws {
        let targets = try Manifest.development.get().targets
        for target in targets {
            let imported = Checkout.imports(in: target.folder).intersection(targets.map(\.name))
            #expect(imported.subtracting(target.dependencyNames) == [], "in \(target.name)")
        }
    }

    /// Their plugin embeds them unchecked.
    @Test func everyBuiltInShaderCompiles() throws {
        let targets = try Manifest.development.get().targets.filter { $0.plugins == ["BuiltInShaders"] }
        let units = targets.map { Checkout.files(in: $0.folder, suffix: ".metal").map(\.path) }
        #expect(units.joined().sorted() == Checkout.files(in: "Sources", suffix: ".metal").map(\.path).sorted())
        for library in units.map({ CompiledLibrary(ShaderSourceSet(units: $0)) }) {
            #expect(library.diagnostics == [])
            for entry in library.entryPoints { _ = try library.translate(entry) }
        }
    }
}
