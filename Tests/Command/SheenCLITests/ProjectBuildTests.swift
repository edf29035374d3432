import Foundation
import SheenSupport
import Testing

/// Whole projects, built and run: what Xcode generates, and packages from repositories that are made here.
@Suite(.serialized) struct ProjectBuildTests {
    /// An app that prints some values and ends.
    private func app(importing modules: [String] = [], printing values: String) -> String {
        """
        import SwiftUI
        \(modules.map { "import " + $0 }.joined(separator: "\n"))
        @main struct Demo: App {
            init() {
                print(\(values), separator: "|")
                exit(0)
            }
            var body: some Scene { WindowGroup {} }
        }
        """
    }

    /// A project whose target owns the folder `Demo`, and uses the product `Kit` of the package at `url`.
    private func project(settings: String = "", url: String? = nil) -> String {
        """
        { rootObject = P; objects = {
            P = { mainGroup = G; targets = (T); packageReferences = (REMOTE); }; G = { children = (SYNC); };
            SYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = Demo; };
            T = { name = Demo; productType = "com.apple.product-type.application"; fileSystemSynchronizedGroups = (SYNC);
                buildConfigurationList = L; packageProductDependencies = (\(url == nil ? "" : "KIT")); };
            KIT = { productName = Kit; package = REMOTE; };
            REMOTE = { repositoryURL = "\(url ?? "")"; requirement = { kind = upToNextMajorVersion; minimumVersion = 1.0.0; }; };
            L = { buildConfigurations = (C); }; C = { name = Debug; buildSettings = { SDKROOT = iphoneos; \(settings) }; };
        }; }
        """
    }

    private func write(_ files: [String: String], in workspace: Workspace) throws {
        for (name, text) in files {
            let folder = URL(filePath: workspace.path(name)).deletingLastPathComponent()
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try AtomicFile.write(Array(text.utf8), to: workspace.path(name))
        }
    }

    /// Commits and tags the files, and returns the commit.
    @discardableResult
    private func release(_ version: String, of name: String, _ files: [String: String], in workspace: Workspace) throws
        -> String
    {
        try write(Dictionary(uniqueKeysWithValues: files.map { ("\(name)/\($0)", $1) }), in: workspace)
        let script = """
            cd "$0" && git init -q && git add -A && git -c user.name=Test -c user.email=test@localhost commit -qm "$1" &&
            git tag "$1" && git rev-parse HEAD
            """
        let run = try workspace.run(["sh", "-c", script, name, version])
        try #require(run.status == 0, "\(run.errors)")
        return run.output.trimmingCharacters(in: .newlines)
    }

    private func manifest(_ arguments: String) -> String {
        "// swift-tools-version: 5.9\nimport CompilerPluginSupport\nimport PackageDescription\nlet package = Package(\(arguments))"
    }

    @Test func anXcodeTargetGetsItsSettingsHeadersAndSymbols() throws {
        let settings = """
            PRODUCT_BUNDLE_IDENTIFIER = org.example.demo; SWIFT_OBJC_BRIDGING_HEADER = Demo/Bridge.h;
            GCC_PREPROCESSOR_DEFINITIONS = "LEVEL=7"; MTL_PREPROCESSOR_DEFINITIONS = "SHADE=1";
            """
        let values = """
            Bundle.main.bundleIdentifier!, level(), Color.background == Color(.background), usesUIKit, system,
            String(localized: .Shop.welcomeText), String(localized: .Shop.stock(count: 3, "pears")),
            MTLCreateSystemDefaultDevice()!.makeDefaultLibrary()!.functionNames
            """
        let workspace = try Workspace.forApps([
            "App/Demo.xcodeproj/project.pbxproj": project(settings: settings),
            "App/Demo/App.swift": app(importing: ["Metal"], printing: values),
            "App/Demo/System.swift":
                "let usesUIKit = UIColor.red != .blue\n#if os(iOS) && !os(Linux)\nlet system = \"iOS\"\n#endif",
            "App/Demo/Bridge.h": """
            @import UIKit;
            #import <UIKit/NSToolbar+UIKitAdditions.h>
            #import <TargetConditionals.h>
            static inline NSInteger level(void) { return LEVEL * TARGET_OS_IOS; }
            """,
            "App/Demo/A.metal": "#if SHADE\nkernel void shade() {}\n#endif",
            "App/Demo/A.xcassets/Background.colorset/Contents.json":
                #"{"colors": [{"color": {"components": {"red": "1", "green": "0", "blue": "0"}}}]}"#,
            "App/Demo/Shop.xcstrings": """
            {"sourceLanguage": "en", "version": "1.1", "strings": {
                "WELCOME_TEXT": {"extractionState": "manual", "localizations": {"en": {"stringUnit": {"value": "Hello"}}}},
                "STOCK": {"extractionState": "manual", "localizations": {"en": {"stringUnit": {"value": "%1$(count)lld %2$@"}}}}}}
            """,
        ])
        let run = try workspace.sheen("run App")
        #expect(run.output == "org.example.demo|7|true|true|iOS|Hello|3 pears|[\"shade\"]\n", "\(run.errors)")
        #expect(!run.errors.contains("warning"))
        #expect(try workspace.sheen("data App").output.hasSuffix("/org.example.demo\n"))
    }

