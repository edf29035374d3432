import Metal
import MetalCompiler
import ShaderRunner
import ShaderSources
import Testing

private let prelude: String = "#include <metal_stdlib>\n#include <SwiftUI/SwiftUI_Metal.h>\nusing namespace metal;\n"

func inputs(of source: String) throws -> ShaderInputs {
    let library = CompiledLibrary(ShaderSourceSet(text: prelude + source))
    return ShaderInputs(try #require(library.entryPoints.first), source: prelude + source)
}

func renderer(for source: String) throws -> ShaderRenderer {
    let library = try requireSystemDefaultDevice().makeLibrary(CompiledLibrary(ShaderSourceSet(text: prelude + source)))
    return try ShaderRenderer(try #require(library.compiled.entryPoints.first), in: library)
}
