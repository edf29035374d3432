// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

// Each layer is a folder of `Sources`, mirrored in `Tests`. A module imports only from its own layer and from those
// listed before it, and lists every module that it imports.

let package = Package(name: "Sheen")

/// Whether tests, samples and benchmarks are part of the package. SwiftPM builds the tools of every plugin that any
/// target uses, so they would cost time even in a build of `sheen` alone. An installed copy does not have them.
let isForDevelopment: Bool =
    Context.environment["SHEEN_PRODUCTS_ONLY"] == nil
    && FileManager.default.fileExists(atPath: Context.packageDirectory + "/Tests")

/// The test targets that `make test ONLY=…` names. All tests are one program, so leaving targets out is the only way
/// not to build them.
let chosenTests: [Substring] = Context.environment["SHEEN_TESTS"]?.split(separator: " ") ?? []

Layer("Base").add {
    $0.library("SheenSupport")
    $0.library("ImageFiles", ["SheenSupport"])
    $0.library("DataModelFiles", ["SheenSupport"])
    $0.library("CProgramHooks")
    $0.library("ConstraintSolver").alwaysOptimised()
    $0.macro("SheenMacros").usingSwiftSyntax()

    $0.tests("ConstraintSolverTests", ["ConstraintSolver"])
    $0.tests("SheenSupportTests", ["SheenSupport"])
}

Layer("Frameworks").add {
    $0.library("_Testing_CoreGraphics")
    $0.product("CoreGraphics", ["_Testing_CoreGraphics"])
    $0.product("Accessibility", ["CoreGraphics"])
    $0.product("Combine")
    $0.product("simd")
    $0.product("Accelerate")
    $0.product("SheenFoundation", ["Combine", "SheenSupport"]).linkingICU()
    $0.library("EssentialsOverrides")
    $0.library("AppContainer", ["CProgramHooks", "EssentialsOverrides", "SheenSupport"])
    $0.product(
        "SheenNetworking",
        [
            "CProgramHooks", "Certificates", "Combine", "Network", "SheenFoundation", "SheenSupport",
            "UniformTypeIdentifiers",
        ])
    $0.product("os", ["SheenFoundation", "SheenSupport"])
    $0.product("OSLog", ["ServiceSupport", "os"])
    $0.product("UniformTypeIdentifiers")
    $0.product("CoreTransferable", ["Combine", "SheenSupport", "UniformTypeIdentifiers"])
    $0.systemLibrary("SQLite3", packages: ["libsqlite3-dev"])
    $0.product("SheenPredicates", ["SheenFoundation", "SheenSupport"]).linkingICU()
    $0.library("SheenStore", ["Combine", "SQLite3", "SheenFoundation", "SheenPredicates", "SheenSupport"])
    $0.systemLibrary("COpenSSL", packages: ["libssl-dev"])
    $0.systemLibrary("zlib", packages: ["zlib1g-dev"])
    $0.product("DataCompression", ["zlib"])
    $0.product("Certificates", ["COpenSSL", "SheenFoundation", "SheenSupport"])
    $0.systemLibrary("CGLib", pkgConfig: "gobject-2.0", packages: ["libglib2.0-dev"])
    $0.library("CKeyring", ["CGLib"]).including("libsecret-1")
    $0.library("CNotificationServer", ["CGLib"])
    $0.product("CommonCrypto")
    $0.product("KeyValueObserving", ["Combine"]).inSwift5()
    $0.product("ServiceSupport", ["SheenSupport"])
    $0.product("CryptoKit", ["COpenSSL"])
    $0.product(
        "Security",
        ["AppContainer", "CKeyring", "COpenSSL", "Certificates", "CryptoKit", "SheenFoundation", "SheenSupport"])
    $0.product("UserNotifications", ["AppContainer", "CNotificationServer", "ServiceSupport", "SheenSupport"])
        .inSwift5()
    $0.product("CoreMedia")
    $0.product("CoreLocation", ["ServiceSupport"]).inSwift5()
    $0.product("Network", ["SheenSupport"])
    $0.product("SystemConfiguration", ["Network", "SheenFoundation"])
    $0.product("MobileCoreServices", ["SheenFoundation", "UniformTypeIdentifiers"])
    $0.product("CoreServices", ["MobileCoreServices"])

    $0.tests("AccessibilityTests", ["Accessibility"])
    $0.tests("AccelerateTests", ["Accelerate"])
    $0.tests("AppContainerTests", ["AppContainer", "SheenSupport"])
    $0.tests("CombineTests", ["Combine"])
    $0.tests("CoreGraphicsTests", ["CoreGraphics"])
    $0.tests("CoreTransferableTests", ["CoreTransferable"])
    $0.tests("CryptoKitTests", ["CommonCrypto", "CryptoKit"])
    $0.tests(
        "SystemFrameworkTests",
        [
            "Combine", "CoreLocation", "CoreMedia", "DataCompression", "KeyValueObserving", "Network", "Security",
            "SheenSupport",
            "UserNotifications",
        ], exclude: ["Formats"]
    ).inSwift5()
    $0.tests("SheenFoundationTests", ["SheenFoundation", "SheenSupport"], exclude: ["Formats"])
    $0.tests("SheenNetworkingTests", ["Combine", "SheenNetworking"])
    $0.tests("osTests", ["OSLog"])
    $0.tests("simdTests", ["simd"])
}