    @Test func remotePackagesResolveByPinsAndMirrorsAndThenNeedNoRepository() throws {
        let workspace = try Workspace.forApps([:])
        let base = """
            name: "Base", products: [.library(name: "CMore", targets: ["CMore"])],
            targets: [.target(name: "CBase", cSettings: [.define("BASE", to: "40")]), .target(name: "CMore", dependencies: ["CBase"])]
            """
        try release(
            "1.0.0", of: "base",
            [
                "Package.swift": manifest(base), "Sources/CBase/include/base.h": "int base(void);",
                "Sources/CBase/base.c": "int base(void) { return BASE; }",
                "Sources/CMore/include/more.h": "#include \"base.h\"\nint more(void);",
                "Sources/CMore/more.c": "#include \"more.h\"\nint more(void) { return base() + 2; }",
            ], in: workspace)
        let kit = """
            name: "Kit", platforms: [.iOS(.v17)], products: [.library(name: "Kit", targets: ["Kit"])],
            dependencies: [
                .package(url: "file://\(workspace.path("base"))", from: "1.0.0"),
                .package(url: "file://\(workspace.path("absent/swift-syntax.git"))", from: "600.0.0"),
            ],
            targets: [
                .macro(name: "KitMacros", dependencies: [.product(name: "SwiftCompilerPlugin", package: "swift-syntax")]),
                .target(
                    name: "Kit",
                    dependencies: ["KitMacros", .product(name: "CMore", package: "base", condition: .when(platforms: [.iOS]))],
                    resources: [.process("note.txt")]),
            ]
            """
        let pinned = try release(
            "1.0.0", of: "kit",
            [
                "Package.swift": manifest(kit), "Sources/Kit/note.txt": "pinned",
                "Sources/Kit/Kit.swift": """
                import CMore
                import SwiftUI
                #if os(iOS)
                public let answer = more()
                #endif
                public let note = try! String(contentsOf: Bundle.module.url(forResource: "note", withExtension: "txt")!, encoding: .utf8)
                public let edges = Edge.allCases.count
                @freestanding(expression) public macro spelling(_ value: Int) -> String = #externalMacro(module: "KitMacros", type: "Spelling")
                """,
                "Sources/KitMacros/Plugin.swift": """
                import SwiftCompilerPlugin
                import SwiftSyntax
                import SwiftSyntaxBuilder
                import SwiftSyntaxMacros
                #if canImport(SwiftSyntax600)
                struct Spelling: ExpressionMacro {
                    static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) -> ExprSyntax {
                        "\\(literal: node.arguments.description)"
                    }
                }
                #endif
                @main struct Plugin: CompilerPlugin { let providingMacros: [Macro.Type] = [Spelling.self] }
                """,
            ], in: workspace)
        try release("1.1.0", of: "kit", ["Sources/Kit/note.txt": "newest"], in: workspace)

        let (named, store) = (
            workspace.path("absent/kit"), "App/Demo.xcodeproj/project.xcworkspace/xcshareddata/swiftpm"
        )
        try write(
            [
                "App/Demo.xcodeproj/project.pbxproj": project(url: named),
                "App/Demo/App.swift": app(importing: ["Kit"], printing: "answer, note, edges, #spelling(1 + 2)"),
                store + "/Package.resolved": """
                {"version": 2, "pins": [{"identity": "kit", "kind": "remoteSourceControl", "location": "\(named)",
                    "state": {"revision": "\(pinned)", "version": "1.0.0"}}]}
                """,
                store + "/configuration/mirrors.json":
                    #"{"version": 1, "object": [{"original": "\#(named)", "mirror": "file://\#(workspace.path("kit"))"}]}"#,
            ], in: workspace)
        let first = try workspace.sheen("run App")
        #expect(first.output == "42|pinned|4|1 + 2\n", "\(first.errors)")
        #expect(first.errors.hasPrefix("Resolving 1 package: kit\n"))

        for name in ["kit", "base"] { try FileManager.default.removeItem(atPath: workspace.path(name)) }
        let second = try workspace.sheen("run App")
        #expect(second.output == first.output && !second.errors.contains("Resolving"))
    }

