import MetalCompiler
import Testing

/// The GLSL should be what one would write by hand: safe, but with no work that can be shown to be needless.
struct OutputTests {
    @Test(arguments: [
        ("return sin(p.x);", true), ("return fract(sin(p.x) * 43758.5);", false),
        ("for (int i = 0; i < 4; i++) p.x += cos(p.y); return p.x;", false),
    ])
    func onlyHashesAndLoopsKeepTheDriversSine(body: String, isQuick: Bool) throws {
        let library = CompiledLibrary("using namespace metal; [[stitchable]] half4 f(float2 p) { \(body) }")
        var options = TranslationOptions()
        options.prefersQuickSines = true
        #expect(try library.translate(library.entry("f"), options: options).glsl.contains("sheen_sine") == isQuick)
    }

    @Test func isReadable() throws {
        let shader = try translate(
            """
            constant float weights[3] = {0.25, 0.5, 0.25};
            void add(thread float4 &sum, float4 more) { sum += more; }
            fragment float4 blur(float4 position [[position]], texture2d<float> image, constant float2 &step) {
                float4 sum;
                for (int i = -1; i <= 1; i++) add(sum, image.sample(sampler(), position.xy + step * i) * weights[i + 1]);
                return sum;
            }
            """)
        #expect(
            shader.glsl == """
                #version 300 es
                precision highp float;
                precision highp int;

                layout(std140) uniform sheen_buffer0_block { uvec4 sheen_buffer0[1]; };
                uniform highp sampler2D sheen_texture0;
                layout(location = 0) out vec4 sheen_color0;

                const float weights_[3] = float[3](0.25, 0.5, 0.25);

                void add_(inout vec4 sum_, vec4 more_) {
                    sum_ += more_;
                }

                vec4 blur_(vec4 position_) {
                    vec4 sum_ = vec4(0.0);
                    for (int i_ = -1; i_ <= 1; i_++) {
                        add_(sum_, texture(sheen_texture0, position_.xy + uintBitsToFloat(sheen_buffer0[0u].xy) * float(i_)) * weights_[i_ + 1]);
                    }
                    return sum_;
                }

                void main() {
                    sheen_color0 = blur_(gl_FragCoord);
                }

                """)
    }

    @Test(arguments: [
        ("for (int i = 0; i < n; i++)", true), ("for (int i = n; i >= 0; --i)", true),
        ("for (int i = 0; i < min(n, 64); i++)", false), ("for (int i = 0; i < n && i < 64; i++)", false),
        ("for (int i = 0; i < 64; i++) for (int j = i; j < 64; j++)", false),
        ("for (int i = 0; i < ushort(n); i++) for (int j = 0; j < ushort(n); j++)", true),
        ("for (uint i = 0; i <= 8; i += 2)", false),
        ("for (float x = 0; x < 6.28; x += 0.1)", false), ("for (int i = 64; i > 0; i /= 2)", false),
        ("int i; for (i = 0; i < 9 && out[i] > 0; i = i + 1)", false), ("for (size_t i = 0; i < uint(n); i++)", true),
        ("for (int i = 0; i <= n; i++)", true), ("for (uint i = 8; i >= 0; i--)", true),
        ("for (uchar i = 0; i < 256; i++)", true),
        ("for (float x = 0; x < n; x++)", true), ("for (int i = 0; i < 9; i += n)", true),
        ("for (int i = 0; i < 9; i--)", true),
        ("for (int i = 0; i < 9; i++) if (n) i = 0; else", true), ("while (n)", true), ("for (;;)", true),
        ("for (int i = 0; i < 100000; i++) for (int j = 0; j < 100000; j++)", true),
    ])
    func guardsOnlyLoopsThatMayNotEnd(head: String, isGuarded: Bool) throws {
        #expect(try translate(kernel(head + " out[0] += 1;")).glsl.contains("loop_budget") == isGuarded)
    }

    @Test(arguments: [
        ("kernel void", "for (int i = 0; i < n; i++)", 1 << 28), ("kernel void", "while (n)", 1 << 20),
        ("fragment void", "for (int i = 0; i < n; i++)", 1 << 20),
    ])
    func onlyAKernelMayCountFar(stage: String, head: String, budget: Int) throws {
        let glsl = try translate("\(stage) f(device float *out, constant int &n) { \(head) *out += 1; }").glsl
        #expect(glsl.contains("int loop_budget_ = \(budget);"))
    }

    @Test(arguments: [
        ("for (int i = 0; i < 4; i++) out[0] += list[i];", false), ("out[0] = list[n & 3];", false),
        ("out[0] = list[uint(n) % 4];", false), ("for (int i = 3; i >= 0; i--) out[0] += list[3 - i];", false),
        ("for (int i = 0; i <= 4; i++) out[0] += list[i];", true), ("out[0] = list[n % 4];", true),
        ("int i = 0; for (; i < 4; i++) {} out[0] = list[i];", true),
        ("int i = 0; if (n) i = -9; for (; i < 4; i++) out[0] += list[i];", true),
    ])
    func clampsOnlyIndicesThatMayStray(statement: String, isClamped: Bool) throws {
        let glsl = try translate(kernel("float list[4] = {1, 2, 3, 4};" + statement)).glsl
        #expect(["list_[clamp(", "list_[min(", "list_[max("].contains(where: glsl.contains) == isClamped)
    }

    @Test(arguments: [
        ("max(*out, 0.0), 32", true), ("saturate(*out), 33", true), ("sqrt(*out), -3", true), ("*out, 32", false),
        ("max(*out, -1.0), 32", false), ("clamp(*out, 0.0, -1.0), 32", false), ("sqrt(*out), 0", false),
    ])
    func mindsTheSignOfAPowerOnlyIfItMayHaveOne(operands: String, isPlain: Bool) throws {
        let glsl = try translate(kernel("*out = pow(\(operands));")).glsl
        #expect(["sheen_pow", "pow(abs("].contains(where: glsl.contains) != isPlain)
    }

    @Test func choosesStructsWithoutTheConditionalOperator() throws {
        let glsl = try translate(
            "struct S { float x; }; S make(float x) { return {x}; }" + kernel("out[0] = (n ? make(1) : make(2)).x;")
        ).glsl
        #expect(!glsl.contains("?"))
    }

    @Test func leavesOutWhatIsNotReached() throws {
        let shader = try translate(
            "float spare() { return 1; } kernel void f(texture2d<float> t, device float *out) { if (false) *out = spare() + t.get_width(); }"
        )
        #expect(!shader.glsl.contains("spare"))
        #expect(shader.textures.isEmpty && shader.buffers.isEmpty)
    }

    @Test func readsALargeBufferFromATextureOnES30() throws {
        var options = TranslationOptions()
        options.buffers[0] = .texture
        let shader = try translate(
            "vertex float4 f(device float4 *all, uint i [[vertex_id]]) { return all[i]; }", options: options)
        #expect(shader.version == .es300)
        #expect(shader.buffers.map(\.storage) == [.texture])
        #expect(shader.systemValues.map(\.meaning).contains(.bufferLength(index: 0)))
    }

    @Test(arguments: [
        ("float4 p [[position]]", "fwidth(p)", "'fwidth'"), ("bool front [[front_facing]]", "front", "'front'"),
        ("device float *out", "(*out = 1)", "writing to a buffer"),
    ])
    func aSubroutineRefusesWhatNeedsARasteriser(parameter: String, result: String, subject: String) throws {
        var options = TranslationOptions()
        options.isSubroutine = true
        let error = #expect(throws: CompileError.self) {
            try translate("fragment float4 f(\(parameter)) { return \(result); }", options: options)
        }
        #expect(error?.diagnostics.map(\.message) == ["Sheen does not support \(subject) outside a rasteriser"])
    }

    @Test(arguments: [
        ("return part(p.x) * dot(p, part(p.y));", false), ("float f; put(f, p.x); return mix(1, f, f);", false),
        ("return part(p.x) < 1;", true), ("float f; put(f, p.x); return int(f * 4);", true),
        ("float2 f = 0; for (int i = 0; i < 2; i++) { p.y = floor(f.y); f.y = part(p.x); } return p.y;", true),
        ("return 1 / (1 - part(p.x));", true), ("return length(float2(part(p.x), 1)) < p.y;", false),
    ])
    func anEffectGuardsFractOnlyWhereThatCanShow(body: String, isGuarded: Bool) throws {
        let source = """
            using namespace metal;
            float part(float x) { return fract(x); }
            void put(thread float &out, float x) { out = part(x); }
            [[stitchable]] half4 f(float2 p) { \(body) }
            """
        #expect(try translate(source).glsl.contains("return sheen_fract(x_);") == isGuarded)
    }
}