Layer("Compiler").add {
    $0.library("ShaderSources", ["SheenSupport"])
    $0.library("MetalCompiler", ["ShaderSources", "SheenSupport"])
    $0.library("EmbeddingFile")
    $0.program("BuiltInEmbedder", ["EmbeddingFile"])
    $0.program("MetalEmbedder", ["EmbeddingFile", "MetalCompiler", "ShaderSources", "SheenSupport"])

    $0.tests("MetalCompilerTests", ["MetalCompiler", "ShaderSources", "SheenSupport"], exclude: ["Seeds"])
    $0.tests("MetalPluginTests", ["ShaderSources", "SheenSupport"]).usingMetalPlugin()
    $0.tests("ShaderSourcesTests", ["ShaderSources", "SheenSupport"])
}

Layer("Core").add {
    $0.product("SheenDisplay", ["CoreGraphics", "ShaderSources"])
    $0.product("SheenCore", ["CoreGraphics", "SheenDisplay", "SheenSupport"])
    $0.library("ShaderBinding", ["CoreGraphics", "MetalCompiler", "SheenDisplay", "SheenSupport"])

    $0.tests(
        "ShaderBindingTests",
        ["CoreGraphics", "MetalCompiler", "ShaderBinding", "ShaderSources", "SheenDisplay", "SheenSupport"])
    $0.tests("SheenCoreTests", ["CAllocationCount", "SheenSupport", "SheenViews"])
}

Layer("Views").add {
    $0.library("SheenAssets", ["CoreGraphics", "ImageFiles", "SheenDisplay", "SheenSupport"])
    $0.product(
        "SheenViews",
        [
            "Combine", "CoreGraphics", "ShaderSources", "SheenAssets", "SheenCore", "SheenDisplay", "SheenFoundation",
            "SheenSupport",
        ])
    $0.product("SheenScrolling", ["SheenViews"])
    $0.product("SheenControls", ["CoreTransferable", "SheenScrolling", "SheenSupport", "SheenViews"])
    $0.product("SheenLists", ["SheenControls", "SheenGestures", "SheenScrolling", "SheenViews"])
    $0.product("SheenTextInput", ["SheenControls", "SheenScrolling", "SheenSupport", "SheenViews"])
    $0.product("SheenGestures", ["CoreTransferable", "SheenViews"])
    $0.product("SheenEffects", ["SheenSupport", "SheenViews"]).embeddingShaders()
    $0.product("SheenStorage", ["AppContainer", "CProgramHooks", "Combine", "SheenSupport", "SheenViews"])
    $0.product("SheenPreviews", ["CoreGraphics", "SheenCore", "SheenMacros", "SheenSupport"])
    $0.product("ShaderTransitions", ["SheenSupport", "SheenViews"]).embeddingShaders()
    $0.product(
        "SheenNavigation", ["ShaderTransitions", "SheenControls", "SheenLists", "SheenSupport", "SheenTextInput"])
    $0.product("ShaderView", ["ShaderSources", "SheenSupport", "SheenViews"]).embeddingShaders()

    $0.tests("ShaderTransitionsTests", ["ShaderTransitions", "SheenSupport", "SheenTesting", "SheenViews"])
    $0.tests("SheenAssetsTests", ["CoreGraphics", "SheenAssets", "SheenDisplay", "SheenSupport"])
    $0.tests("SheenControlsTests", ["SheenControls", "SheenSupport", "SheenTesting"])
    $0.tests("SheenEffectsTests", ["SheenEffects", "SheenTesting"])
    $0.tests("SheenGesturesTests", ["SheenGestures", "SheenTesting"])
    $0.tests(
        "SheenNavigationTests",
        [
            "SheenControls", "SheenEffects", "SheenHosting", "SheenLists", "SheenNavigation", "SheenSupport",
            "SheenTesting",
        ])
    $0.tests("SheenPreviewsTests", ["CoreGraphics", "SheenCore", "SheenPreviews"])
    $0.tests("SheenScrollingTests", ["SheenEffects", "SheenLists", "SheenScrolling", "SheenTesting"])
    $0.tests(
        "SheenStorageTests",
        ["AppContainer", "Combine", "SheenControls", "SheenStorage", "SheenSupport", "SheenTesting", "SheenViews"],
        exclude: ["Formats"])
    $0.tests(
        "SheenTextInputTests",
        ["SheenControls", "SheenHosting", "SheenSupport", "SheenTesting", "SheenTextInput", "SheenViews"])
}