    @Test func aPackageThatIsOnlyLinkedBringsItsResources() throws {
        let kit =
            #"name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit", resources: [.copy("a.txt")])]"#
        let workspace = try Workspace.forApps([
            "App/Demo.xcodeproj/project.pbxproj": project(url: "unused"), "App/Kit/Package.swift": manifest(kit),
            "App/Kit/Sources/Kit/Kit.swift": "import Missing", "App/Kit/Sources/Kit/a.txt": "kept",
            "App/Demo/App.swift": app(
                printing:
                    #"try! String(contentsOfFile: Bundle.main.bundlePath + "/Kit_Kit.resources/a.txt", encoding: .utf8)"#
            ),
        ])
        let run = try workspace.sheen("run App")
        #expect(run.output == "kept\n", "\(run.errors)")
    }

    @Test func aRemoteBinaryIsRefusedByName() throws {
        let workspace = try Workspace.forApps([:])
        let kit = """
            name: "Vendor SDK", products: [.library(name: "Kit", targets: ["Kit"])],
            targets: [.binaryTarget(name: "Kit", path: "Kit.xcframework")]
            """
        try release(
            "1.0.0", of: "kit", ["Package.swift": manifest(kit), "Kit.xcframework/Info.plist": "{}"], in: workspace)
        try write(
            [
                "App/Demo.xcodeproj/project.pbxproj": project(url: "file://" + workspace.path("kit")),
                "App/Demo/App.swift": app(importing: ["Kit"], printing: "1"),
            ], in: workspace)
        let run = try workspace.sheen("run App")
        let error = try #require(run.errors.split(separator: "\n").last)
        #expect(run.status == 1 && error.contains("'Vendor SDK'") && error.contains("binar"), "\(run.errors)")
    }

    @Test func aPageDoesNotReplaceASourceFile() throws {
        let workspace = try Workspace.forApps(["App/App.swift": "// Mine"])
        #expect(try workspace.sheen("export App -o App/App.swift").errors.contains("must end in .html"))
        #expect(try workspace.text("App/App.swift") == "// Mine")
    }

    @Test func anyIncludedFileThatChangesIsCompiledAgain() throws {
        let workspace = try Workspace.forApps([
            "App/Demo.xcodeproj/project.pbxproj": project(settings: "SWIFT_OBJC_BRIDGING_HEADER = Bridge.h;"),
            "App/Demo/App.swift": app(printing: "FIRST, second()"), "App/Demo/a.c": #"#include "../my table.inc""#,
        ])
        for value in [1, 2] {
            try write(
                [
                    "App/Bridge.h": "#define FIRST \(value)\nint second(void);",
                    "App/my table.inc": "int second(void) { return \(value); }",
                ],
                in: workspace)
            let run = try workspace.sheen("run App")
            #expect(run.output == "\(value)|\(value)\n", "\(run.errors)")
        }
    }

    @Test func aPackageThatCannotBeHadStopsOnlyAnAppThatNeedsIt() throws {
        let workspace = try Workspace.forApps([
            "App/Demo/App.swift": app(printing: "1") + "\n#if canImport(Kit)\nimport Kit\n#endif"
        ])
        try write(
            ["App/Demo.xcodeproj/project.pbxproj": project(url: "file://" + workspace.path("absent/kit"))],
            in: workspace)
        let run = try workspace.sheen("run App")
        #expect(run.output == "1\n" && run.errors.contains("kit is left out"), "\(run.errors)")
        try write(["App/Demo/More.swift": "import Kit"], in: workspace)
        #expect(try workspace.sheen("run App").errors.contains("sheen: error: cannot resolve"))
        let partial = try workspace.sheen("run App --partial")
        #expect(
            partial.output == "1\n" && partial.errors.contains("the import of 'Kit' is dropped"), "\(partial.errors)")
    }

    @Test func everyKindOfEditReachesTheProgram() throws {
        let workspace = try Workspace.forApps(["App/App.swift": app(printing: "value(), type(of: shape)")])
        let steps: [(value: String, shape: String, printed: String)] = [
            ("Int { 1 }", "Circle()", "1|Circle"), ("Int { 2 }", "Circle()", "2|Circle"),
            ("Int { 2 }", "Capsule()", "2|Capsule"), ("Int { \"no\" }", "Capsule()", ""),
            ("Int { 3 }", "Capsule()", "3|Capsule"),
            ("Double { 3 }", "Capsule()", "3.0|Capsule"),
        ]
        for (value, shape, printed) in steps {
            try write(
                ["App/Parts.swift": "import SwiftUI\nfunc value() -> \(value)\nvar shape: some Shape { \(shape) }"],
                in: workspace)
            let run = try workspace.sheen("run App")
            #expect(run.output.trimmingCharacters(in: .newlines) == printed, "\(run.errors)")
        }
    }
}
