import AppInterface
import Foundation
import SheenSupport
import Testing

@testable import AppBuilder

private let app: String = "import SwiftUI\n@main struct A: App { var body: some Scene { WindowGroup {} } }"

/// A folder of files. In place of running a manifest, it reads the JSON in `dump.txt` beside it.
private final class Fixture {
    private let folder: TemporaryFolder

    init(_ files: [String: String]) throws {
        folder = try TemporaryFolder()
        for (name, text) in files { try folder.write(text, to: "My App/" + name) }
    }

    var root: String { folder.path.resolved + "/My App" }

    func project(in subfolder: String = "", target: String? = nil) throws -> Project {
        try ProjectFinder(folder: root + subfolder, sheenModules: ["SwiftUI", "ShaderView"]) {
            try PackageManifest(jsonFile: $0 + "/dump.txt")
        }.project(target: target)
    }

    func sources(target: String? = nil) throws -> [String] {
        try project(target: target).modules.flatMap(\.sources).map { String($0.path.dropFirst(root.count + 1)) }
    }
}

@Suite struct DiscoveryTests {
    @Test func looseFilesLeaveOutWhatIsNotTheApp() throws {
        let fixture = try Fixture([
            "App/A.swift": app, "App/Extensions/B.swift": "", "App/Check.swift": "@testable import XCTest",
            "AppTests/T.swift": "", "Pods/P/P.swift": "", "build/G.swift": "", ".build/H.swift": "",
            "Clock/W.swift": "@main struct W: Widget {}", "Clock/Face.swift": "",
            "Share/Info.plist": "<key>NSExtension</key>", "Share/S.swift": "", "iOS/P.swift": "", "macOS/P.swift": "",
        ])
        #expect(try fixture.sources() == ["App/A.swift", "App/Extensions/B.swift", "iOS/P.swift"])
        #expect(try fixture.project().name == "My App")
    }

