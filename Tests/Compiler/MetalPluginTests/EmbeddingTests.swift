import Foundation
import ShaderSources
import Testing

struct EmbeddingTests {
    @Test func embedsTheTargetsShaders() throws {
        let sources = try ShaderLibraryID.module(name: "MetalPluginTests").sourceSet()
        let path = try #require(sources.units.first)
        #expect(path.hasSuffix("/Shaders/Embedded.metal"))
        #expect(sources.embeddedFiles[path] == Array(try Data(contentsOf: URL(fileURLWithPath: path))))
        #expect(sources.embeddedFiles.keys.contains { $0.hasSuffix("/Headers/EmbeddedTint.h") })
        #expect(try ShaderLibraryID.default.sourceSet().units.contains(path))
        #expect(try ShaderLibraryID.bundle(path: Bundle.module.bundlePath).sourceSet() == sources)
    }
}
