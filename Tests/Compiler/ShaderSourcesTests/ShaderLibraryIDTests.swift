import Foundation
import SheenSupport
import Testing

@_spi(MetalPlugin) @testable import ShaderSources

struct ShaderLibraryIDTests {
    private let modules: [EmbeddedShaders] = [("App", .executable), ("Kit", .library), ("Paint", .framework)].map {
        (name: String, owner: EmbeddedShaders.Owner) in
        EmbeddedShaders(
            module: name, bundleName: "P_\(name)", owner: owner, units: ["/\(name).metal"], includeDirectories: [],
            files: ["/\(name).metal": "aGk="])
    }

    private func units(_ id: ShaderLibraryID) throws -> [String] {
        try id.sourceSet(embedded: modules, programFolder: "/program").units
    }

    @Test func findsEmbeddedModules() throws {
        #expect(try units(.default) == ["/App.metal", "/Kit.metal"])
        #expect(try units(.bundle(path: "/program")) == ["/App.metal", "/Kit.metal"])
        #expect(try units(.module(name: "Paint")) == ["/Paint.metal"])
        #expect(try units(.bundle(path: EmbeddedShaders.bundle(named: "P_Kit").bundlePath)) == ["/Kit.metal"])
        #expect(modules[0].sources.embeddedFiles == ["/App.metal": Array("hi".utf8)])
    }

    @Test func fallsBackOnResources() throws {
        let folder = try TemporaryFolder()
        let shader = try folder.write("", to: "P_A.resources/deep/a.metal")
        try folder.write("", to: "P_A.resources/headers/a.h")
        try folder.write("", to: "unrelated/b.metal")
        let sources = try ShaderLibraryID.default.sourceSet(embedded: [], programFolder: folder.path)
        #expect(sources.units == [shader])
        #expect(sources.includeDirectories == [folder.path + "/P_A.resources/headers"])
        #expect(try units(.bundle(path: folder.path + "/P_A.resources")) == [shader])
    }

    @Test func offersAFileItsSiblings() throws {
        let folder = try TemporaryFolder()
        let (first, second) = (try folder.write("", to: "a.metal"), try folder.write("", to: "b.metal"))
        #expect(try ShaderLibraryID.file(path: first).sourceSet().helperUnits == [second])
        #expect(try units(.file(path: folder.path)) == [first, second])
    }

    @Test func advisesThePluginOnlyInAPackage() throws {
        let folder = try TemporaryFolder()
        let path = folder.path
        try folder.write("{}", to: "sheen-app.json")
        let message = "cannot find the shader function 'glow': the program has no .metal files"
        #expect(throws: SheenError(message + "; add the file to the app's target")) {
            try ShaderLibraryID.loading(for: "glow") {
                try ShaderLibraryID.default.sourceSet(embedded: [], programFolder: path)
            }
        }
    }

    @Test func saysWhatIsMissing() {
        let error = #expect(throws: SheenError.self) { try units(.module(name: "Other")) }
        #expect(error?.description.contains("MetalPlugin") == true)
        #expect(throws: SheenError("cannot read '/no/a.metal': no such file or directory")) {
            try units(.file(path: "/no/a.metal"))
        }
    }
}
