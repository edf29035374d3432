import SheenImages
import SheenSupport
import Testing

struct RenderTests {
    @Test func passesEveryKindOfInput() throws {
        let shader = """
            #include "level.h"
            struct Uniforms { bool isOn; float3 tint; };
            float half_of(float);
            constant float share [[function_constant(2)]];
            fragment float4 mixed(constant Uniforms &u [[buffer(0)]], constant uchar4 &raw [[buffer(1)]],
                                  texture2d<float> first [[texture(0)]], texture2d<float> second [[texture(1)]]) {
                return float4(u.isOn ? half_of(u.tint.z) : 0, raw.y / 255.0, first.read(uint2(0)).b + second.read(uint2(0)).b, LEVEL * GAIN * share);
            }
            """
        let workspace = try Workspace([
            "a.metal": shader, "b.metal": "float half_of(float x) { return x / 2; }", "h/level.h": "#define LEVEL 0.4",
        ])
        try AtomicFile.write([0, 77, 0, 0] as [UInt8], to: workspace.path("raw"))
        try Bitmap(width: 3, height: 2, fill: SIMD4(0, 0, 10, 255)).writePNG(to: workspace.path("in.png"))
        let run = try workspace.sheen(
            "render a.metal -I h -D GAIN=4 --set share=0.5 --set isOn=true --set u.tint=0,0,0.8 --buffer 1=raw --input in.png "
                + "--texture second=in.png -o out.png")
        #expect(run.errors == "")
        #expect(try workspace.picture("out.png") == Bitmap(width: 3, height: 2, fill: SIMD4(102, 77, 20, 204)))
    }

    @Test func needsNothingButTheFile() throws {
        let workspace = try Workspace(["a.metal": "[[stitchable]] half4 same(float2 p, half4 color) { return color; }"])
        try workspace.sheen("render a.metal -o out.png")
        let picture = try workspace.picture("out.png")
        #expect(picture.size.description == "640x400")
        #expect(picture[0, 0].w == 0 && picture[320, 200].w == 255 && picture[320, 200] != picture[320, 50])
    }

    @Test func filtersWithMoreThanEightBits() throws {
        let shader = """
            fragment float4 f(texture2d<float> t, sampler s) { return float4(t.sample(s, float2(0.35, 0.5)).rgb * 255, 1); }
            """
        let workspace = try Workspace(["a.metal": shader])
        workspace.environment["GALLIVM_PERF"] = nil
        try Bitmap(width: 2, height: 1, alpha: .straight, bytes: [0, 0, 0, 255, 1, 0, 0, 255])
            .writePNG(to: workspace.path("in.png"))
        try workspace.sheen("render a.metal --input in.png -o out.png")
        // A fifth of the way from one texel's centre to the other's.
        #expect(try (50...52).contains(workspace.picture("out.png")[0, 0].x))
    }

    @Test(arguments: [("shade", 51), ("b::shade", 102), ("overloaded", 153)] as [(String, UInt8)])
    func takesTheFirstEntryPointOfAName(name: String, red: UInt8) throws {
        let shaders = """
            namespace a { fragment float4 shade() { return float4(0.2, 0, 0, 1); } }
            namespace b { fragment float4 shade() { return float4(0.4, 0, 0, 1); } }
            [[stitchable]] half4 overloaded(float2 p) { return half4(0.6, 0, 0, 1); }
            [[stitchable]] half4 overloaded(float2 p, float time) { return half4(0.8, 0, 0, 1); }
            """
        let workspace = try Workspace(["a.metal": shaders])
        let run = try workspace.sheen("render a.metal --entry \(name) --size 1x1 -o out.png")
        #expect(run.errors.contains("using 'a::shade'") == (name == "shade"))
        #expect(try workspace.picture("out.png").bytes == [red, 0, 0, 255])
    }

    @Test func explainsBadInputAndKeepsTheOldFile() throws {
        let shaders = """
            [[stitchable]] half4 tint(float2 p, half4 color, float2 shift) { return color; }
            [[stitchable]] half4 broken(float2 p) { return missing; }
            kernel void sums(device float *x [[buffer(0)]]) { x[0] = 1; }
            """
        let workspace = try Workspace(["a.metal": shaders, "empty.metal": "", "out.png": "old", "bad.png": "text"])
        let cases: [(line: String, status: Int32, message: String)] = [
            ("none.metal", 1, "cannot read 'none.metal': no such file"),
            ("empty.metal", 1, "has no [[stitchable]]"),
            ("a.metal", 2, "--entry: tint, broken, sums"),
            ("a.metal --entry tnit", 1, "did you mean 'tint'?"),
            ("a.metal --entry broken", 1, "a.metal:4:48: error:"),
            ("a.metal --entry sums", 1, "writes no texture2d"),
            ("a.metal --entry tint --set shfit=1", 1, "did you mean 'shift'?"),
            ("a.metal --entry tint --set shift=1,2,3", 1, "takes 2 numbers, not 3"),
            ("a.metal --entry tint --input bad.png", 1, "cannot decode 'bad.png'"),
            ("a.metal --entry tint --buffer 7=bad.png", 1, "there is no buffer '7'"),
            ("a.metal --entry tint --size 9000000000x9000000000", 1, "beyond the limits"),
        ]
        for (line, status, message) in cases {
            let run = try workspace.sheen("render \(line) -o out.png")
            #expect(run.status == status && run.errors.contains(message), "\(line): \(run.errors)")
        }
        #expect(try workspace.text("out.png") == "old")
        #expect(try workspace.files() == ["a.metal", "bad.png", "empty.metal", "out.png"])
    }
}
