import SheenControls
import SheenTesting
import SheenViews
import Testing
import UIKit

@testable import SheenApp

private struct Counter: App {
    @State private var count: Int = 0
    @State private var changes: Int = 0

    var body: some Scene {
        Settings { Text("Preferences \(count)") }
        WindowGroup("Main") { Text("Count \(count), changes \(changes)").frame(minWidth: 700, minHeight: 100) }
            .defaultSize(width: 500, height: 300)
            .commands { CommandGroup(after: .newItem) { Button("More") { count += 1 }.keyboardShortcut("m") } }
            .onChange(of: count) { changes += 1 }
        Window("About", id: "about") { Text("About \(count)") }
        WindowGroup(for: Int.self) { $number in Text("Number \(number ?? 0)") }
    }
}

private class Delegate: NSObject, UIApplicationDelegate, ObservableObject {
    @Published var state: String = "made"

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        state = "launched"
        return true
    }
}

private struct Delegating: App {
    private struct Report: View {
        @EnvironmentObject var delegate: Delegate

        var body: some View { Text(delegate.state) }
    }

    @UIApplicationDelegateAdaptor(Delegate.self) private var delegate: Delegate

    var body: some Scene {
        MenuBarExtra("Extra") { Text("extra") }
        WindowGroup { Report() }
    }
}

@MainActor @Suite struct SceneTests {
    @Test func aDelegateIsMadeToldAndPutInTheEnvironment() {
        defer { UIApplication.shared.delegate = nil }
        let host = TestHost(AppRoot(Delegating()))
        #expect(host.texts == ["made"])
        UIApplication.shared.finishLaunching()
        #expect(host.texts == ["launched"])
    }

    @Test func theFirstWindowIsNoSmallerThanItsContent() {
        let host = TestHost(AppRoot(Counter()))
        #expect(host.scene.windowSettings.title == "Main")
        #expect(host.scene.minimumWindowSize == CGSize(width: 700, height: 100))
        #expect(host.scene.openingSize == CGSize(width: 700, height: 300))
    }

    @Test func aWindowThatOpensFirstAnswersForItsID() {
        struct Single: App {
            var body: some Scene {
                Window("Main", id: "main") { Text("one") }.windowToolbarStyle(UnifiedCompactWindowToolbarStyle())
            }
        }
        #expect(TestHost(AppRoot(Single())).scene.windowSettings.soleRequest == .other(id: "main", value: nil))
        #expect(TestHost(AppRoot(Counter())).scene.windowSettings.soleRequest == nil)
    }

    @Test func otherWindowsShareTheAppsStateAndReportNoChangeTwice() {
        let host = TestHost(AppRoot(Counter()))
        let requests: [WindowRequest] = [.settings, .other(id: "about", value: nil), .other(id: nil, value: 7)]
        let others: [TestHost] = requests.map { TestHost(AppWindows.Root(request: $0)) }
        host.press("m", modifiers: .control)
        for each in others + [host] { each.update() }
        #expect(host.contains("Count 1, changes 1"))
        #expect(zip(others, ["Preferences 1", "About 1", "Number 7"]).map { $0.contains($1) } == [true, true, true])
        #expect(!TestHost(AppWindows.Root(request: .other(id: "none", value: nil))).scene.windowSettings.isDeclared)
    }
}
