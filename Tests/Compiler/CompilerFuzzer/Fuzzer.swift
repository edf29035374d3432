import MetalCompiler
import ShaderSources

/// libFuzzer's entry point: compiles the bytes as a shader, and translates whatever entry points it has.
@_cdecl("LLVMFuzzerTestOneInput")
public func compile(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    var sources = ShaderSourceSet(units: ["input.metal"])
    sources.embeddedFiles["input.metal"] = Array(UnsafeBufferPointer(start: bytes, count: count))
    let library = CompiledLibrary(sources)
    for entry in library.entryPoints { _ = try? library.translate(entry) }
    return 0
}
