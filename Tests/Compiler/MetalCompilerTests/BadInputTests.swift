import Foundation
import MetalCompiler
import ShaderSources
import SheenSupport
import Testing

struct BadInputTests {
    private static let sample: String = "#define HALF(x) \\\n  (x / 2)\n// café\n" + kernel("\nout[0] = HALF(n);\n")

    private static func library(_ bytes: Data?) throws -> CompiledLibrary {
        let folder = try TemporaryFolder()
        let path = try folder.write("", to: "my shadérs/a.metal")
        try AtomicFile.write(#require(bytes), to: path)
        return CompiledLibrary(ShaderSourceSet(units: [path]))
    }

    private static func glsl(_ bytes: Data?) throws -> String {
        let library = try library(bytes)
        return try library.translate(library.entry("run")).glsl
    }

    @Test func byteOrderMarksAndLineEndingsMakeNoDifference() throws {
        let text = Self.sample
        var variants = [.utf8, .utf16LittleEndian, .utf16BigEndian].map { ("\u{FEFF}" + text).data(using: $0) }
        for (old, new) in [("\n", "\r\n"), ("\n", "\r"), ("= ", "=\u{A0}")] {
            variants.append(Data(text.replacingOccurrences(of: old, with: new).utf8))
        }
        let expected = try Self.glsl(Data(text.utf8))
        for variant in variants { #expect(try Self.glsl(variant) == expected) }
    }

    @Test(arguments: [
        (String.Encoding.isoLatin1, "line 3 is not UTF-8"), (.utf16LittleEndian, "save the file as UTF-8"),
    ])
    func anyOtherEncodingIsNamed(encoding: String.Encoding, cause: String) throws {
        let messages = try Self.library(Self.sample.data(using: encoding)).diagnostics.map(\.message)
        #expect(messages.count == 1 && messages.first?.contains(cause) == true)
    }

    @Test func aHeaderOrHelperThatCannotBeReadIsNamed() throws {
        let folder = try TemporaryFolder()
        let helper = folder.path + "/b.metal"
        try AtomicFile.write([0x2F, 0x2F, 0xE9] as [UInt8], to: helper)
        for source in ["#include \"b.metal\"", "int f();\n" + kernel("out[0] = f();")] {
            let library = CompiledLibrary(try ShaderSourceSet(fileOrFolder: folder.write(source, to: "a.metal")))
            #expect(library.diagnostics.contains { $0.message.hasPrefix("cannot read '\(helper)': line 1") })
        }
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
