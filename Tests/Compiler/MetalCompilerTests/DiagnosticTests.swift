import MetalCompiler
import Testing

struct DiagnosticTests {
    private func report(_ source: String, files: [String: String] = [:]) -> String {
        CompiledLibrary(source, files: files).allDiagnostics.map(\.description).joined(separator: "\n")
    }

    @Test func reportsSeveralErrorsAndNoEchoes() {
        let source = """
            float shade(float brightness) {
                float half_ = brightnes / 2
                Colour tint = 1;
                vec3 v;
                return tint.x + half_;
            }
            float other(float2 p) { return p.z; }
            """
        #expect(
            report(source) == """
                a.metal:2:19: error: use of undeclared identifier 'brightnes'; did you mean 'brightness'?
                    float half_ = brightnes / 2
                                  ^
                a.metal:2:32: error: expected ';' at end of declaration
                    float half_ = brightnes / 2
                                               ^
                a.metal:3:5: error: unknown type name 'Colour'
                    Colour tint = 1;
                    ^
                a.metal:4:5: error: unknown type name 'vec3'; did you mean 'float3'?
                    vec3 v;
                    ^
                a.metal:7:34: error: 'z' exceeds the components of 'float2'
                float other(float2 p) { return p.z; }
                                                 ^
                """)
    }

    @Test func listsTheCandidatesOfAFailedCall() {
        let source = """
            float f(float2 p);
            float f(int a, int b);
            float g() { return f(float3(0)); }
            """
        #expect(
            report(source) == """
                a.metal:3:20: error: no matching function for call to 'f(float3)'
                float g() { return f(float3(0)); }
                                   ^
                a.metal:1:7: note: candidate is not viable: cannot convert 'float3' to 'float2' for argument 1
                float f(float2 p);
                      ^
                a.metal:2:7: note: candidate is not viable: requires 2 arguments, but 1 was provided
                float f(int a, int b);
                      ^
                """)
    }

    @Test func locatesThroughMacrosAndIncludes() {
        let header = "#define TWICE(x) (x + missing)\nfloat f() { return TWICE(1); }"
        #expect(
            report("\n#include \"b.h\"", files: ["b.h": header]) == """
                b.h:2:20: error: use of undeclared identifier 'missing'
                float f() { return TWICE(1); }
                                   ^
                b.h:1:23: note: expanded from macro 'TWICE'
                #define TWICE(x) (x + missing)
                                      ^
                a.metal:2:10: note: in file included from here
                #include "b.h"
                         ^
                """)
    }

    @Test func namesTheInstantiationThatFailed() {
        #expect(
            report("template <class T> T f(T x) { return x.y; }\nfloat g() { return f(1.0); }") == """
                a.metal:1:40: error: the type 'float' has no member 'y'
                template <class T> T f(T x) { return x.y; }
                                                       ^
                a.metal:2:20: note: in instantiation of 'f<float>' requested here
                float g() { return f(1.0); }
                                   ^
                """)
    }

    @Test(arguments: [
        ("float speed; out[0] = sped;", "use of undeclared identifier 'sped'; did you mean 'speed'?"),
        ("out[0] = smothstep(0, 1, 2);", "use of undeclared identifier 'smothstep'; did you mean 'smoothstep'?"),
        ("struct S { int count; } s; s.cuont = 1;", "no member named 'cuont' in 'S'; did you mean 'count'?"),
        ("half4 c = float4(1);", "cannot convert 'float4' to 'half4'; write half4(...)"),
        ("float2(1) * int2(1);", "invalid operands to binary expression ('float2' and 'int2')"),
        ("out[0] % 2;", "invalid operands to binary expression ('float' and 'int')"),
        ("float4(1, 2, 3);", "'float4' needs 4 components, but 3 are given"),
        ("dot(float2(1), float3(1));", "no matching function for call to 'dot(float2, float3)'"),
        ("const int k = n; k = 1;", "cannot assign to the constant 'k'"),
        ("n = 1;", "cannot assign to read-only memory of type 'const constant int'"),
        ("float2 v; v.xx = 1;", "the expression is not assignable"),
        ("if (float2(1) > 0) {}", "a value of type 'bool2' is not a condition; use all() or any()"),
        ("int a; int a;", "redefinition of 'a'"),
        ("int list[n];", "the size of an array is not a constant expression"),
        ("int list[1] = {1, 2};", "excess elements in the initializer of 'int[1]'"),
        ("switch (n) { case 1: case 1: break; }", "duplicate case value"),
        ("break;", "'break' is not in a loop or switch statement"),
        ("return 1;", "void function 'run' should not return a value"),
        ("double d;", "'double' is not supported in Metal"),
        ("out[0] = 1.0.0;", "invalid number '1.0.0'"),
        ("out[0] = @;", "unexpected character in the source"),
        ("int k = n; [] { return k; };", "the variable 'k' of the enclosing function is not captured"),
        ("static_assert(sizeof(half) == 4, \"too small\");", "static_assert failed: too small"),
        ("discard_fragment();", "'discard_fragment' is only available in fragment functions"),
    ])
    func explainsAStatement(statement: String, message: String) {
        #expect(CompiledLibrary(kernel(statement)).allDiagnostics.map(\.message) == [message])
    }

    @Test(arguments: [
        ("#include \"gone.h\"\nGone g;", "'gone.h' file not found"),
        ("#error no such mode", "no such mode"),
        ("float f() {}", "non-void function 'f' does not return a value"),
        ("#pragma pack(push, 3)", "'#pragma pack' takes 1, 2, 4, 8 or 16"),
        ("struct S { int a = b + 1; int c; }; constant S s = {};", "use of undeclared identifier 'b'"),
        (
            "struct S { static constant int k; };" + kernel("*out = S::k;"),
            "'S::k' is declared, but no file of the library defines it"
        ),
        ("#if 1", "unterminated conditional directive"),
        ("#endif", "#endif without #if"),
        ("kernel void f(device int *p [[buffer(31)]]) {}", "the argument of 'buffer' must be from 0 up to 30"),
        ("#define F(a, b) a\nF(1)", "too few arguments provided to macro 'F'"),
        ("struct S { int x; }\nconstant S s = {1};", "expected ';' after the definition"),
        ("/* open", "unterminated /* comment"),
        ("float x = 1;", "a program scope or static variable must reside in the constant address space"),
        ("void f(int, float); void f(float, int); void g() { f(1, 1); }", "call to 'f' is ambiguous"),
        ("int f(); " + kernel("f();"), "'f' is declared, but no file of the library defines it"),
        (
            "int g(); int f() { return g(); } int g() { return f(); }" + kernel("f();"),
            "recursion is not allowed in a shader: f -> g -> f"
        ),
        (
            "thread int &f() { int x; return x; }" + kernel("f();"),
            "the function returns a pointer or reference to one of its own variables"
        ),
        (
            "kernel void f(uint i [[thread_postion_in_grid]]) {}",
            "the attribute 'thread_postion_in_grid' is not valid here; did you mean 'thread_position_in_grid'?"
        ),
        (
            "kernel void f(texture2d<float> t) { t.write(0, uint2(0)); }",
            "'write' is not available on 'texture2d<float, access::sample>'"
        ),
        (
            "struct V { float4 p; }; vertex V f() { return {}; }",
            "the result of a vertex function needs a [[position]] member"
        ),
    ])
    func explainsAFile(source: String, message: String) {
        #expect(CompiledLibrary(source).allDiagnostics.map(\.message) == [message])
    }

    @Test func anErrorStopsOnlyTheEntryPointsThatNeedIt() {
        let library = CompiledLibrary(
            """
            struct Broken { Missing field; };
            float faulty() { return nothing; }
            kernel void usesStruct() { Broken b; }
            kernel void usesFunction() { faulty(); }
            kernel void cannotBeParsed(device float *out { }
            kernel void sound(device float *out) { out[0] = 1; }
            """)
        #expect(library.entryPoints.count == 4)
        #expect(library.diagnostics.count == 3)
        #expect(
            library.failures.mapValues { $0.map(\.position.line) } == [
                "usesStruct": [1], "usesFunction": [2], "cannotBeParsed": [5],
            ])
    }

    @Test(arguments: [
        ("kernel void f(device float *x) { simdgroup_float8x8 m; }", "SIMD-group matrices ('simdgroup_float8x8')", 34),
        (
            "using namespace raytracing; kernel void f() { intersector<triangle_data> i; }",
            "ray tracing ('intersector')", 47
        ),
        (
            "#include <SceneKit/scn_metal>\nkernel void f(constant SCNSceneBuffer &b) {}",
            "SceneKit shaders ('SceneKit/scn_metal')", 10
        ),
        ("struct S { struct { int a; }; }; kernel void f(device S &s) { s.a = 1; }", "anonymous structs", 19),
        (
            "struct __attribute__((packed)) S { char c; int i; }; kernel void f(device S &s) { s.i = 1; }",
            "packed structs with unaligned members", 48
        ),
        (
            "struct D { half a; }; struct S { D d [[imageblock_data]]; }; fragment S f() { return {}; }",
            "tile shading ('imageblock_data')", 40
        ),
        ("[[mesh]] void f() {}", "mesh shaders ('mesh')", 3),
        ("[[patch(quad, 4)]] vertex float4 f() { return 0; }", "tessellation ('patch')", 3),
    ])
    func refusesByName(source: String, feature: String, column: Int) {
        let library = CompiledLibrary(source + kernel("out[0] = 1;"))
        #expect(library.diagnostics.isEmpty)
        let failures = library.failures.mapValues { $0.map { "\($0.position.column): \($0.message)" } }
        #expect(failures == ["f": ["\(column): Sheen does not support " + feature]])
    }
}
