import Foundation
import MetalCompiler
import ShaderSources
import Testing

struct BadInputTests {
    private static let sample: String = "#define HALF(x) \\\n  (x / 2)\n// café\n" + kernel("\nout[0] = HALF(n);\n")

    private static func glsl(_ bytes: [UInt8]) throws -> String {
        var sources = ShaderSourceSet(units: ["my shadérs/a.metal"])
        sources.embeddedFiles["my shadérs/a.metal"] = bytes
        let library = CompiledLibrary(sources)
        return try library.translate(library.entry("run")).glsl
    }

    @Test func encodingsAndLineEndingsMakeNoDifference() throws {
        let text = Self.sample
        let little: [UInt8] = text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        let big: [UInt8] = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
        var variants: [[UInt8]] = [
            [0xEF, 0xBB, 0xBF] + text.utf8, [0xFF, 0xFE] + little, [0xFE, 0xFF] + big, little, big,
        ]
        variants.append(text.unicodeScalars.map { UInt8($0.value) })
        for (old, new) in [("\n", "\r\n"), ("\n", "\r"), ("= ", "=\u{A0}")] {
            variants.append(Array(text.replacingOccurrences(of: old, with: new).utf8))
        }
        let expected = try Self.glsl(Array(text.utf8))
        for variant in variants { #expect(try Self.glsl(variant) == expected) }
    }

    private static func repeated(_ text: String, _ count: Int = 5000) -> String {
        String(repeating: text, count: count)
    }

    private static func chain(_ first: String, _ count: Int, _ next: (Int) -> String) -> String {
        first + (1...count).map(next).joined()
    }

    /// Built when they are needed, since some are large.
    private static let excesses: [(message: String, source: @Sendable () -> String)] = [
        ("the size of 'a.metal'", { repeated(" ", Limits.fileBytes + 1) }),
        ("nesting", { kernel("out[0] = " + repeated("(") + "1" + repeated(")") + ";") }),
        ("nesting", { kernel(repeated("{") + repeated("}")) }),
        ("nesting", { kernel("out[0] = n" + repeated("+n") + ";") }),
        ("nesting", { kernel("out[0] = " + repeated("!") + "n;") }),
        ("the nesting of types", { chain("struct S0 {};", 99) { "struct S\($0) { S\($0 - 1) s; };" } }),
        ("the number of tokens", { chain("#define M0 x\n", 40) { "#define M\($0) M\($0 - 1) M\($0 - 1)\n" } + "M40" }),
        ("the depth of template", { "template <int N> int f() { return f<N + 1>(); }" + kernel("f<0>();") }),
        ("the size of the array", { kernel("float list[1000000][1000000];") }),
        ("the size of the variable", { kernel("float list[1000000];") }),
        ("the number of steps", { "constexpr int f() { while (true) {} return 1; }" + kernel("float list[f()];") }),
        (
            "the depth of calls",
            { chain("void f0() {}", 200) { "void f\($0)() { f\($0 - 1)(); }" } + kernel("f200();") }
        ),
        (
            "the number of operations",
            { chain("void f0() {}", 60) { "void f\($0)() { f\($0 - 1)(); f\($0 - 1)(); }" } + kernel("f60();") }
        ),
        (
            "nesting is too deep",
            { kernel("out[0] = " + repeated("(decltype(", 40) + "1" + repeated(")(1))", 40) + ";") }
        ),
        ("the number of members", { chain("struct S0 { char c; };", 27) { "struct S\($0) { S\($0 - 1) a, b; };" } }),
        ("#include cycle", { "#include \"a.metal\"" }),
    ]

    @Test(arguments: excesses.indices) func refusesWhatIsPastALimit(index: Int) throws {
        let (message, source) = Self.excesses[index]
        let first = try #require(CompiledLibrary(source()).allDiagnostics.first)
        #expect(first.message.hasPrefix(message))
    }

    @Test func needsLittleOfItsCallersStack() async {
        let source = kernel(
            "out[0] = " + Self.repeated("-(", 300) + "n" + Self.repeated(")", 300) + Self.repeated("+n", 900) + ";")
        let failures: Int = await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: CompiledLibrary(source).allDiagnostics.count) }
            thread.stackSize = 128 << 10
            thread.start()
        }
        #expect(failures == 0)
    }

    @Test(arguments: ["/no/such/file.metal", "/dev/zero", "/"]) func reportsAFileThatCannotBeRead(path: String) {
        let messages = CompiledLibrary(ShaderSourceSet(units: [path])).diagnostics.map(\.description)
        #expect(messages == ["\(path):1:1: error: cannot read the file"])
    }
}
