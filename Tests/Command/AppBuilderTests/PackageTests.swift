import SourceFacts
import Testing

@testable import AppBuilder

struct PackageTests {
    private static let library = [
        "Package.swift": manifest(
            """
            name: "Kit", targets: [
                .target(name: "Phone"), .target(name: "Desk"),
                .target(
                    name: "Glow",
                    dependencies: [
                        .target(name: "Phone", condition: .when(platforms: [.iOS])),
                        .target(name: "Desk", condition: .when(platforms: [.linux])),
                    ],
                    exclude: ["Old"], resources: [.process("Art"), .copy("Raw")],
                    swiftSettings: [
                        .define("SHINY", .when(platforms: [.iOS])), .define("LIVE", .when(configuration: .release)),
                    ]),
            ]
            """),
        "Sources/Glow/G.swift": "", "Sources/Glow/Old/O.swift": "", "Sources/Glow/Art/Sub/a.png": "",
        "Sources/Glow/Raw/b.txt": "", "Sources/Glow/G.metal": "", "Sources/Phone/P.swift": "",
        "Sources/Desk/D.swift": "",
    ]

    @Test func anExampleFindsItsLibraryAndSharesItsPlatform() throws {
        let fixture = try Fixture(Self.library.merging(["Example/A.swift": "import Glow\n" + app]) { $1 })
        for subfolder in ["", "/Example"] {
            let modules = try fixture.project(in: subfolder).modules
            #expect(modules.map { $0.sources.map(\.path.fileName) } == [["P.swift"], ["G.swift"], ["A.swift"]])
            #expect(modules.map(\.bundleName) == ["Kit_Phone", "Kit_Glow", nil])
            #expect(modules.map(\.shaders.count) == [0, 1, 0])
            #expect(modules[1].resources.map(\.destination) == ["Raw", "a.png"])
            #expect(
                modules[1].options.swift.filter { $0.hasPrefix("-D") } == ["-DSWIFT_PACKAGE", "-DDEBUG", "-DSHINY"])
        }
        let other = try fixture.project(BuildOptions(platform: .linux, configuration: "Release")).modules
        #expect(other[0].name == "Desk")
        #expect(other[1].options.swift.filter { $0.hasPrefix("-D") } == ["-DSWIFT_PACKAGE", "-DLIVE"])
    }

    @Test func librariesAloneAreBuiltForTheirPreviews() throws {
        let fixture = try Fixture(Self.library)
        #expect(try fixture.project().modules.map(\.name) == ["Phone", "Desk", "Glow"])
        #expect(try fixture.project(BuildOptions(target: "Desk")).modules.map(\.name) == ["Desk"])
        #expect(try !fixture.project().hasApp)
    }

    @Test(arguments: [
        (#"targets: [.executableTarget(name: "A")]"#, Platform.iOS, nil),
        (#"platforms: [.macOS(.v14)], targets: [.executableTarget(name: "A")]"#, .linux, "macOS"),
        (
            """
            platforms: [.iOS(.v17)], dependencies: [.package(path: "../checkout")],
            targets: [.executableTarget(name: "A", dependencies: [.product(name: "SwiftUI", package: "checkout")])]
            """, .linux, String?.none
        ),
    ])
    func aManifestChoosesThePlatform(arguments: String, platform: Platform, otherSystem: String?) throws {
        let fixture = try Fixture(["Package.swift": manifest("name: \"A\", " + arguments), "Sources/A/A.swift": app])
        let found = try fixture.project().app
        #expect(found.variant.platform == platform && found.otherSystem == otherSystem)
    }

    @Test func anAppPlaygroundIsAnAppForPhones() throws {
        let text = manifest(
            """
            name: "Toy", platforms: [.iOS("17.0")],
            products: [
                .iOSApplication(
                    name: "Toy", targets: ["AppModule"], bundleIdentifier: "org.example.toy", displayVersion: "3.1",
                    appIcon: .placeholder(icon: .cat), supportedDeviceFamilies: [.phone],
                    supportedInterfaceOrientations: [.portrait], capabilities: [.camera(purposeString: ")")])
            ],
            dependencies: [.package(path: "../Kit")],
            targets: [.executableTarget(name: "AppModule", dependencies: ["Kit"], path: ".", resources: [.process("a.txt")])]
            """)
        let fixture = try Fixture([
            "Toy.swiftpm/Package.swift": text.replacing("\nlet ", with: "\nimport AppleProductTypes\nlet "),
            "Toy.swiftpm/A.swift": app,
            "Toy.swiftpm/a.txt": "", "Kit/Sources/Kit/K.swift": "",
            "Kit/Package.swift": manifest(
                #"name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")]"#),
        ])
        let project = try fixture.project(in: "/Toy.swiftpm")
        #expect(project.modules.map(\.name) == ["Kit", "AppModule"] && project.modules[1].bundleName == nil)
        #expect(project.app.isForPhone && project.app.programName == "Toy")
        #expect(try project.app.identifier() == "org.example.toy")
        #expect(try project.app.info()["CFBundleShortVersionString"] as? String == "3.1")
    }

    @Test func aBinaryIsRefusedByName() throws {
        let targets =
            #"[.binaryTarget(name: "Vendor", path: "Vendor.xcframework"), .executableTarget(name: "A", dependencies: ["Vendor"])]"#
        let fixture = try Fixture([
            "Package.swift": manifest("name: \"Shop\", targets: " + targets), "Sources/A/A.swift": app,
        ])
        #expect(failure { try fixture.project() }.hasPrefix("the package 'Shop' has 'Vendor' only as a binary"))
    }

    @Test func aBrokenManifestIsAnError() throws {
        let fixture = try Fixture(["Package.swift": manifest("name: 1"), "Sources/A/A.swift": app])
        #expect(failure { try fixture.project() } == "cannot read '\(fixture.root)/Package.swift'")
    }

    typealias Requirement = RemotePackage.Requirement

    @Test(arguments: [
        (["kind": "upToNextMajorVersion", "minimumVersion": "0.5"], Requirement.range(from: "0.5.0", below: "1.0.0")),
        (["kind": "upToNextMinorVersion", "minimumVersion": "1.9.2"], .range(from: "1.9.2", below: "1.10.0")),
        (["kind": "exactVersion", "version": "2.0.0-beta.1"], .exact("2.0.0-beta.1")),
        (["kind": "branch", "branch": "main"], .branch("main")),
    ])
    func xcodesRequirementsAreSwiftPMs(fields: [String: String], expected: Requirement) {
        #expect(Requirement(xcodeFields: fields) == expected)
    }

    @Test func twoRequirementsMeet() {
        let range = Requirement.range(from: "1.9.0", below: "2.0.0")
        #expect(range.intersection(.range(from: "1.10.0", below: "3.0.0")) == .range(from: "1.10.0", below: "2.0.0"))
        #expect(range.intersection(.exact("1.9.5")) == .exact("1.9.5"))
        #expect(range.intersection(.branch("main")) == .branch("main"))
        #expect(range.intersection(.exact("2.0.0")) == nil)
        #expect(Requirement.branch("a").intersection(.branch("b")) == nil)
    }

    @Test func aDeclaredResourceIsOneWhateverItIsCalled() throws {
        let fixture = try Fixture([
            "Package.swift": manifest(
                #"name: "A", targets: [.executableTarget(name: "A", resources: [.process("Data")])]"#),
            "Sources/A/A.swift": app, "Sources/A/Data/build/a.txt": "", "Sources/A/Data/sample.h": "",
        ])
        #expect(try fixture.project().modules[0].resources.map(\.destination) == ["a.txt", "sample.h"])
    }
}
