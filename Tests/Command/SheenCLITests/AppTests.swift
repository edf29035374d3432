import AppInterface
import Foundation
import SheenImages
import SheenSupport
import Testing
import VirtualDisplay

/// These build real apps, against the modules that were built for the tests.
@Suite(.serialized) struct AppTests {
    /// Four bands, each of which gets its colour in another way.
    private static let app: String = """
        import SwiftUI

        @main struct Bands: App {
            var body: some Scene { WindowGroup { BandsView() }.defaultSize(width: 40, height: 50) }
        }

        struct BandsView: View {
            let start = Date()
            let noise = Color(red: .random(in: 0...1), green: .random(in: 0...1), blue: .random(in: 0...1))
            @State var slept = 0.0
            @State var waited = 0.0
            @State var ticks = 0.0

            var body: some View {
                VStack(spacing: 0) {
                    TimelineView(.animation) { _ in
                        Color.white.colorEffect(ShaderLibrary.tone(.float(-start.timeIntervalSinceNow)))
                    }
                    Color(red: slept / 255, green: waited / 255, blue: ticks / 255)
                    HStack(spacing: 0) { Color(.brand); Rectangle().fill(.brand); Color(uiColor: UIColor.brand) }
                    noise
                    Color(red: level / 255, green: Double(size) / 255, blue: 0)
                }
                .task {
                    while (try? await Task.sleep(for: .milliseconds(110))) != nil { slept += 1 }
                }
                .onAppear {
                    DispatchQueue.main.asyncAfter(deadline: .now() + 0.3) { waited += 1 }
                    DispatchQueue.main.asyncAfter(deadline: .now() + 0.7) { waited += 10 }
                    Timer.scheduledTimer(withTimeInterval: 0.07, repeats: true) { _ in ticks += 1 }
                }
            }

            var level: Double {
                Bundle.main.url(forResource: "level", withExtension: "txt")
                    .flatMap { try? String(contentsOf: $0, encoding: .utf8) }.flatMap(Double.init) ?? 0
            }

            var size: Int { Int(Uniforms(scale: 1, model: matrix_identity_float4x4).model[3, 3]) * MemoryLayout<Uniforms>.size }
        }

        #Preview("A Square", traits: .fixedLayout(width: 8, height: 8)) {
            Image(size: CGSize(width: 8, height: 8)) { $0.fill(Path(CGRect(x: 0, y: 0, width: 4, height: 8)), with: .color(.black)) }
        }
        """

    private static let shader: String =
        "[[stitchable]] half4 tone(float2 p, half4 c, float time) { return half4(time * 0.4, 0, 1, 1); }"

    @Test func anAppsFirstScreenBecomesAPage() throws {
        let app = """
            import SwiftUI
            @main struct Page: App {
                var body: some Scene {
                    WindowGroup { Text("1 < 2").background(Color.red.colorEffect(ShaderLibrary.tone(.float(1)))) }
                }
            }
            """
        let workspace = try Workspace.forApps(["Page/App.swift": app, "Page/Tone.metal": Self.shader])
        let run: Workspace.Run = try workspace.sheen("export Page -o page.html")
        try #require(run.status == 0, "\(run.errors)")
        let page: String = try workspace.text("page.html")
        #expect(page.contains("1 &lt; 2") && page.contains("<title>Page</title>") && page.contains("#version 300 es"))
    }