Layer("GPU").add {
    $0.library("CLoopLimiter")
    $0.library("CScanout").including("libdrm")
    $0.systemLibrary("COpenGLES", packages: ["libegl-dev", "libgles-dev"])
    $0.systemLibrary("CDisplayServers", packages: ["libxcb-shm0-dev", "libwayland-dev"])
    $0.product(
        "Metal",
        [
            "CDisplayServers", "CLoopLimiter", "COpenGLES", "CProgramHooks", "CScanout", "MetalCompiler",
            "ShaderSources", "SheenSupport",
        ])

    $0.tests("MetalTests", ["Metal", "MetalCompiler", "SheenSupport"])
    $0.tests("ShaderExecutionTests", ["Metal"])
}

Layer("Output").add {
    $0.systemLibrary("CGdkPixbuf", pkgConfig: "gobject-2.0", packages: ["libgdk-pixbuf-2.0-dev"])
    $0.systemLibrary("CLittleCMS", packages: ["liblcms2-dev"])
    $0.library("SheenImages", ["CGdkPixbuf", "CLittleCMS", "ImageFiles", "SheenSupport"])
    $0.systemLibrary("CPango", pkgConfig: "cairo", packages: ["libpango1.0-dev", "libcairo2-dev", "libhyphen-dev"])
    $0.library("SheenText", ["CPango", "CoreGraphics", "SheenDisplay", "SheenSupport"])
    $0.library(
        "SheenPaint",
        [
            "CoreGraphics", "Metal", "MetalCompiler", "ShaderBinding", "ShaderSources", "SheenDisplay", "SheenImages",
            "SheenSupport",
            "SheenText",
        ]
    ).embeddingShaders()
    $0.systemLibrary("CSDL", packages: ["libsdl2-dev", "libglib2.0-dev"])
    $0.library("CMainRunLoop")
    $0.library("CDesktop", ["CGLib"])
    $0.library(
        "SheenWindow", ["CDesktop", "CMainRunLoop", "CSDL", "CoreGraphics", "Metal", "SheenCore", "SheenSupport"])
    $0.library("CAccessibleObject", ["CGLib"]).including("atk-1.0", "at-spi2-atk/2.0")
    $0.library("SheenAssistive", ["CAccessibleObject", "SheenControls", "SheenScrolling", "SheenViews"])
    $0.product("SheenRendering", ["SheenControls", "SheenLists", "SheenTextInput", "SheenViews"])
    $0.product(
        "SheenHTML",
        [
            "ImageFiles", "MetalCompiler", "ShaderBinding", "ShaderSources", "ShaderView", "SheenControls",
            "SheenEffects",
            "SheenLists", "SheenNavigation", "SheenRendering", "SheenSupport", "SheenTextInput",
        ])

    $0.tests(
        "SheenHTMLTests",
        [
            "ShaderView", "SheenEffects", "SheenHTML", "SheenImages", "SheenLists", "SheenSupport", "SheenTesting",
            "SheenTextInput", "sheen",
        ])
    $0.tests("SheenImagesTests", ["ImageFiles", "SheenImages", "SheenSupport"])
    $0.tests(
        "SheenPaintTests",
        [
            "CoreGraphics", "Metal", "ShaderSources", "SheenDisplay", "SheenImages", "SheenPaint", "SheenSupport",
            "SheenText",
        ])
    $0.tests("SheenRenderingTests", ["OutlineRenderer", "SheenRendering", "SheenTesting"]).inSwift5()
    $0.tests("SheenTextTests", ["CPango", "CoreGraphics", "SheenDisplay", "SheenSupport", "SheenText"])
    $0.tests("SheenWindowTests", ["CSDL", "SheenCore", "SheenSupport", "SheenWindow", "VirtualDisplay", "WindowProbe"])
}

