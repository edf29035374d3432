import SourceFacts
import Testing

@testable import AppBuilder

struct XcodeTests {
    /// A project whose one target, `Demo`, compiles `A.swift`. `more` is objects, and `files` its other build files.
    private func project(
        _ settings: String = "SDKROOT = iphoneos;", release: String = "", more: String = "", group: String = "",
        files: String = "", resources: String = ""
    ) -> [String: String] {
        let text = """
            // !$*UTF8*$!
            { rootObject = P; objects = {
                P = { isa = PBXProject; mainGroup = G; targets = (T); buildConfigurationList = PL; };
                G = { isa = PBXGroup; children = (A, CONFIG, \(group)); };
                A = { path = A.swift; }; CONFIG = { path = Base.xcconfig; }; BA = { fileRef = A; };
                S = { isa = PBXSourcesBuildPhase; files = (BA, \(files)); };
                R = { isa = PBXResourcesBuildPhase; files = (\(resources)); };
                T = { name = Demo; productType = "com.apple.product-type.application"; buildPhases = (S, R);
                    buildConfigurationList = TL; };
                PL = { buildConfigurations = (PD, PR); }; TL = { buildConfigurations = (TD, TR); };
                PD = { name = Debug; baseConfigurationReference = CONFIG; buildSettings = { \(settings) }; };
                PR = { name = Release; baseConfigurationReference = CONFIG; buildSettings = { \(settings) }; };
                TD = { name = Debug; buildSettings = { SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) DEBUG"; }; };
                TR = { name = Release; buildSettings = { \(release) }; };
                \(more)
            }; }
            """
        return [
            "Demo.xcodeproj/project.pbxproj": text, "A.swift": app,
            "Base.xcconfig": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = BASE",
        ]
    }

    private func fixture(_ project: [String: String], _ files: [String: String] = [:]) throws -> Fixture {
        try Fixture(project.merging(files) { $1 })
    }

    private static let twoTargets = """
        { rootObject = P; objects = {
            P = { isa = PBXProject; mainGroup = G; targets = (MAC, PHONE); };
            G = { isa = PBXGroup; children = (SHARED, SYNC); sourceTree = "<group>"; };
            SHARED = { isa = PBXGroup; path = "Shared Code"; children = (A, M); sourceTree = "<group>"; };
            A = { isa = PBXFileReference; path = A.swift; sourceTree = "<group>"; };
            M = { isa = PBXFileReference; path = Mac.swift; sourceTree = SOURCE_ROOT; };
            SYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = Phone; exceptions = (X); sourceTree = "<group>"; };
            X = { target = PHONE; membershipExceptions = (Old.swift); platformFiltersByRelativePath = { TV.swift = (tvos); }; };
            BA = { isa = PBXBuildFile; fileRef = A; };
            BM = { isa = PBXBuildFile; fileRef = M; /* a comment */ };
            S1 = { isa = PBXSourcesBuildPhase; files = (BA, BM); };
            S2 = { isa = PBXSourcesBuildPhase; files = (BA); };
            MAC = { name = Desk; productType = "com.apple.product-type.application"; buildPhases = (S1);
                buildConfigurationList = ML; };
            PHONE = { name = Pocket; productType = "com.apple.product-type.application"; buildPhases = (S2);
                fileSystemSynchronizedGroups = (SYNC); buildConfigurationList = L; };
            ML = { buildConfigurations = (MC); }; MC = { name = Debug; buildSettings = { SDKROOT = macosx; }; };
            L = { buildConfigurations = (C); };
            C = { name = Debug; buildSettings = { SDKROOT = iphoneos;
                SWIFT_OBJC_BRIDGING_HEADER = "$(SRCROOT)/Phone/$(TARGET_NAME).h"; }; };
        }; }
        """

