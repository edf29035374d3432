// swift-tools-version: 6.2
import CompilerPluginSupport
import PackageDescription

let package = Package(name: "Sheen")

// MARK: Foundations

package.targets += [
    .target(name: "SheenSupport"),
    .target(name: "ShaderSources", dependencies: ["SheenSupport"]),
    .testTarget(name: "SheenSupportTests", dependencies: ["SheenSupport"]),
    .testTarget(name: "ShaderSourcesTests", dependencies: ["ShaderSources"]),
    .systemLibrary(name: "CGdkPixbuf", pkgConfig: "gobject-2.0", providers: [.apt(["libgdk-pixbuf-2.0-dev"])]),
    .target(name: "SheenImages", dependencies: ["CGdkPixbuf", "SheenSupport"]),
    .testTarget(name: "SheenImagesTests", dependencies: ["SheenImages"]),
]

// MARK: Apple's small modules

package.products += [.library(name: "CoreGraphics", targets: ["CoreGraphics"])]
package.targets += [
    .target(name: "_Testing_CoreGraphics"),
    .target(name: "CoreGraphics", dependencies: ["_Testing_CoreGraphics"]),
    .testTarget(name: "CoreGraphicsTests", dependencies: ["CoreGraphics"]),
]

package.products += [.library(name: "Combine", targets: ["Combine"])]
package.targets += [
    .target(name: "Combine"),
    .testTarget(name: "CombineTests", dependencies: ["Combine"]),
]

package.products += [.library(name: "simd", targets: ["simd"])]
package.targets += [
    .target(name: "simd"),
    .testTarget(name: "simdTests", dependencies: ["simd"]),
]

package.products += [.library(name: "SheenFoundation", targets: ["SheenFoundation"])]
package.targets += [
    .target(name: "SheenFoundation", dependencies: ["SheenSupport"]),
    .testTarget(name: "SheenFoundationTests", dependencies: ["SheenFoundation", "SheenSupport"]),
]

package.products += ["QuartzCore", "os", "OSLog"].map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "QuartzCore", dependencies: ["CoreGraphics", "SheenFoundation", "simd"]),
    .testTarget(name: "QuartzCoreTests", dependencies: ["QuartzCore"]),
    .target(name: "os", dependencies: ["SheenFoundation", "SheenSupport"]),
    .target(name: "OSLog", dependencies: ["os"]),
    .testTarget(name: "osTests", dependencies: ["OSLog"]),
]

package.products += [.library(name: "SheenNetworking", targets: ["SheenNetworking"])]
package.targets += [
    .target(name: "SheenNetworking", dependencies: ["Combine"]),
    .testTarget(name: "SheenNetworkingTests", dependencies: ["SheenNetworking", "Combine"]),
]

package.products += ["UniformTypeIdentifiers", "CoreTransferable"].map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "UniformTypeIdentifiers"),
    .target(name: "CoreTransferable", dependencies: ["Combine", "SheenSupport", "UniformTypeIdentifiers"]),
    .testTarget(name: "CoreTransferableTests", dependencies: ["CoreTransferable"]),
]

// MARK: Shader compiler

package.targets += [
    .target(name: "MetalCompiler", dependencies: ["ShaderSources", "SheenSupport"]),
    .testTarget(name: "MetalCompilerTests", dependencies: ["MetalCompiler"], exclude: ["Seeds"]),
    .testTarget(name: "ShaderExecutionTests", dependencies: ["Metal", "MetalCompiler"]),
]

// MARK: GPU

package.products += [.library(name: "Metal", targets: ["Metal"])]
package.targets += [
    .systemLibrary(name: "COpenGLES", providers: [.apt(["libegl-dev", "libgles-dev"])]),
    .systemLibrary(name: "CDisplayServers", providers: [.apt(["libxcb-shm0-dev", "libwayland-dev"])]),
    .target(
        name: "Metal",
        dependencies: ["CDisplayServers", "COpenGLES", "MetalCompiler", "ShaderSources", "SheenSupport"]),
    .testTarget(name: "MetalTests", dependencies: ["Metal"]),
]

package.targets += [
    .executableTarget(
        name: "ShaderBenchmarks",
        dependencies: ["COpenGLES", "Metal", "MetalCompiler", "ShaderSources", "SheenSupport"],
        path: "Benchmarks/Shaders")
]