    @Test func snapshotsFollowTheSteppedClockAndRepeat() throws {
        let workspace = try Workspace.forApps([
            "My App/App.swift": Self.app, "My App/Shaders/Tone.metal": Self.shader, "My App/Data/level.txt": "77",
            "My App/App-Bridging-Header.h":
                "#include <simd/simd.h>\ntypedef struct { float scale; matrix_float4x4 model; } Uniforms;",
            "My App/Assets.xcassets/Brand.colorset/Contents.json": """
            {"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
                "components": {"red": "0x12", "green": "0x34", "blue": "0x56", "alpha": "1.000"}}}]}
            """,
        ])
        func snapshot(_ extra: String...) throws -> Workspace.Run {
            try workspace.run([Workspace.sheen, "snapshot", "My App", "-o", "out", "--time", "0.5"] + extra)
        }
        let first: Workspace.Run = try snapshot()
        try #require(first.status == 0, "\(first.errors)")
        #expect(first.output == "out/app.png\nout/A-Square.png\n")
        let square: Bitmap = try workspace.picture("out/A-Square.png")
        #expect(square.size == PixelSize(width: 8, height: 8))
        #expect([square[3, 4].x, square[4, 4].x] == [0, 255])
        let picture: Bitmap = try workspace.picture("out/app.png")
        let bands: [SIMD4<UInt8>] = [5, 15, 25, 45].map { picture[20, $0] }
        // In half a second: 0.2 of 255; four sleeps, one delay and seven ticks. A float and a matrix take 16 + 64 bytes.
        let expected: [SIMD4<UInt8>] = [
            [51, 0, 255, 255], [4, 1, 7, 255], [0x12, 0x34, 0x56, 255], [77, 80, 0, 255],
        ]
        #expect(bands == expected)
        #expect(try snapshot("--check").status == 0)

        try AtomicFile.write(Data("99".utf8), to: workspace.path("My App/Data/level.txt"))
        let changed: Workspace.Run = try snapshot("--check", "--failures", "failed")
        #expect(changed.status == 1)
        #expect(changed.errors.contains("out/app.png: error: 400 pixels changed; see failed/app.diff.png"))
        #expect(try workspace.picture("out/app.png") == picture)

        let headless: Workspace.Run = try workspace.run([Workspace.sheen, "run", "My App"])
        #expect(headless.status == 1)
        #expect(headless.errors.contains("'sheen snapshot' needs no display"))
        #expect(try FileManager.default.subpathsOfDirectory(atPath: workspace.path("My App")).count == 9)
    }

    @Test func previewsAreDrawnInAmericanEnglishAndOneCrashLosesNoOther() throws {
        let previews: String = """
            import SwiftUI
            #Preview("Broken") { Text([String]()[0]) }
            #Preview("Formatted") { Text(1234.5, format: .currency(code: "USD")) }
            #Preview("Bare") { Text(1234.5.formatted(.currency(code: "USD"))) }
            #Preview("Literal") { Text(verbatim: "$1,234.50") }
            """
        let workspace = try Workspace.forApps(["app/Previews.swift": previews])
        (workspace.environment["SWIFT_BACKTRACE"], workspace.environment["LANGUAGE"]) = ("enable=no", nil)
        let run: Workspace.Run = try workspace.sheen("snapshot app -o out --size 120x30")
        #expect(run.status == 1)
        #expect(run.errors.contains("out/Broken.png: error: "))
        #expect(try workspace.picture("out/Formatted.png") == workspace.picture("out/Literal.png"))
        #expect(try workspace.picture("out/Bare.png") == workspace.picture("out/Literal.png"))
    }

    @Test func anAppFromBeforeScenesStartsFromItsDelegates() throws {
        let app: String = """
            import SwiftUI

            @UIApplicationMain class AppDelegate: UIResponder, UIApplicationDelegate {}

            class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                var window: UIWindow?

                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    window = (scene as? UIWindowScene).map { UIWindow(windowScene: $0) }
                    window?.rootViewController = UIHostingController(rootView: Lamp(clock: Clock()))
                    window?.makeKeyAndVisible()
                }
            }

            class Clock: ObservableObject {
                @Published var ticks = 0.0

                init() { Timer.scheduledTimer(timeInterval: 0.3, target: self, selector: #selector(tick), userInfo: nil, repeats: true) }

                @objc func tick() { ticks += 1 }
            }

            struct Lamp: View {
                @ObservedObject var clock: Clock
                #if os(iOS)
                let blue = 1.0
                #elseif os(macOS)
                let blue = 0.0
                #endif

                var body: some View { Color(red: clock.ticks / 255, green: 0, blue: blue) }
            }
            """
        let workspace = try Workspace.forApps(["app/App.swift": app])
        let run: Workspace.Run = try workspace.sheen("snapshot app -o out --size 8x8")
        try #require(run.status == 0, "\(run.errors)")
        #expect(!run.errors.contains("error"))
        #expect(try workspace.picture("out/app.png")[4, 4] == [3, 0, 255, 255])
    }

    @Test(arguments: [
        ("A.swift", "\nlet number: Int = nothing", "/app/A.swift:2:19: "),
        ("A.metal", "float f() { return nothing; }", "/app/A.metal:3:20: "),
    ])
    func errorsNameTheUsersFiles(name: String, text: String, place: String) throws {
        let run: Workspace.Run = try Workspace.forApps(["app/" + name: text, "app/B.swift": ""]).sheen("run app")
        #expect(run.status == 1)
        #expect(run.errors.contains(place))
    }