    @Test func severalAppsNeedATarget() throws {
        let fixture = try Fixture([
            "One/A.swift": app, "Two/Deep/A.swift": app, "Two/B.swift": "", "Shared/S.swift": "",
        ])
        #expect(throws: SheenError("'\(fixture.root)' holds several apps; choose one with --target: One, Two")) {
            try fixture.project()
        }
        #expect(try fixture.sources(target: "Two") == ["Shared/S.swift", "Two/B.swift", "Two/Deep/A.swift"])
    }

    @Test func resourcesAreFlattenedExceptForLanguagesAndBundles() throws {
        let fixture = try Fixture([
            "A.swift": app, "Data/a.json": "", "Text/fr.lproj/L.strings": "", "Art/X.xcassets/Contents.json": "",
            "More/X.xcassets/Contents.json": "", "README.md": "", "A.entitlements": "",
        ])
        let destinations: [String] = try fixture.project().modules.flatMap(\.resources).map(\.destination)
        #expect(destinations == ["X.xcassets", "a.json", "X 2.xcassets", "fr.lproj/L.strings"])
    }

    @Test func aLinkBackUpIsNotFollowed() throws {
        let fixture = try Fixture(["Code/A.swift": app])
        try FileManager.default.createSymbolicLink(atPath: fixture.root + "/Code/up", withDestinationPath: "..")
        #expect(try fixture.sources() == ["Code/A.swift"])
    }

    private static let xcodeProject: String = """
        // !$*UTF8*$!
        { rootObject = P; objects = {
            P = { isa = PBXProject; mainGroup = G; targets = (MAC, PHONE); };
            G = { isa = PBXGroup; children = (SHARED, SYNC); sourceTree = "<group>"; };
            SHARED = { isa = PBXGroup; path = "Shared Code"; children = (A, M); sourceTree = "<group>"; };
            A = { isa = PBXFileReference; path = A.swift; sourceTree = "<group>"; };
            M = { isa = PBXFileReference; path = Mac.swift; sourceTree = SOURCE_ROOT; };
            SYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = Phone; exceptions = (X); sourceTree = "<group>"; };
            X = { isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = PHONE; membershipExceptions = (Old.swift); };
            BA = { isa = PBXBuildFile; fileRef = A; };
            BM = { isa = PBXBuildFile; fileRef = M; /* a comment */ };
            S1 = { isa = PBXSourcesBuildPhase; files = (BA, BM); };
            S2 = { isa = PBXSourcesBuildPhase; files = (BA); };
            MAC = { name = Desk; productType = "com.apple.product-type.application"; buildPhases = (S1); };
            PHONE = { name = Pocket; productType = "com.apple.product-type.application"; buildPhases = (S2);
                fileSystemSynchronizedGroups = (SYNC); buildConfigurationList = L; };
            L = { buildConfigurations = (C); };
            C = { name = Debug; buildSettings = { SDKROOT = iphoneos;
                SWIFT_ACTIVE_COMPILATION_CONDITIONS = "DEBUG LITE $(inherited)";
                SWIFT_OBJC_BRIDGING_HEADER = "$(SRCROOT)/Phone/$(TARGET_NAME).h"; }; };
        }; }
        """

    @Test func anXcodeProjectSaysWhatBelongs() throws {
        let fixture = try Fixture([
            "X.xcodeproj/project.pbxproj": Self.xcodeProject, "Shared Code/A.swift": app, "Mac.swift": "",
            "Stray.swift": "", "Phone/New.swift": "", "Phone/Old.swift": "", "Phone/Pocket.h": "",
        ])
        #expect(try fixture.sources() == ["Shared Code/A.swift", "Phone/New.swift"])
        #expect(try fixture.sources(target: "Desk") == ["Shared Code/A.swift", "Mac.swift"])
        let module: Module = try #require(fixture.project().modules.last)
        #expect(module.isForPhone)
        #expect(module.swiftFlags == ["-DLITE"])
        #expect(module.bridgingHeader == fixture.root + "/Phone/Pocket.h")
    }

    @Test func aDamagedXcodeProjectIsPassedOverWithAWarning() throws {
        let fixture = try Fixture(["X.xcodeproj/project.pbxproj": "<<<<<<< {", "A.swift": app])
        var sources: [String] = []
        let warnings: [String] = try Log.recording { sources = try fixture.sources() }
        #expect(sources == ["A.swift"])
        #expect(warnings.count == 1)
    }

    private static let library: [String: String] = [
        "Package.swift": "import PackageDescription // Glow", "Sources/Glow/G.swift": "",
        "Sources/Glow/Old/O.swift": "",
        "Sources/Glow/Art/Sub/a.png": "", "Sources/Glow/Raw/b.txt": "", "Sources/Glow/G.metal": "",
        "dump.txt": """
        {"name": "Kit", "toolsVersion": {"_version": "5.9.0"}, "dependencies": [], "targets": [
            {"name": "Glow", "type": "regular", "exclude": ["Old"], "resources": [
                {"path": "Art", "rule": {"process": {}}}, {"path": "Raw", "rule": {"copy": {}}}],
             "settings": [{"tool": "swift", "kind": {"define": {"_0": "SHINY"}}}]},
            {"name": "GlowTests", "type": "test"}]}
        """,
    ]

    @Test(arguments: ["", "/Example"]) func anExampleFindsItsLibrary(subfolder: String) throws {
        let fixture = try Fixture(Self.library.merging(["Example/A.swift": "import Glow\n" + app]) { $1 })
        let modules: [Module] = try fixture.project(in: subfolder).modules
        #expect(modules.map { $0.sources.map(\.path.fileName) } == [["G.swift"], ["A.swift"]])
        #expect(modules.map(\.bundleName) == ["Kit_Glow", nil])
        #expect(modules.map(\.shaders.count) == [1, 0])
        #expect(modules[0].resources.map(\.destination) == ["Raw", "a.png"])
        #expect(modules[0].swiftFlags.contains("-DSHINY"))
    }

    @Test func aLibraryAloneIsBuiltForItsPreviews() throws {
        let project: Project = try Fixture(Self.library).project()
        #expect(project.modules.map(\.name) == ["Glow"])
        #expect(!project.hasApp)
    }

    @Test func commentsAndStringsHideNothingAndAddNothing() {
        let text: String = """
            // @main
            /* import A /* nested */ import B */ import struct C.D
            let text = "import E \\(F.g("h")) \\" @main"
            static let i = 1
            """
        let file = SwiftFile(path: "/A.swift", text: Array(text.utf8))
        #expect(file.imports == ["C"])
        #expect(file.staticNames == ["i"])
        #expect(file.words.contains("g"))
        #expect(!file.declaresMain)
    }

    @Test func aTypeCalledPackageIsNoManifest() throws {
        let loose = try Fixture(["A.swift": app, "Models/Package.swift": "struct Package {}"])
        #expect(try Log.recording { _ = try loose.project() } == [])
        #expect(try loose.sources() == ["A.swift", "Models/Package.swift"])
        let package = try Fixture(Self.library.merging(["Sources/Glow/Package.swift": "struct Package {}"]) { $1 })
        #expect(try package.sources() == ["Sources/Glow/G.swift", "Sources/Glow/Package.swift"])
    }

    @Test(arguments: [
        ("Swift", "Swift", "SwiftApp"), ("Observation", "Observation", "ObservationApp"), (".demo", "demo", "_demo"),
    ])
    func anyFolderCanHoldAnApp(folder: String, program: String, module: String) throws {
        let project: Project = try Fixture([folder + "/A.swift": app]).project(in: "/" + folder)
        #expect(project.name == program)
        #expect(project.modules.map(\.name) == [module])
    }

    @Test func aByteOrderMarkHidesNoImport() {
        #expect(SwiftFile(path: "/A.swift", text: Array("\u{FEFF}import Glow\r\n".utf8)).imports == ["Glow"])
    }
}