// MARK: View graph

package.targets += [
    .target(name: "SheenDisplay", dependencies: ["CoreGraphics", "ShaderSources"]),
    .target(name: "SheenCore", dependencies: ["SheenDisplay", "SheenSupport"]),
    .target(name: "SheenViews", dependencies: ["Combine", "SheenAssets", "SheenCore", "SheenFoundation"]),
    .target(name: "CAllocationCount", path: "Tests/CAllocationCount"),
    .testTarget(name: "SheenCoreTests", dependencies: ["CAllocationCount", "SheenViews"]),
]

package.products += [.library(name: "SheenControls", targets: ["SheenControls"])]
package.targets += [
    .target(name: "SheenControls", dependencies: ["CoreTransferable", "SheenViews"]),
    .testTarget(name: "SheenControlsTests", dependencies: ["SheenControls", "SheenTesting"]),
]

package.products += [.library(name: "SheenScrolling", targets: ["SheenScrolling"])]
package.targets += [
    .target(name: "SheenScrolling", dependencies: ["SheenControls"]),
    .testTarget(name: "SheenScrollingTests", dependencies: ["SheenEffects", "SheenScrolling", "SheenTesting"]),
]

// MARK: Gestures and effects

package.products += ["SheenGestures", "SheenEffects"].map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "SheenGestures", dependencies: ["CoreTransferable", "SheenViews"]),
    .testTarget(name: "SheenGesturesTests", dependencies: ["SheenGestures", "SheenTesting"]),
    .target(name: "SheenEffects", dependencies: ["SheenViews"], plugins: ["MetalPlugin"]),
    .testTarget(name: "SheenEffectsTests", dependencies: ["SheenEffects", "SheenTesting"]),
]

// MARK: Text input, storage and UIKit's names

package.products += ["SheenTextInput", "SheenStorage", "UIKit"].map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "SheenStorage", dependencies: ["SheenViews"]),
    .target(name: "_Testing_UIKit"),
    .target(name: "UIKit", dependencies: ["SheenControls", "_Testing_UIKit"]),
    .testTarget(name: "SheenStorageTests", dependencies: ["SheenStorage", "SheenTesting"], exclude: ["Formats"]),
    .testTarget(name: "UIKitTests", dependencies: ["SheenTesting", "UIKit"]),
    .target(name: "SheenTextInput", dependencies: ["SheenControls"]),
    .testTarget(name: "SheenTextInputTests", dependencies: ["SheenTesting", "SheenTextInput"]),
]

// MARK: Painting

package.targets += [
    .systemLibrary(name: "CPango", pkgConfig: "cairo", providers: [.apt(["libpango1.0-dev", "libcairo2-dev"])]),
    .target(name: "SheenText", dependencies: ["CPango", "SheenDisplay", "SheenSupport"]),
    .target(name: "SheenAssets", dependencies: ["SheenDisplay", "SheenSupport"]),
    .testTarget(name: "SheenTextTests", dependencies: ["SheenText"]),
    .testTarget(name: "SheenAssetsTests", dependencies: ["SheenAssets"]),
]

package.targets += [
    .target(name: "ShaderBinding", dependencies: ["MetalCompiler", "SheenDisplay", "SheenSupport"]),
    .target(
        name: "SheenPaint",
        dependencies: [
            "Metal", "MetalCompiler", "ShaderBinding", "SheenDisplay", "SheenImages", "SheenSupport", "SheenText",
        ],
        plugins: ["MetalPlugin"]),
    .testTarget(name: "ShaderBindingTests", dependencies: ["ShaderBinding"]),
    .testTarget(name: "SheenPaintTests", dependencies: ["SheenPaint"]),
]

// MARK: Windows

package.targets += [
    .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev", "libglib2.0-dev"])]),
    .target(name: "CMainRunLoop"),
    .target(name: "SheenWindow", dependencies: ["CMainRunLoop", "CSDL", "Metal", "SheenCore", "SheenSupport"]),
    .executableTarget(name: "WindowProbe", dependencies: ["SheenWindow"], path: "Tests/WindowProbe"),
    .target(name: "VirtualDisplay", path: "Tests/VirtualDisplay"),
    .testTarget(name: "SheenWindowTests", dependencies: ["SheenWindow", "VirtualDisplay", "WindowProbe"]),
]