    @Test(.enabled(if: WindowedProgram.isAvailable)) func savedShadersReloadAndStateStays() async throws {
        let app: String = """
            import SwiftUI

            @main struct Lamp: App {
                @State var level = 0.0

                var body: some Scene {
                    WindowGroup { Color.white.colorEffect(ShaderLibrary.lamp(.float(level))) }
                        .commands { CommandMenu("Lamp") { Button("On") { level = 1 }.keyboardShortcut("l") } }
                }
            }
            """
        let workspace = try Workspace.forApps([
            "app/App.swift": app, "app/Tint.h": "constant half blue = 0.2;",
            "app/Lamp.metal": """
            #include "Tint.h"
            [[stitchable]] half4 lamp(float2 p, half4 c, float level) { return half4(level, 0, blue, 1); }
            """,
        ])
        // With no display this only builds it, however long that takes.
        try workspace.sheen("run app")
        let program = try await WindowedProgram(
            "sheen", arguments: ["run", workspace.path("app")],
            environment: workspace.environment.filter { ["PATH", "SHEEN_BUILD", "XDG_CACHE_HOME"].contains($0.key) })
        func shows(_ color: UInt32) async -> Bool {
            await WindowedProgram.eventually { program.pixel(300, 300) == color }
        }
        func save(_ text: String) throws { try AtomicFile.write(Data(text.utf8), to: workspace.path("app/Tint.h")) }
        try #require(await shows(0x00_0033))
        try await program.xdotool("mousemove 500 400 key ctrl+l")
        #expect(await shows(0xFF_0033))
        try save("constant half blue = oops;")
        #expect(
            await program.prints("sheen: the shaders of app do not compile; keeping the last version that compiled"))
        #expect(program.pixel(300, 300) == 0xFF_0033)
        try save("constant half blue = 0.6;")
        #expect(await shows(0xFF_0099))
    }

    @Test func twoRunsShareOneCacheAndOneOfThemCompiles() throws {
        let view: String = "import SwiftUI\n#Preview(\"Red\") { Color(red: 1, green: 0, blue: 0) }"
        let workspace = try Workspace.forApps(["App/Red.swift": view])
        let both: String = "\"$0\" \"$@\" -o one & \"$0\" \"$@\" -o two && wait $!"
        let run: Workspace.Run = try workspace.run(["sh", "-c", both, Workspace.sheen, "snapshot", "App"])
        try #require(run.status == 0, "\(run.errors)")
        #expect(run.errors.ranges(of: "Compiling").count == 1, "\(run.errors)")
        for folder in ["one", "two"] { #expect(try workspace.picture(folder + "/Red.png")[1, 1] == [255, 0, 0, 255]) }
    }

    @Test func aNewAppShipsAndRunsFromAnywhere() throws {
        let workspace = try Workspace.forApps([:])
        #expect(try workspace.sheen("new my-waves").status == 0)
        #expect(try workspace.sheen("new my-waves").status == 1)
        let build: Workspace.Run = try workspace.sheen("build my-waves -o dist")
        try #require(build.status == 0, "\(build.errors)")
        #expect(build.output.hasSuffix("/dist/MyWaves\n"))
        let libraries: String = try workspace.run(["ldd", "dist/MyWaves"]).output
        #expect(!["libswiftCore", "libSheen", "sqlite", "qrencode"].contains(where: libraries.contains))

        try FileManager.default.removeItem(atPath: workspace.path("my-waves"))
        try FileManager.default.moveItem(atPath: workspace.path("dist"), toPath: workspace.path("moved"))
        workspace.environment["SHEEN_LAUNCH"] = """
            {"snapshot": {"path": "app.raw", "settings": {"device": {"isLandscape": false}, "time": 0, "isDark": false}}}
            """
        #expect(try workspace.run(["moved/MyWaves"]).errors == "")
        // The template's deepest water is (0.05, 0.15, 0.45).
        let picture = try RawPicture(file: workspace.path("app.raw"))
        #expect(picture.pixels.dropFirst((355 * picture.width + 260) * 4).prefix(4) == [13, 38, 115, 255])
    }
}
