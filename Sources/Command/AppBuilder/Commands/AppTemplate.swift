import Foundation
import SheenSupport

/// The package that `sheen new` writes: an app with a shader, a control and a test.
package struct AppTemplate {
    /// The repository that its manifest takes Sheen from.
    package typealias Origin = (url: String, branch: String)

    private let folder: String
    private let name: String
    private let origin: Origin?

    /// With no origin the manifest names no place, so that it holds on any machine.
    package init(folder: String, origin: Origin?) throws {
        let sources = try SheenSources()
        self.folder = folder
        self.origin = origin
        let words: [Substring] = folder.resolved.fileName.split { !$0.isLetter && !$0.isNumber }
        name = words.map(\.uppercasingFirst).joined()
        guard name.first?.isLetter == true else { throw SheenError("an app's name must start with a letter") }
        guard !sources.moduleNames.union(Module.reservedNames).union(["Sheen", "Testing"]).contains(name)
        else {
            throw SheenError("'\(name)' is taken by Swift or Sheen; choose another name")
        }
    }

    /// Refuses a folder that has anything in it but hidden files, and replaces none of those.
    package func write() throws {
        guard !folder.exists || folder.isFolder && FileTree.entries(of: folder).isEmpty else {
            throw SheenError("'\(folder)' exists already")
        }
        let files: [String: String] = [
            "Package.swift": manifest, ".gitignore": ".build/\n", "Sources/\(name)/\(name)App.swift": app,
            "Sources/\(name)/ContentView.swift": Self.view, "Sources/\(name)/Waves.metal": Self.shader,
            "Tests/\(name)Tests/ContentViewTests.swift": tests,
        ]
        for (path, text) in files where !"\(folder)/\(path)".exists {
            try AppBuilder.write(text, to: "\(folder)/\(path)")
        }
    }

    private var manifest: String {
        let identity: String = origin?.url.replacing(":", with: "/").fileName.replacing(/\.git$/, with: "") ?? "Sheen"
        let sheen = String(reflecting: identity)
        let source: String =
            origin.map { ".package(url: \(String(reflecting: $0.url)), branch: \(String(reflecting: $0.branch)))" }
            ?? "Context.environment[\"SHEEN_SOURCES\"].map { .package(name: \"Sheen\", path: $0) }"
        let advice: String = origin == nil ? "SwiftPM needs SHEEN_SOURCES to name a copy of it" : "SwiftPM fetches it"
        return """
            // swift-tools-version: 6.0
            import PackageDescription

            let app: Target = .executableTarget(name: "\(name)")
            let package = Package(name: "\(name)", platforms: [.macOS(.v14), .iOS(.v17)], targets: [app])

            // Apple's systems have SwiftUI and Metal of their own.
            #if os(Linux)
                let tests: Target = .testTarget(name: "\(name)Tests", dependencies: ["\(name)"])
                package.targets.append(tests)

                // `sheen run` and `sheen test` bring Sheen with them. \(advice).
                let sheen: Package.Dependency? = \(source)
                if let sheen {
                    package.dependencies.append(sheen)
                    app.dependencies.append(.product(name: "SwiftUI", package: \(sheen), condition: .when(platforms: [.linux])))
                    app.plugins = [.plugin(name: "MetalPlugin", package: \(sheen))]
                    tests.dependencies.append(.product(name: "SheenTesting", package: \(sheen)))
                }
            #endif

            """
    }

    private var app: String {
        """
        import SwiftUI

        @main
        struct \(name)App: App {
            var body: some Scene {
                WindowGroup("\(name)") { ContentView() }
                    .defaultSize(width: 520, height: 440)
            }
        }

        """
    }

    private static let view: String = """
        import SwiftUI

        struct ContentView: View {
            @State private var start: Date = .now
            @State private var height: Double = 0.5

            var body: some View {
                VStack(spacing: 16) {
                    TimelineView(.animation) { timeline in
                        let time: Double = timeline.date.timeIntervalSince(start)
                        RoundedRectangle(cornerRadius: 20)
                            .fill(ShaderLibrary.bundle(.module).waves(.boundingRect, .float(time), .float(height)))
                    }
                    HStack(spacing: 16) {
                        Slider(value: $height, in: 0...1) { Text("Height") }
                        Button("Calm") { withAnimation { height = 0 } }
                            .buttonStyle(.borderedProminent)
                    }
                }
                .padding()
            }
        }

        #Preview {
            ContentView()
        }

        """

    private static let shader: String = """
        #include <metal_stdlib>
        using namespace metal;

        // Change this file while `sheen run` shows it.
        [[stitchable]] half4 waves(float2 position, float4 bounds, float time, float height) {
            float2 uv = position / bounds.zw;
            half3 color = mix(half3(1.0, 0.62, 0.45), half3(1.0, 0.9, 0.7), half(uv.y * 2));
            for (int layer = 0; layer < 4; layer++) {
                float swell = sin(uv.x * (9 - layer) + time * (0.6 + 0.3 * layer) + layer * 2);
                float depth = (uv.y - 0.45 - 0.13 * layer - 0.09 * height * swell) * bounds.w;
                half3 water = mix(half3(0.35, 0.65, 0.9), half3(0.05, 0.15, 0.45), half(layer / 3.0));
                color = mix(color, water, half(saturate(depth)));
            }
            return half4(color, 1);
        }

        """

    private var tests: String {
        """
        import SheenTesting
        import SwiftUI
        import Testing

        @testable import \(name)

        @MainActor @Test func calmWaterStandsStill() throws {
            let host = TestHost(ContentView())
            let first: Snapshot = try host.snapshot()
            host.advance(by: 1)
            #expect(try host.snapshot().countOfPixels(differingFrom: first) > 0)

            try host.tap("Calm")
            host.advance(by: 2)
            let calm: Snapshot = try host.snapshot()
            host.advance(by: 1)
            #expect(try host.snapshot().countOfPixels(differingFrom: calm) == 0)
        }

        """
    }
}