    @Test func aProjectSaysWhatBelongs() throws {
        let fixture = try Fixture([
            "X.xcodeproj/project.pbxproj": Self.twoTargets, "Shared Code/A.swift": app, "Stray.swift": "",
            "Mac.swift": "\n#if os(macOS)\n#endif", "Phone/New.swift": "", "Phone/Old.swift": "", "Phone/TV.swift": "",
            "Phone/Pocket.h": "",
        ])
        #expect(try fixture.sources() == ["Shared Code/A.swift", "Phone/New.swift"])
        #expect(try fixture.sources(BuildOptions(platform: .macOS)) == ["Shared Code/A.swift", "Mac.swift"])
        let phone = try fixture.project()
        #expect(phone.app.isForPhone && phone.app.variant.platform == .iOS)
        #expect(phone.modules[0].bridgingHeader == fixture.root + "/Phone/Pocket.h")
        #expect(try fixture.warnings() == [])
        #expect(try fixture.project(BuildOptions(target: "Desk")).app.variant.platform == .linux)
        #expect(
            try fixture.warnings(BuildOptions(target: "Desk")).first?.contains("os(macOS) are left out (Mac.swift:2)")
                == true)
    }

    @Test func aTargetForSeveralSystemsIsBuiltForIOS() throws {
        let settings = """
            SDKROOT = auto; SUPPORTED_PLATFORMS = "macosx iphoneos iphonesimulator";
            PRODUCT_BUNDLE_IDENTIFIER = phone; "PRODUCT_BUNDLE_IDENTIFIER[sdk=macosx*]" = mac;
            """
        let fixture = try fixture(project(settings))
        let app = try fixture.project().app
        #expect(app.variant.platform == .iOS && !app.isForPhone)
        #expect(try app.identifier() == "phone")
        #expect(try fixture.project(BuildOptions(platform: .macOS)).app.identifier() == "mac")
    }

    @Test func eachConfigurationHasItsOwnSettings() throws {
        let release = """
            OTHER_SWIFT_FLAGS = "-D LIVE -Xfrontend -warn-long-function-bodies=100"; SWIFT_OPTIMIZATION_LEVEL = "-Osize";
            MTL_PREPROCESSOR_DEFINITIONS = ("QUALITY=2", FAST); GCC_PREPROCESSOR_DEFINITIONS = "N=1";
            SWIFT_UPCOMING_FEATURE_EXISTENTIAL_ANY = YES;
            """
        let fixture = try fixture(project(release: release))
        let debug = try fixture.project()
        #expect(debug.modules[0].options.swift == ["-DBASE", "-DDEBUG"] && !debug.app.isOptimised)
        let live = try fixture.project(BuildOptions(configuration: "Release"))
        let options = live.modules[0].options
        #expect(options.swift == ["-DBASE", "-enable-upcoming-feature", "ExistentialAny", "-D", "LIVE"])
        #expect(options.metalMacros == ["QUALITY": "2", "FAST": "1"] && options.c == ["-DN=1"] && live.app.isOptimised)
        #expect(live.modules[0].warnings == [])
    }

    @Test(arguments: ["MTL_FAST_MATH = NO;", "MTL_MATH_MODE = SAFE;", #"MTL_COMPILER_FLAGS = "-fno-fast-math";"#])
    func fastMathCanBeTurnedOff(setting: String) throws {
        let module = try fixture(project(release: setting)).project(BuildOptions(configuration: "Release")).modules[0]
        #expect(module.options.metalMacros == ["__SHEEN_PRECISE_MATH__": "1"] && module.warnings == [])
    }

    @Test func settingsThatAreNotUnderstoodAreNamed() throws {
        let settings =
            #"SDKROOT = iphoneos; SWIFT_OBJC_INTEROP_MODE = objcxx; OTHER_SWIFT_FLAGS = "-odd"; DEVELOPMENT_TEAM = X;"#
        let warnings = try fixture(project(settings)).warnings()
        #expect(
            warnings.count == 2 && warnings[0].contains("OTHER_SWIFT_FLAGS = -odd")
                && warnings[1].contains("SWIFT_OBJC_INTEROP_MODE"))
    }

    @Test func filtersAndPatternsTakeFilesOut() throws {
        let objects = """
            M = { path = Mac.swift; }; BM = { fileRef = M; platformFilters = (macos); };
            I = { path = Phone.swift; }; BI = { fileRef = I; platformFilter = ios; };
            X = { path = Mocks/X.swift; }; BX = { fileRef = X; }; Y = { path = Mocks/Y.swift; }; BY = { fileRef = Y; };
            """
        let settings =
            #"SDKROOT = iphoneos; EXCLUDED_SOURCE_FILE_NAMES = "Mocks/*"; INCLUDED_SOURCE_FILE_NAMES = Y.swift;"#
        let fixture = try fixture(
            project(settings, more: objects, group: "M, I, X, Y", files: "BM, BI, BX, BY"),
            ["Mac.swift": "", "Phone.swift": "", "Mocks/X.swift": "", "Mocks/Y.swift": ""])
        #expect(try fixture.sources() == ["A.swift", "Phone.swift", "Mocks/Y.swift"])
    }

    @Test func pathsAreFoundAsOnAMacAndMissingOnesAreNamed() throws {
        let objects = """
            C = { path = "views/caf\u{E9}.JSON"; }; BC = { fileRef = C; }; N = { path = Gone.txt; }; BN = { fileRef = N; };
            """
        let fixture = try fixture(
            project(more: objects, group: "C, N", resources: "BC, BN"), ["Views/Cafe\u{301}.json": ""])
        #expect(try fixture.project().modules[0].resources.map(\.destination) == ["caf\u{E9}.JSON"])
        #expect(try fixture.warnings() == ["Demo lists 'Gone.txt', which is missing"])
    }

    @Test func infoComesFromTheTemplateAndTheSettings() throws {
        let settings = """
            SDKROOT = iphoneos; INFOPLIST_FILE = Info.plist; GENERATE_INFOPLIST_FILE = YES; HOST = "a&b";
            PRODUCT_BUNDLE_IDENTIFIER = "org.example.$(TARGET_NAME:lower)"; MARKETING_VERSION = 2.5;
            INFOPLIST_KEY_UIStatusBarHidden = YES; INFOPLIST_KEY_UISupportedInterfaceOrientations_iPad = "Up Down";
            """
        let template = """
            <?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><dict><key>CFBundleVersion</key><string>7</string>
            <key>Hosts</key><array><string>$(HOST)</string></array></dict></plist>
            """
        let fixture = try fixture(project(settings), ["Info.plist": template])
        let info = try withExtendedLifetime(fixture) { try fixture.project().app.info() }
        let keys = ["CFBundleIdentifier", "CFBundleShortVersionString", "CFBundleVersion", "CFBundleName"]
        #expect(keys.map { info[$0] as? String } == ["org.example.demo", "2.5", "7", "Demo"])
        #expect(info["Hosts"] as? [String] == ["a&b"] && info["UIStatusBarHidden"] as? Bool == true)
        #expect(info["UISupportedInterfaceOrientations~ipad"] as? [String] == ["Up", "Down"])
    }

    @Test func aShaderThatIsCalledAndNotCompiledIsNamed() throws {
        let shader = "[[stitchable]] half4 %(float2 p, half4 c) { return c; }"
        let fixture = try fixture(
            project(),
            [
                "A.swift": app + "\nlet shader = ShaderLibrary.paint()",
                "Paint.metal": shader.replacing("%", with: "paint"),
                "Unused.metal": shader.replacing("%", with: "unused"),
            ])
        #expect(
            try fixture.warnings() == [
                "'Paint.metal' is not among the Compile Sources of Demo, so the app does not get paint from it"
            ])
    }

    /// A project's own framework hides one of Apple's that has its name.
    @Test(arguments: ["Kit", "Combine"]) func aWorkspaceBringsProjectsFromElsewhere(kit: String) throws {
        let library = project()["Demo.xcodeproj/project.pbxproj", default: ""].replacing(
            "name = Demo", with: "name = \(kit)"
        )
        .replacing("product-type.application", with: "product-type.framework")
        var files = Dictionary(uniqueKeysWithValues: project().map { ("App/" + $0, $1) })
        files["App/A.swift"] = "import \(kit)\n" + app
        files["R&D/Kit.xcodeproj/project.pbxproj"] = library
        files["R&D/A.swift"] = ""
        files["App/All.xcworkspace/contents.xcworkspacedata"] = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Workspace version = "1.0"><FileRef location = "container:Demo.xcodeproj"></FileRef>
            <Group location = "group:../R&amp;D"><FileRef location = "group:Kit.xcodeproj"></FileRef></Group></Workspace>
            """
        let fixture = try Fixture(files)
        for named in ["/App", "/App/All.xcworkspace"] {
            #expect(try fixture.project(in: named).modules.map(\.name) == [kit, "Demo"])
        }
    }

    @Test func aDamagedProjectIsAnErrorThatNamesTheLine() throws {
        let fixture = try Fixture(["X.xcodeproj/project.pbxproj": "{\n a = b;\n<<<<<<< HEAD\n}", "A.swift": app])
        let message = failure { try fixture.project() }
        #expect(message.contains("X.xcodeproj/project.pbxproj") && message.contains("line 3"))
    }

    @Test func withNoConfigurationCalledDebugOneOfItsKindServes() throws {
        let renamed = project().mapValues {
            $0.replacing("name = Debug;", with: #"name = "Debug Staging";"#).replacing(
                "(TD, TR);", with: "(TR, TD); defaultConfigurationName = Release;")
        }
        #expect(try fixture(renamed).project().modules[0].options.conditions == ["BASE", "DEBUG"])
    }

    @Test func whatOnlyCocoaPodsMakesIsLeftOutAndNamed() throws {
        let fixture = try fixture(
            project(#"OTHER_SWIFT_FLAGS = "-D PODS -Xcc -fmodule-map-file=$(PODS_BUILD_DIR)/A.modulemap";"#))
        #expect(try fixture.project().modules[0].options.swift == ["-DBASE", "-DDEBUG", "-D", "PODS"])
        #expect(try fixture.warnings().first?.contains("A.modulemap") == true)
    }

    @Test func infoIsPreprocessedAndHalfAnIdentifierIsNone() throws {
        let settings = """
            INFOPLIST_FILE = Info.plist; INFOPLIST_PREPROCESS = YES; INFOPLIST_PREPROCESSOR_DEFINITIONS = "LIVE=1";
            PRODUCT_BUNDLE_IDENTIFIER = "$(PREFIX).ios";
            """
        let fixture = try fixture(project(settings), ["Info.plist": "{\n#if LIVE\nHost = \"https://a\";\n#endif\n}"])
        let app = try fixture.project().app
        #expect(try app.info()["Host"] as? String == "https://a")
        #expect(try app.identifier().hasPrefix("local.Demo.") && fixture.warnings() == [])
    }

    @Test func aFrameworkIsTakenForTheAppsSystem() throws {
        var files = project()
        files["A.swift"] = "import Kit\n" + app
        for (folder, sdk) in [("Desk", "macosx"), ("Phone", "iphoneos")] {
            for (name, text) in project("SDKROOT = \(sdk); PRODUCT_NAME = Kit;") {
                files["\(folder)/\(name)"] =
                    name == "A.swift" ? "" : text.replacing("type.application", with: "type.framework")
            }
        }
        #expect(try Fixture(files).sources() == ["Phone/A.swift", "A.swift"])
    }

    @Test func anExceptionNamesAFileInEveryLanguageAndAPhonesAppComesFirst() throws {
        let fixture = try Fixture([
            "Demo.xcodeproj/project.pbxproj": """
            { rootObject = P; objects = {
                P = { mainGroup = G; targets = (MAC, PHONE); }; G = { children = (SYNC); };
                SYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = Code; exceptions = (X, Y); };
                X = { target = PHONE; membershipExceptions = (Phone.swift, "/Localized: Text/L.strings"); };
                Y = { target = MAC; membershipExceptions = (Mac.swift); };
                MAC = { name = Desk; productType = "com.apple.product-type.application"; buildConfigurationList = ML; };
                PHONE = { name = Pocket; productType = "com.apple.product-type.application"; buildConfigurationList = L; };
                ML = { buildConfigurations = (MC); }; MC = { name = Debug; buildSettings = { SDKROOT = macosx; }; };
                L = { buildConfigurations = (C); }; C = { name = Debug; buildSettings = { SDKROOT = iphoneos; }; };
            }; }
            """,
            "Code/Mac.swift": "@main struct Desk: App {}", "Code/Text/en.lproj/L.strings": "",
            "Code/Text/fr.lproj/L.strings": "",
            "Code/Phone.swift":
                "@main class Pocket: UIResponder, UIApplicationDelegate { let root = UIWindow().rootViewController }",
        ])
        let project = try fixture.project()
        #expect(project.app.name == "Pocket")
        #expect(
            project.modules.flatMap(\.resources).map(\.destination) == ["en.lproj/L.strings", "fr.lproj/L.strings"])
    }
}
