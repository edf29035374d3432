import ShaderSources
import Testing

@testable import MetalCompiler

struct ReflectionTests {
    @Test func tellsStitchableFunctionsApart() throws {
        let library = CompiledLibrary(
            """
            #include <SwiftUI/SwiftUI_Metal.h>
            [[stitchable]] half4 tint(float2 p, half4 c) { return c; }
            [[stitchable]] float2 bend(float2 p) { return p; }
            [[stitchable]] half4 blur(float2 p, SwiftUI::Layer layer) { return layer.sample(p) * layer.tex.get_width(); }
            namespace fx { [[stitchable]] half4 paint(float2 p, float t) { return t; } }
            """)
        #expect(library.entryPoints.map(\.name) == ["tint", "bend", "blur", "fx::paint"])
        #expect(library.entryPoints.map(\.stage) == [.color, .distortion, .layer, .fill].map { .stitchable($0) })
        #expect(library.failures.isEmpty)
        let fill = library.asFill(try library.entry("tint"))
        #expect(fill.parameters.last?.role == .value(.vector(.half, count: 4, isPacked: false), offset: 0))
        #expect(try library.translate(fill).textures.isEmpty)
    }

    @Test(arguments: [
        ("return half4(c.rgb, 1);", true), ("return half4(float4(p, 0, 1.0));", true), ("return white();", true),
        ("if (p.x > 1) return 1; return p.y > 1 ? white() : half4(0, 0, 0, 1);", true), ("return c;", false),
        ("return half4(1, 1, 1, 0.5);", false), ("return white() * c.a;", false),
        ("for (int i = 0; i < 2; i++) { if (p.x > i) return 0; } return 1;", false),
    ])
    func knowsWhichFunctionsAreOpaque(body: String, isOpaque: Bool) throws {
        let source = "half4 white() { return 1; } [[stitchable]] half4 f(float2 p, half4 c) { \(body) }"
        #expect(try CompiledLibrary(source).entry("f").isOpaque == isOpaque)
    }

    @Test func laysOutStitchableArguments() throws {
        let entry = try CompiledLibrary(
            """
            [[stitchable]] half4 f(float2 p, float a, float2 b, device const float *list, int count, texture2d<half> image,
                // How strong it is.
                float strength = 2 * 1.5) { return 0; }
            """
        ).entry("f")
        let image = TextureType(shape: .plane, component: .half, access: .sample, isDepth: false)
        let roles: [Parameter.Role] = [
            .builtin("position"), .value(.scalar(.float), offset: 0),
            .value(.vector(.float, count: 2, isPacked: false), offset: 8),
            .array(element: .scalar(.float), bufferIndex: 2, countOffset: 16),
            .texture(index: 1, type: image, count: 1),
            .value(.scalar(.float), offset: 20),
        ]
        #expect(entry.parameters.map(\.role) == roles)
        #expect(entry.parameters.last?.hints.defaultValue == [3])
        #expect(entry.parameters.last?.hints.comment == "How strong it is.")
    }

    @Test func laysOutStructsAsMetalDoes() throws {
        let entry = try CompiledLibrary(
            """
            struct S { bool a; half b; packed_float3 c; float3 d; half3 e; float3x3 f; alignas(32) char g; };
            kernel void f(constant S &s) {}
            """
        ).entry("f")
        guard case .buffer(_, .structure(let layout), false, false) = entry.parameters[0].role else {
            Issue.record("expected a struct in a buffer")
            return
        }
        #expect(layout.members.map(\.offset) == [0, 2, 4, 16, 32, 48, 96])
        #expect(layout.size == 128)
    }

    @Test func givesUnnumberedArgumentsTheFirstFreeIndex() throws {
        let shader = try translate(
            "kernel void f(device int *a, device int *b [[buffer(0)]], device int *unused, device int *c) { *a = *b + *c; }"
        )
        #expect(Set(shader.buffers.map(\.index)) == [0, 1, 3])
        #expect(shader.buffers.filter { $0.storage == .storageBuffer }.map(\.index) == [1])
    }

    @Test func instantiatesTemplatesAsEntryPoints() {
        let library = CompiledLibrary(
            """
            template <typename T> kernel void clear(device T *out) { *out = 0; }
            template [[host_name("clear_float")]] kernel void clear(device float *);
            template [[host_name("clear_half")]] kernel decltype(clear<half>) clear<half>;
            """)
        #expect(library.entryPoints.map(\.name) == ["clear_float", "clear_half"])
        #expect(library.allDiagnostics.isEmpty)
    }

    @Test(arguments: [false, true])
    func linksConstantsThatAnotherFileDefines(isHelper: Bool) throws {
        let header =
            "struct Table { static constant float scale; static constant int steps[2]; }; extern constant float bias;"
        let use = kernel("out[0] = Table::scale * Table::steps[n] + bias;")
        var sources = ShaderSourceSet(text: header + use, path: "a.metal")
        if isHelper { sources.helperUnits = ["b.metal", "c.metal"] } else { sources.units += ["b.metal", "c.metal"] }
        let members = "constant float Table::scale = 12.5; constant int Table::steps[2] = {371, 372};"
        sources.embeddedFiles["b.metal"] = Array((header + members).utf8)
        sources.embeddedFiles["c.metal"] = Array("extern constant float bias = 0.375;".utf8)
        let library = CompiledLibrary(sources)
        let glsl = try library.translate(#require(library.entryPoints.first), options: TranslationOptions()).glsl
        #expect(["12.5", "372", "0.375"].allSatisfy(glsl.contains))
    }

    @Test func readsHelperUnitsOnlyForMissingFunctions() {
        var sources = ShaderSourceSet(text: "float helper(int);" + kernel("out[0] = helper(n);"), path: "a.metal")
        sources.helperUnits = ["b.metal"]
        sources.embeddedFiles["b.metal"] = Array(
            "float helper(int n) { return n; } kernel void other() { wrong; }".utf8)
        let library = CompiledLibrary(sources)
        #expect(library.entryPoints.map(\.name) == ["run"])
        #expect(library.allDiagnostics.isEmpty)
    }

    @Test(arguments: [
        ("float helper(int n)\n{ return n; }", false), ("#define F helper\nfloat F(int) { return 1; }", true),
    ])
    func readsAHelpersCallersOnlyAsALastResort(definition: String, readsCaller: Bool) {
        var sources = ShaderSourceSet(text: "float helper(int);" + kernel("out[0] = helper(n);"), path: "a.metal")
        sources.helperUnits = ["caller.metal", "b.metal"]
        let caller = "#include \"caller.h\"\nfloat helper(int); void f() { if (helper(1)) {} }"
        for (path, text) in ["caller.metal": caller, "caller.h": "", "b.metal": definition] {
            sources.embeddedFiles[path] = Array(text.utf8)
        }
        let library = CompiledLibrary(sources)
        #expect(library.allDiagnostics.isEmpty)
        #expect(library.dependencies.contains("caller.h") == readsCaller)
    }

    @Test func findsHeadersOnTheSearchPath() {
        var sources = ShaderSourceSet(
            text: "#import <Kit/Types.h>\n#import \"types.h\"\nconstant int x = SIZE + size;", path: "src/a.metal")
        (sources.includeDirectories, sources.macros) = (["include"], ["SIZE": "2"])
        sources.embeddedFiles["include/Types.h"] = Array("constant int size = 1;".utf8)
        let library = CompiledLibrary(sources)
        #expect(library.diagnostics.isEmpty)
        #expect(library.dependencies == ["src/a.metal", "include/Types.h"])
    }
}
