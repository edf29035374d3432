import Foundation
import SheenSupport
import SourceFacts
import Testing

@testable import AppBuilder

@Suite struct DiscoveryTests {
    @Test func looseFilesLeaveOutWhatIsNotTheApp() throws {
        let fixture = try Fixture([
            "App/A.swift": app, "App/Extensions/B.swift": "", "App/Check.swift": "@testable import XCTest",
            "AppTests/T.swift": "", "Pods/P/P.swift": "", "build/G.swift": "", ".build/H.swift": "",
            "Clock/W.swift": "@main struct W: Widget {}", "Clock/Face.swift": "",
            "Share/Info.plist": "{ NSExtension = {}; }", "Share/S.swift": "", "iOS/P.swift": "", "macOS/P.swift": "",
        ])
        #expect(try fixture.sources() == ["App/A.swift", "App/Extensions/B.swift", "iOS/P.swift"])
        #expect(try fixture.project().app.programName == "My App")
    }

    @Test func severalAppsNeedATarget() throws {
        let fixture = try Fixture([
            "One/A.swift": app, "Two/Deep/A.swift": app, "Two/B.swift": "", "Shared/S.swift": "",
        ])
        #expect(
            failure { try fixture.project() }
                == "'\(fixture.root)' holds several apps; choose one with --target: One, Two")
        #expect(
            try fixture.sources(BuildOptions(target: "Two")) == ["Shared/S.swift", "Two/B.swift", "Two/Deep/A.swift"])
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

    @Test func aTypeCalledPackageIsNoManifest() throws {
        let loose = try Fixture(["A.swift": app, "Models/Package.swift": "struct Package {}"])
        #expect(try Log.recording { _ = try loose.project() } == [])
        #expect(try loose.sources() == ["A.swift", "Models/Package.swift"])
        let package = try Fixture([
            "Package.swift": manifest(#"name: "Kit", targets: [.target(name: "Glow")]"#), "Sources/Glow/G.swift": "",
            "Sources/Glow/Package.swift": "struct Package {}",
        ])
        #expect(try package.sources() == ["Sources/Glow/G.swift", "Sources/Glow/Package.swift"])
    }

    @Test(arguments: [
        ("Swift", "Swift", "SwiftApp"), ("Observation", "Observation", "ObservationApp"), (".demo", "demo", "_demo"),
    ])
    func anyFolderCanHoldAnApp(folder: String, program: String, module: String) throws {
        let project: Project = try Fixture([folder + "/A.swift": app]).project(in: "/" + folder)
        #expect(project.app.programName == program)
        #expect(project.modules.map(\.name) == [module])
    }

    @Test func plainFilesAreForIOSUnlessAnotherPlatformIsNamed() throws {
        let fixture = try Fixture(["A.swift": app])
        #expect(try fixture.project().app.variant.platform == .iOS)
        #expect(try fixture.project(BuildOptions(platform: .linux)).app.variant.platform == .linux)
        #expect(try fixture.project().modules[0].options.swift == ["-DDEBUG"])
        #expect(try fixture.project(BuildOptions(configuration: "release")).modules[0].options.swift == [])
        #expect(
            failure { try fixture.project(BuildOptions(configuration: "Relase")) }.contains("did you mean 'Release'"))
    }

    @Test func unrelatedAppsOfOneNameGetDifferentIdentifiers() throws {
        let fixture = try Fixture([
            "alice/App/A.swift": app, "bob/App/A.swift": app, "own/App/A.swift": app,
            "own/App/Info.plist": #"{ CFBundleIdentifier = "org.example.own"; }"#, "template/App/A.swift": app,
            "template/App/Info.plist": #"{ CFBundleIdentifier = "$(PRODUCT_BUNDLE_IDENTIFIER)"; }"#,
        ])
        let identifiers = try ["alice", "bob", "template", "own", "alice"].map {
            try fixture.project(in: "/\($0)/App").app.identifier()
        }
        #expect(Set(identifiers).count == 4 && identifiers[0] == identifiers[4])
        #expect(identifiers[2].hasPrefix("local.App.") && identifiers[3] == "org.example.own")
    }

    @Test func onlyTheResultsInAnOutputFolderAreNoPartOfTheApp() throws {
        let fixture = try Fixture([
            "A.swift": app, "Out/.sheen-output": #"["Program", "A.xcassets/Contents.json"]"#, "Out/Program": "",
            "Out/A.xcassets/Contents.json": "", "Out/mine.json": "",
        ])
        #expect(try fixture.project().modules[0].resources.map(\.destination) == ["mine.json"])
    }
}