Layer("Apps").add {
    $0.product(
        "SheenHosting",
        [
            "Combine", "CoreGraphics", "Metal", "SheenImages", "SheenPaint", "SheenSupport", "SheenText", "SheenViews",
        ])
    $0.product(
        "QuartzCore",
        ["CoreGraphics", "Metal", "SheenFoundation", "SheenHosting", "SheenSupport", "SheenViews", "simd"])
    $0.library("_Testing_UIKit")
    $0.product(
        "UIKit",
        [
            "ConstraintSolver", "CoreGraphics", "CoreTransferable", "ImageFiles", "QuartzCore", "SheenAssets",
            "SheenControls", "SheenFoundation", "SheenHosting", "SheenImages", "SheenNavigation", "SheenScrolling",
            "SheenSupport", "SheenText", "SheenTextInput", "SheenViews", "_Testing_UIKit",
        ])
    $0.product(
        "SheenApp",
        [
            "Combine", "Metal", "SheenAssistive", "SheenControls", "SheenEffects", "SheenFoundation", "SheenHosting",
            "SheenImages", "SheenNavigation", "SheenPaint", "SheenStorage", "SheenSupport", "SheenText",
            "SheenTextInput", "SheenViews", "SheenWindow", "UIKit",
        ])
    $0.product("SheenTesting", ["SheenHosting", "SheenStorage", "SheenSupport", "SheenViews"])
    $0.product(
        "SwiftUI",
        [
            "Accessibility",
            "ShaderTransitions", "SheenApp", "SheenControls", "SheenEffects", "SheenGestures", "SheenHosting",
            "SheenLists", "SheenNavigation", "SheenPreviews", "SheenStorage", "SheenTextInput", "SheenViews",
            "UIKit",
        ])

    $0.tests("QuartzCoreTests", ["QuartzCore"])
    $0.tests(
        "UIKitTests",
        [
            "SheenControls", "SheenHosting", "SheenNavigation", "SheenScrolling", "SheenSupport", "SheenTesting",
            "SheenViews", "UIKit",
        ]
    ).inSwift5()
    $0.tests(
        "DesktopTests",
        [
            "DesktopApp", "SheenAssistive", "SheenSupport", "SheenTesting", "SwiftUI", "VirtualDisplay", "sheen",
            "SampleApp",
        ],
        exclude: ["Clients"]
    ).inSwift5()
    $0.tests("SheenAppTests", ["SheenApp", "SheenControls", "SheenTesting", "SheenViews", "UIKit"])
    $0.tests(
        "SwiftUITests",
        [
            "Combine", "Gallery", "MetalKit", "QuartzCore", "SampleApp", "ShaderView", "SheenHosting", "SheenPreviews",
            "SheenSupport", "SheenTesting", "SwiftUI", "VirtualDisplay",
        ], exclude: ["Formats"]
    ).inSwift5()
}

