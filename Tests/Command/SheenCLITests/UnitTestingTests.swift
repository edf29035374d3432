import Testing

struct UnitTestingTests {
    @Test func aNewAppNamesNoPathAndPassesItsTest() throws {
        let workspace = try Workspace.forApps([:])
        try workspace.sheen("new Waves")
        #expect(try !workspace.text("Waves/Package.swift").contains("\"/"))
        let run = try workspace.sheen("test Waves")
        #expect(run.status == 0 && (run.output + run.errors).contains("calmWaterStandsStill() passed"), "\(run)")
    }

    @Test func bothLibrariesRunAndAFailureFailsTheRun() throws {
        let workspace = try Workspace.forApps([
            "Shop/Shop.swift": """
            import SwiftUI
            func double(_ n: Int) -> Int { n * 2 }
            @main struct ShopApp: App { var body: some Scene { WindowGroup {} } }
            """,
            "Shop/ShopTests/Old.swift": """
            import XCTest
            @testable import Shop
            class Base: XCTestCase { func testInherited() { XCTAssertEqual(double(1), 2) } }
            final class ShopTests: Base {
                @MainActor func testWrong() throws { XCTAssertEqual(double(2), 5) }
                func testLater() async throws { try await Task.sleep(for: .milliseconds(1)) }
                func testHelper(_ n: Int) {}
            }
            """,
            "Shop/ShopTests/New.swift":
                "import Testing\n@testable import Shop\n@Test func doubles() { #expect(double(4) == 8) }",
        ])
        let all = try workspace.sheen("test Shop")
        #expect(all.status == 1 && all.output.contains("Executed 4 tests, with 1 failure"), "\(all)")
        #expect(all.output.contains("Old.swift:5: error") && (all.output + all.errors).contains("doubles() passed"))
        #expect(try workspace.sheen("test Shop --filter Later|doubles").status == 0)
        #expect(try workspace.sheen("test Shop --filter nothing").errors.contains("no test matches 'nothing'"))
    }

    @Test func aLibrarysTestsHaveTheirResourcesAndDevice() throws {
        let workspace = try Workspace.forApps([
            "Kit/Package.swift": """
            // swift-tools-version: 5.9
            import PackageDescription
            let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [
                .target(name: "Kit"),
                .testTarget(name: "KitTests", dependencies: ["Kit"], resources: [.copy("answer.txt")])])
            """,
            "Kit/Sources/Kit/Kit.swift": "let answer = \"42\"",
            "Kit/Example/App.swift":
                "import Kit\nimport SwiftUI\n@main struct A: App { var body: some Scene { WindowGroup {} } }",
            "Kit/Tests/KitTests/answer.txt": "42",
            "Kit/Tests/KitTests/KitTests.swift": """
            import Testing
            import SwiftUI
            @testable import Kit
            @MainActor @Test func isOnTheDevice() {
                #expect(UIScreen.main.nativeBounds.size == CGSize(width: 1179, height: 2556))
            }
            @MainActor @Test func showsAWindow() {
                var top: CGFloat?
                let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 200, height: 200))
                window.rootViewController = UIHostingController(
                    rootView: GeometryReader { space in Color.red.onAppear { top = space.safeAreaInsets.top } })
                window.makeKeyAndVisible()
                window.layoutIfNeeded()
                #expect(top == 59 && window.isKeyWindow)
            }
            @Test func reads() throws {
                let file = try #require(Bundle.module.url(forResource: "answer", withExtension: "txt"))
                #expect(try String(contentsOf: file, encoding: .utf8) == answer)
            }
            """,
        ])
        let run = try workspace.sheen("test Kit --device iphone-16")
        #expect(run.status == 0, "\(run.output)\(run.errors)")
    }
}