// MARK: Apps

let viewProducts = [
    "SheenDisplay", "SheenCore", "SheenViews", "SheenHosting", "SheenApp", "SwiftUI", "SheenTesting", "ShaderView",
]
package.products += viewProducts.map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "ShaderView", dependencies: ["SheenViews"], plugins: ["MetalPlugin"]),
    .target(name: "SheenHosting", dependencies: ["SheenImages", "SheenPaint", "SheenText", "SheenViews", "UIKit"]),
    .target(
        name: "SheenApp",
        dependencies: ["SheenEffects", "SheenHosting", "SheenNavigation", "SheenStorage", "SheenWindow"]),
    .target(name: "SheenTesting", dependencies: ["SheenHosting", "SheenStorage"]),
    .testTarget(name: "SheenAppTests", dependencies: ["SheenApp", "SheenTesting"]),
    .target(
        name: "SwiftUI",
        dependencies: [
            "ShaderTransitions",
            "SheenApp",
            "SheenControls",
            "SheenEffects",
            "SheenGestures",
            "SheenHosting",
            "SheenNavigation",
            "SheenPreviews",
            "SheenScrolling",
            "SheenStorage",
            "SheenTextInput",
            "SheenViews",
            "UIKit",
        ]),
]

package.targets += [
    .target(
        name: "Gallery", dependencies: ["MetalKit", "ShaderView", "SwiftUI"], path: "Examples/Gallery",
        plugins: ["MetalPlugin"]),
    .executableTarget(
        name: "SampleApp", dependencies: ["SwiftUI"], path: "Tests/SampleApp", swiftSettings: [.swiftLanguageMode(.v5)],
        plugins: ["MetalPlugin"]),
    .testTarget(
        name: "SwiftUITests", dependencies: ["Gallery", "QuartzCore", "SampleApp", "SheenTesting", "VirtualDisplay"],
        swiftSettings: [.swiftLanguageMode(.v5)]),
]

package.products += [.library(name: "SheenPreviews", targets: ["SheenPreviews"])]
package.targets += [
    .target(name: "SheenPreviews", dependencies: ["CoreGraphics", "SheenCore", "SheenMacros", "SheenSupport"]),
    .testTarget(name: "SheenPreviewsTests", dependencies: ["SheenPreviews"]),
]

// MARK: Navigation

package.products += ["ShaderTransitions", "SheenNavigation"].map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "ShaderTransitions", dependencies: ["SheenViews"], plugins: ["MetalPlugin"]),
    .testTarget(name: "ShaderTransitionsTests", dependencies: ["ShaderTransitions", "SheenTesting"]),
    .target(name: "SheenNavigation", dependencies: ["ShaderTransitions", "SheenScrolling", "SheenTextInput"]),
    .testTarget(name: "SheenNavigationTests", dependencies: ["SheenEffects", "SheenNavigation", "SheenTesting"]),
]

// MARK: Inspector and playground

package.products += [.library(name: "MirrorUI", targets: ["MirrorUI"])]
package.targets += [
    .target(name: "Presets", dependencies: ["SheenSupport"]),
    .target(
        name: "MirrorUI",
        dependencies: ["Presets", "ShaderView", "SheenControls", "SheenScrolling", "SheenTextInput"]),
    .target(
        name: "SheenPlayground",
        dependencies: ["FileWatching", "MirrorUI", "ShaderRunner", "SheenApp", "SheenGestures"]),
    .testTarget(name: "SheenPlaygroundTests", dependencies: ["SheenPlayground", "SheenTesting"]),
    .testTarget(name: "PresetsTests", dependencies: ["Presets"]),
    .testTarget(
        name: "MirrorUITests", dependencies: ["MirrorUI", "SheenTesting"], exclude: ["Formats"],
        swiftSettings: [.swiftLanguageMode(.v5)]),
]

// MARK: 3D

package.products += [.library(name: "MetalKit", targets: ["MetalKit"])]
package.targets += [
    .target(name: "MetalKit", dependencies: ["Metal", "QuartzCore", "SheenAssets", "SheenImages", "UIKit", "simd"])
]

// MARK: Other renderers