Layer("Kits").add {
    $0.systemLibrary("CAssimp", packages: ["libassimp-dev"])
    $0.systemLibrary("CLZ4", packages: ["liblz4-dev"])
    $0.product("ModelIO", ["CAssimp", "CLZ4", "CoreGraphics", "SheenImages", "SheenSupport", "simd"])
    // Apart from MetalKit, so that the gallery, and so `sheen`, is built without Model I/O.
    $0.product("MetalViews", ["Metal", "QuartzCore", "SheenSupport", "SheenViews", "UIKit", "simd"])
    $0.product("MetalKit", ["ImageFiles", "MetalViews", "ModelIO", "SheenAssets", "SheenImages", "SheenSupport"])
    $0.product("GameController", ["CSDL", "SheenSupport"])
    $0.library("ImagePasses", ["Metal", "ShaderSources", "SheenSupport"]).embeddingShaders()
    $0.product("MetalPerformanceShaders", ["ImagePasses", "Metal", "SheenSupport"])
    $0.systemLibrary("CQREncode", packages: ["libqrencode-dev"])
    $0.library("_Testing_CoreImage")
    $0.product(
        "CoreImage",
        ["CQREncode", "CoreGraphics", "ImagePasses", "Metal", "SheenSupport", "UIKit", "_Testing_CoreImage"])
    $0.systemLibrary("CLibXML", pkgConfig: "libxml-2.0", packages: ["libxml2-dev"])
    $0.product("HTMLImport", ["CLibXML", "UIKit"])
    $0.product(
        "SwiftData",
        [
            "SheenApp", "SheenEffects", "SheenFoundation", "SheenMacros", "SheenPredicates", "SheenStorage",
            "SheenStore",
            "SheenSupport", "SheenViews",
        ])
    $0.product(
        "CoreData",
        [
            "Combine", "DataModelFiles", "SheenFoundation", "SheenMacros", "SheenPredicates", "SheenStorage",
            "SheenStore",
            "SheenSupport", "SheenViews",
        ])
    $0.product("Charts", ["SheenEffects", "SheenGestures", "SheenScrolling", "SheenSupport", "SheenViews"])
    $0.library("Presets", ["SheenSupport"])
    $0.product(
        "MirrorUI",
        ["Presets", "ShaderView", "SheenControls", "SheenLists", "SheenSupport", "SheenTextInput", "SheenViews"])
    $0.library("CMediaPipeline", ["CGLib"]).including("gstreamer-1.0")
    $0.library("MediaPlayback", ["AppContainer", "CMediaPipeline", "CoreGraphics", "SheenSupport"]).inSwift5()
    $0.product("AudioToolbox", ["MediaPlayback", "ServiceSupport", "SheenFoundation", "SheenSupport"]).inSwift5()
    $0.product(
        "AVFoundation",
        [
            "AudioToolbox", "CoreGraphics", "CoreMedia", "KeyValueObserving", "MediaPlayback", "QuartzCore",
            "ServiceSupport", "SheenSupport",
        ]
    ).inSwift5()
    $0.product("AVKit", ["AVFoundation", "ServiceSupport", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("CoreText", ["CoreGraphics", "SheenFoundation", "SheenText", "SheenViews"])
    $0.product("ImageIO", ["CoreGraphics", "ImageFiles", "SheenFoundation", "SheenImages", "SheenSupport"])

    $0.tests(
        "MirrorUITests",
        [
            "MirrorUI", "Presets", "ShaderView", "SheenControls", "SheenSupport", "SheenTesting", "SheenTextInput",
            "SheenViews",
        ], exclude: ["Formats"]
    ).inSwift5()
    $0.tests("CoreImageTests", ["CoreImage", "SheenImages", "SheenSupport"])
    $0.tests("HTMLImportTests", ["HTMLImport"])
    $0.tests("GameControllerTests", ["CSDL", "GameController"])
    $0.tests("MetalPerformanceShadersTests", ["MetalPerformanceShaders", "SheenSupport"])
    $0.tests("ModelIOTests", ["MetalKit", "ModelIO", "SheenImages", "SheenSupport"], exclude: ["Models"])
    $0.tests("ChartsTests", ["Charts", "SheenGestures", "SheenHTML", "SheenScrolling", "SheenSupport", "SheenTesting"])
        .inSwift5()
    $0.tests(
        "MediaTests",
        [
            "AVFoundation", "AVKit", "CoreGraphics", "CoreText", "ImageIO", "MediaPlayback", "SheenSupport",
            "SheenTesting",
            "SwiftUI",
        ]
    ).inSwift5()
    $0.tests("PresetsTests", ["Presets", "SheenSupport"])
    $0.tests("CoreDataTests", ["CoreData", "SheenControls", "SheenSupport", "SheenTesting", "SheenViews"])
    $0.tests(
        "SwiftDataTests",
        ["SQLite3", "SheenControls", "SheenSupport", "SheenTesting", "SheenViews", "StoreProbe", "SwiftData"],
        exclude: ["Formats"])
}

Layer("Services").add {
    $0.library("ServiceViews", ["ServiceSupport", "SwiftUI"]).inSwift5()
    $0.product("ARKit", ["ServiceSupport"]).inSwift5()
    $0.product("ActivityKit", ["ServiceSupport", "SheenFoundation"]).inSwift5()
    $0.product("AdSupport", ["ServiceSupport"]).inSwift5()
    $0.product("AppClip", ["CoreLocation", "ServiceSupport"]).inSwift5()
    $0.product("AppIntents", ["ServiceSupport", "SheenFoundation", "SheenSupport", "SwiftUI"]).inSwift5()
    $0.product("AppTrackingTransparency", ["ServiceSupport"]).inSwift5()
    $0.product("AuthenticationServices", ["ServiceSupport", "ServiceViews", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("BackgroundTasks", ["ServiceSupport"]).inSwift5()
    $0.product("CloudKit", ["ServiceSupport"]).inSwift5()
    $0.product("Contacts", ["ServiceSupport"]).inSwift5()
    $0.product("CoreHaptics", ["ServiceSupport"]).inSwift5()
    $0.product("CoreLocationUI", ["CoreLocation", "SwiftUI"]).inSwift5()
    $0.product("CoreMotion", ["ServiceSupport"]).inSwift5()
    $0.product("CoreSpotlight", ["ServiceSupport", "UniformTypeIdentifiers"]).inSwift5()
    $0.product("CoreTelephony", ["ServiceSupport"]).inSwift5()
    $0.product("EventKit", ["CoreGraphics", "ServiceSupport"]).inSwift5()
    $0.product("EventKitUI", ["EventKit", "ServiceViews", "UIKit"]).inSwift5()
    $0.product("FoundationModels", ["ServiceSupport", "SheenMacros"]).inSwift5()
    $0.product("GameKit", ["ServiceSupport", "ServiceViews", "UIKit"]).inSwift5()
    $0.product("HealthKit", ["ServiceSupport"]).inSwift5()
    $0.product("Intents", ["ServiceSupport"]).inSwift5()
    $0.product("LinkPresentation", ["ServiceSupport", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("LocalAuthentication", ["ServiceSupport", "SheenFoundation"]).inSwift5()
    $0.product("MapKit", ["CoreLocation", "KeyValueObserving", "ServiceViews", "SheenSupport", "SwiftUI", "UIKit"])
        .inSwift5()
    $0.product("MediaPlayer", ["ServiceSupport", "UIKit"]).inSwift5()
    $0.product("MessageUI", ["ServiceSupport", "ServiceViews", "UIKit"]).inSwift5()
    $0.product("PassKit", ["ServiceSupport", "ServiceViews", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("Photos", ["ServiceSupport", "UIKit"]).inSwift5()
    $0.product("PhotosUI", ["Photos", "ServiceSupport", "ServiceViews", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("QuickLook", ["ServiceSupport", "ServiceViews", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("SafariServices", ["AppContainer", "ServiceViews", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("Speech", ["AVFoundation"]).inSwift5()
    $0.product("StoreKit", ["ServiceSupport", "ServiceViews", "SwiftUI", "UIKit"]).inSwift5()
    $0.product("TipKit", ["ServiceSupport", "SheenMacros", "SwiftUI"]).inSwift5()
    $0.product("Translation", ["ServiceSupport", "ServiceViews", "SwiftUI"]).inSwift5()
    $0.product("Vision", ["ImageIO", "ServiceSupport"]).inSwift5()
    $0.product("VisionKit", ["ServiceSupport", "ServiceViews", "UIKit"]).inSwift5()
    $0.product("WatchConnectivity", ["ServiceSupport"]).inSwift5()
    $0.product("WeatherKit", ["CoreLocation"]).inSwift5()
    $0.product(
        "WebKit", ["KeyValueObserving", "ServiceSupport", "ServiceViews", "SheenNetworking", "SwiftUI", "UIKit"]
    ).inSwift5()
    $0.product("WidgetKit", ["AppIntents", "CoreGraphics", "ServiceSupport", "SwiftUI"]).inSwift5()

    $0.tests(
        "ServicesTests",
        [
            "AVFoundation", "AVKit", "ActivityKit", "AdSupport", "AppIntents", "AppTrackingTransparency",
            "AuthenticationServices", "BackgroundTasks", "CloudKit", "CoreHaptics", "CoreMotion", "EventKitUI",
            "FoundationModels", "HealthKit", "LocalAuthentication", "MapKit", "OSLog", "PassKit", "PhotosUI",
            "QuickLook",
            "SafariServices", "SheenNetworking", "SheenSupport", "SheenTesting", "StoreKit", "SwiftUI", "TipKit",
            "VisionKit", "WatchConnectivity", "WeatherKit", "WebKit", "WidgetKit",
        ]
    ).inSwift5()
}

Layer("Command").add {
    $0.library("AppInterface", ["MetalCompiler", "ShaderSources", "SheenSupport"])
    $0.library("SourceFacts")
    $0.program("sheen-survey", ["SheenSupport", "SourceFacts"]).usingSwiftSyntax()
    $0.library(
        "AppBuilder",
        [
            "AppInterface", "DataModelFiles", "ImageFiles", "MetalCompiler", "ShaderSources", "SheenImages",
            "SheenSupport", "SourceFacts", "UniformTypeIdentifiers",
        ])
    $0.library("SheenPartial", ["SheenSupport", "SheenViews"])
    $0.library("CAppRunner")
    $0.library(
        "AppRunner",
        [
            "AppContainer", "AppInterface", "CAppRunner", "ShaderSources", "SheenApp", "SheenAssistive",
            "SheenFoundation", "SheenSupport", "SheenText", "SwiftUI",
        ])
    $0.library(
        "AppReloader",
        [
            "AppContainer", "AppInterface", "AppRunner", "SheenApp", "SheenAssets", "SheenFoundation", "SheenSupport",
            "SwiftUI",
        ])
    $0.library(
        "PreviewCanvas",
        ["AppContainer", "AppInterface", "AppReloader", "AppRunner", "MirrorUI", "SheenFoundation", "SwiftUI"])
    $0.library("AppDriver", ["AppInterface", "AppRunner", "SheenHosting", "SheenSupport", "SheenTesting", "SwiftUI"])
    $0.library("AppExporter", ["AppInterface", "AppRunner", "SheenHTML", "SheenStorage", "SheenSupport"])
    $0.library("ShaderRunner", ["Metal", "MetalCompiler", "Presets", "ShaderBinding", "SheenImages", "SheenSupport"])
    $0.library(
        "SheenPlayground",
        [
            "Metal", "MetalCompiler", "MirrorUI", "Presets", "ShaderRunner", "ShaderSources", "SheenApp",
            "SheenControls", "SheenGestures", "SheenImages", "SheenSupport", "SheenViews",
        ])
    $0.library(
        "Gallery",
        [
            "MetalViews", "ShaderTransitions", "ShaderView", "SheenApp", "SheenControls", "SheenEffects",
            "SheenGestures", "SheenHosting", "SheenLists", "SheenNavigation", "SheenStorage", "SheenTextInput",
            "SheenViews", "UIKit",
        ]
    ).embeddingShaders()
    $0.library(
        "SheenCLI",
        [
            "AppBuilder", "AppInterface", "Gallery", "ImageFiles", "Metal", "MetalCompiler", "Presets", "ShaderRunner",
            "ShaderSources", "SheenCore", "SheenHTML", "SheenImages", "SheenPlayground", "SheenSupport", "SheenWindow",
            "SourceFacts",
        ])
    $0.program("sheen", ["SheenCLI"])

    $0.tests(
        "AppBuilderTests", ["AppBuilder", "AppInterface", "SheenImages", "SheenSupport", "SourceFacts", "sheen-survey"])
    $0.tests(
        "ShaderRunnerTests", ["Metal", "MetalCompiler", "ShaderRunner", "ShaderSources", "SheenImages", "SheenSupport"])
    $0.tests(
        "SheenCLITests",
        ["AppInterface", "DataProbe", "SheenCLI", "SheenImages", "SheenSupport", "VirtualDisplay", "sheen"],
        exclude: ["Formats"])
    $0.tests(
        "SheenPlaygroundTests",
        ["ShaderSources", "SheenImages", "SheenPlayground", "SheenSupport", "SheenTesting", "SheenViews"])
}

// These mostly wait for a person or for another program, and optimising them would take a fifth of the build's time.
let unoptimised: Set<String> = [
    "SheenMacros", "AppContainer", "UniformTypeIdentifiers", "CoreTransferable", "BuiltInEmbedder", "EmbeddingFile",
    "Presets", "MirrorUI", "SheenPreviews", "UIKit", "AppInterface",
    "SourceFacts", "AppBuilder", "AppReloader", "PreviewCanvas",
    "SheenPlayground", "Gallery", "SheenCLI",
]
for target in package.targets
where unoptimised.contains(target.name) || target.path?.hasPrefix("Sources/Services/") == true {
    target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(["-Onone"])]
}

package.targets += [
    .plugin(name: "MetalPlugin", capability: .buildTool(), dependencies: ["MetalEmbedder"]),
    .plugin(name: "BuiltInShaders", capability: .buildTool(), dependencies: ["BuiltInEmbedder"]),
]
/// What `sheen` links apps with: every module that they can import, and their entry points.
let linkedModules: [String] =
    package.products.map(\.name) + [
        "AppRunner", "AppDriver", "AppExporter", "AppReloader", "PreviewCanvas", "SheenPartial",
    ]
package.products += [
    .library(name: "SheenLibraries", type: .static, targets: linkedModules),
    .library(name: "SQLite3", targets: ["SQLite3"]),
    .plugin(name: "MetalPlugin", targets: ["MetalPlugin"]),
    .executable(name: "sheen", targets: ["sheen"]),
    .executable(name: "sheen-survey", targets: ["sheen-survey"]),
]

if isForDevelopment {
    package.targets += [
        .testTarget(
            name: "ProjectTests", dependencies: ["AppBuilder", "MetalCompiler", "ShaderSources", "SheenSupport"],
            path: "Tests/ProjectTests"),
        .target(name: "CAllocationCount", path: "Tests/Support/CAllocationCount"),
        .target(name: "VirtualDisplay", path: "Tests/Support/VirtualDisplay"),
        .executableTarget(
            name: "WindowProbe", dependencies: ["Metal", "SheenCore", "SheenWindow"], path: "Tests/Support/WindowProbe"),
        .executableTarget(
            name: "SampleApp", dependencies: ["SwiftUI"], path: "Tests/Support/SampleApp",
            swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["MetalPlugin"]),
        .executableTarget(name: "DesktopApp", dependencies: ["SwiftUI"], path: "Tests/Support/DesktopApp"),
        .executableTarget(name: "DataProbe", dependencies: ["Metal", "SwiftUI"], path: "Tests/Support/DataProbe"),
        .executableTarget(name: "StoreProbe", dependencies: ["SwiftData"], path: "Tests/Support/StoreProbe"),
        .executableTarget(name: "OutlineRenderer", dependencies: ["SheenRendering"], path: "Examples/OutlineRenderer"),
        .executableTarget(
            name: "BenchmarkScenes", dependencies: ["Charts", "Metal", "SheenApp", "SwiftUI"],
            path: "Benchmarks/Scenes",
            plugins: ["MetalPlugin"]),
        .executableTarget(
            name: "GraphBenchmarks", dependencies: ["SheenHTML", "SheenRendering"], path: "Benchmarks/Graph"),
        .executableTarget(
            name: "ShaderBenchmarks",
            dependencies: ["COpenGLES", "Metal", "MetalCompiler", "ShaderSources", "SheenSupport"],
            path: "Benchmarks/Shaders"),
        .executableTarget(
            name: "BenchmarkRunner", dependencies: ["Metal", "SheenImages", "SheenSupport", "VirtualDisplay"],
            path: "Benchmarks/Runner"),
    ]
}
if !chosenTests.isEmpty { package.targets.removeAll { $0.isTest && !chosenTests.contains($0.name[...]) } }

// MARK: Vocabulary

/// A folder of `Sources`, and its tests.
@MainActor
struct Layer {
    /// Debug builds, and so the tests, keep the two run-time checks that release builds drop.
    private static let uncheckedInRelease: SwiftSetting = .unsafeFlags(
        ["-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation"], .when(configuration: .release))

    private let folder: String

    init(_ folder: String) {
        self.folder = folder
    }

    func add(_ modules: (Layer) -> Void) { modules(self) }

    /// A module that only Sheen imports.
    @discardableResult
    func library(_ name: String, _ imports: [Target.Dependency] = []) -> Target {
        add(.target(name: name, dependencies: imports, path: path(name), swiftSettings: [Self.uncheckedInRelease]))
    }

    /// A module that apps can import.
    @discardableResult
    func product(_ name: String, _ imports: [Target.Dependency] = []) -> Target {
        package.products.append(.library(name: name, targets: [name]))
        return library(name, imports)
    }

    @discardableResult
    func program(_ name: String, _ imports: [Target.Dependency] = []) -> Target {
        add(.executableTarget(name: name, dependencies: imports, path: path(name)))
    }

    @discardableResult
    func macro(_ name: String, _ imports: [Target.Dependency] = []) -> Target {
        add(.macro(name: name, dependencies: imports, path: path(name)))
    }

    func systemLibrary(_ name: String, pkgConfig: String? = nil, packages: [String]) {
        add(.systemLibrary(name: name, path: path(name), pkgConfig: pkgConfig, providers: [.apt(packages)]))
    }

    @discardableResult
    func tests(_ name: String, _ imports: [Target.Dependency], exclude: [String] = []) -> Target {
        let target: Target = .testTarget(
            name: name, dependencies: imports, path: "Tests/\(folder)/\(name)", exclude: exclude)
        return isForDevelopment ? add(target) : target
    }

    private func path(_ module: String) -> String { "Sources/\(folder)/\(module)" }

    @discardableResult
    private func add(_ target: Target) -> Target {
        package.targets.append(target)
        return target
    }
}

extension Target {
    func embeddingShaders() { plugins = ["BuiltInShaders"] }

    func usingMetalPlugin() { plugins = ["MetalPlugin"] }

    /// The toolchain has swift-syntax built, two folders above the library that runs this manifest.
    func usingSwiftSyntax() {
        // `String(contentsOfFile:)` stops after the first page of a file in /proc.
        let maps: Data? = try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()
        let mapped: String = String(decoding: maps ?? Data(), as: UTF8.self)
        let line: Substring = mapped.split(separator: "\n").first { $0.hasSuffix("/libPackageDescription.so") } ?? ""
        let host: String = URL(fileURLWithPath: line.drop { $0 != "/" } + "/../../../host").standardized.path
        swiftSettings = [.unsafeFlags(["-I", host])]
        linkerSettings = [.unsafeFlags(["-L", host, "-Xlinker", "-rpath", "-Xlinker", host])]
    }

    /// The objects name the library themselves, so that whatever links them finds it.
    func linkingICU() {
        swiftSettings?.append(.unsafeFlags(["-Xfrontend", "-autolink-library", "-Xfrontend", "_FoundationICU"]))
    }

    /// For a small module of tight loops, whose speed the tests hold to a limit.
    func alwaysOptimised() { swiftSettings?.append(.unsafeFlags(["-O", "-enforce-exclusivity=unchecked"])) }

    /// For a C module on a library whose own flags hold one that SwiftPM warns about.
    func including(_ folders: String...) {
        cSettings = [.unsafeFlags(folders.flatMap { ["-isystem", "/usr/include/" + $0] })]
    }

    /// For code that is written as an app's is, and for Objective-C's API, which states no isolation.
    func inSwift5() { swiftSettings = [.swiftLanguageMode(.v5)] }
}