package.products += ["SheenRendering", "SheenHTML"].map { .library(name: $0, targets: [$0]) }
package.targets += [
    .target(name: "SheenRendering", dependencies: ["SheenControls", "SheenScrolling", "SheenTextInput"]),
    .target(
        name: "SheenHTML",
        dependencies: [
            "ShaderBinding", "ShaderView", "SheenEffects", "SheenNavigation", "SheenRendering", "SheenScrolling",
            "SheenTextInput",
        ]),
    .target(name: "AppExporter", dependencies: ["AppRunner", "SheenHTML"]),
    .executableTarget(name: "OutlineRenderer", dependencies: ["SheenRendering"], path: "Examples/OutlineRenderer"),
    .testTarget(
        name: "SheenRenderingTests", dependencies: ["OutlineRenderer", "SheenRendering", "SheenTesting"],
        swiftSettings: [.swiftLanguageMode(.v5)]),
    .testTarget(name: "SheenHTMLTests", dependencies: ["SheenHTML", "SheenTesting", "sheen"]),
]

// MARK: Build tools

package.products += [.plugin(name: "MetalPlugin", targets: ["MetalPlugin"])]
package.targets += [
    .executableTarget(name: "MetalEmbedder", dependencies: ["MetalCompiler"]),
    .plugin(name: "MetalPlugin", capability: .buildTool(), dependencies: ["MetalEmbedder"]),
    .testTarget(name: "MetalPluginTests", dependencies: ["ShaderSources"], plugins: ["MetalPlugin"]),
]

package.targets += [
    .target(name: "MacroExpansion"),
    .macro(name: "SheenMacros", dependencies: ["MacroExpansion"]),
    .testTarget(name: "MacroExpansionTests", dependencies: ["MacroExpansion"]),
]

// MARK: Command

package.targets += [
    .target(name: "FileWatching", dependencies: ["SheenSupport"]),
    .testTarget(name: "FileWatchingTests", dependencies: ["FileWatching"]),
]

package.targets += [
    .target(name: "AppInterface", dependencies: ["MetalCompiler", "ShaderSources", "SheenSupport"]),
    .target(name: "AppBuilder", dependencies: ["AppInterface", "FileWatching", "SheenImages"]),
    .target(name: "CAppRunner"),
    .target(name: "AppRunner", dependencies: ["AppInterface", "CAppRunner", "FileWatching", "SwiftUI"]),
    .testTarget(name: "AppBuilderTests", dependencies: ["AppBuilder"]),
]

package.products += [.executable(name: "sheen", targets: ["sheen"])]
package.targets += [
    .target(
        name: "ShaderRunner",
        dependencies: ["Metal", "MetalCompiler", "Presets", "ShaderBinding", "SheenImages", "SheenSupport"]),
    .target(name: "SheenCLI", dependencies: ["AppBuilder", "Gallery", "ShaderRunner", "SheenHTML", "SheenPlayground"]),
    .executableTarget(name: "sheen", dependencies: ["SheenCLI"]),
    .testTarget(name: "ShaderRunnerTests", dependencies: ["ShaderRunner"]),
    .testTarget(
        name: "SheenCLITests",
        dependencies: ["AppExporter", "AppRunner", "SheenCLI", "VirtualDisplay", "sheen", "simd"], exclude: ["Formats"]),
]

// MARK: The project itself

package.targets += [
    .executableTarget(
        name: "BenchmarkScenes", dependencies: ["Metal", "SheenApp", "SwiftUI"], path: "Benchmarks/Scenes",
        plugins: ["MetalPlugin"]),
    .executableTarget(name: "GraphBenchmarks", dependencies: ["SheenHTML"], path: "Benchmarks/Graph"),
    .executableTarget(
        name: "BenchmarkRunner", dependencies: ["Metal", "SheenSupport", "VirtualDisplay"], path: "Benchmarks/Runner"),
]

package.targets += [
    .testTarget(name: "ProjectTests", dependencies: ["AppBuilder", "MetalKit", "SheenHTML", "SheenTesting", "SwiftUI"])
]

// MARK: Optimisation

// Debug builds, and so the tests, keep the two run-time checks that release builds drop.
let uncheckedFlags: [String] = ["-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation"]
for target in package.targets where target.type == .regular && target.path == nil {
    target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(uncheckedFlags, .when(configuration: .release))]
}
