import SheenTesting
import SwiftUI
import Testing

/// An iPhone 16 is 393 by 852 points. Upright it keeps 59 clear at the top and 34 at the foot; on its side, 59 at each
/// end and 21 at the foot.
@MainActor
@Suite struct SafeAreaTests {
    private let green = Color(red: 0, green: 1, blue: 0)
    private let greenPixel = Snapshot.Pixel(red: 0, green: 255, blue: 0)
    private let white = Snapshot.Pixel(red: 255, green: 255, blue: 255)

    private func phone(_ view: some View, isLandscape: Bool = false) throws -> TestHost {
        try TestHost(view, device: "iPhone 16", isLandscape: isLandscape, scale: 1)
    }

    private var block: some View { green.accessibilityLabel("block") }

    private var reporter: some View {
        GeometryReader { proxy in
            let insets = proxy.safeAreaInsets
            Text(
                [insets.top, insets.leading, insets.bottom, insets.trailing].map { "\(Int($0))" }.joined(separator: " ")
            )
        }
    }

    @Test func contentStaysInsideUnlessItIgnoresTheSafeArea() throws {
        #expect(try phone(block).frame(of: "block") == CGRect(x: 0, y: 59, width: 393, height: 759))
        #expect(try phone(block, isLandscape: true).frame(of: "block") == CGRect(x: 59, y: 0, width: 734, height: 372))
        #expect(try phone(block.ignoresSafeArea()).frame(of: "block") == CGRect(x: 0, y: 0, width: 393, height: 852))
        #expect(
            try phone(block.ignoresSafeArea(edges: .bottom)).frame(of: "block")
                == CGRect(x: 0, y: 59, width: 393, height: 793))
        #expect(try phone(block.ignoresSafeArea(.keyboard)).frame(of: "block").height == 759)
        #expect(try TestHost(block).frame(of: "block") == CGRect(x: 0, y: 0, width: 400, height: 300))
    }

    @Test func onlyTheEdgesThatAViewTouchesCount() throws {
        #expect(try phone(reporter).texts == ["59 0 34 0"])
        #expect(try phone(reporter.padding(.top, 1)).texts == ["0 0 34 0"])
        #expect(try phone(reporter.padding(.top, -9)).texts == ["50 0 34 0"])
        #expect(try phone(reporter.ignoresSafeArea(edges: .top)).texts == ["0 0 34 0"])
        #expect(try phone(reporter, isLandscape: true).texts == ["0 59 21 59"])
    }

    @Test func insetViewsAndPaddingAddToIt() throws {
        let barred = reporter.safeAreaInset(edge: .top, spacing: 5) { Color.red.frame(height: 30) }
        #expect(try phone(barred).texts == ["94 0 34 0"])
        #expect(TestHost(barred).texts == ["35 0 0 0"])
        #expect(TestHost(reporter.safeAreaInset(edge: .top) { EmptyView() }).texts == ["0 0 0 0"])
        #expect(TestHost(reporter.safeAreaPadding(.leading, 12)).texts == ["0 12 0 0"])
    }

    @Test func theLeadingEdgeFollowsTheLayoutDirection() throws {
        let view = block.ignoresSafeArea(edges: .leading).environment(\.layoutDirection, .rightToLeft)
        #expect(try phone(view, isLandscape: true).frame(of: "block") == CGRect(x: 59, y: 0, width: 793, height: 372))
    }

    @Test func aBarAtTheTopIsReadFirst() {
        let view = Text("content").safeAreaInset(edge: .top) { Text("top") }.safeAreaInset(edge: .bottom) {
            Text("foot")
        }
        #expect(TestHost(view).texts == ["top", "content", "foot"])
    }

    @Test func aStyleBehindAViewReachesTheEdgesAndAViewDoesNot() throws {
        #expect(try phone(Color.clear.background(green)).snapshot()[2, 2] == greenPixel)
        #expect(try phone(Color.clear.background { green }).snapshot()[2, 2] == white)
    }

    @Test func scrollingContentPassesUnderAnInsetAndCanClearIt() throws {
        let view = ScrollViewReader { proxy in
            ScrollView { block.frame(height: 900).id(1) }
                .safeAreaInset(edge: .bottom, spacing: 0) {
                    Button("end") { proxy.scrollTo(1, anchor: .bottom) }.frame(height: 100)
                }
        }
        let host = TestHost(view)
        #expect(try host.snapshot()[5, 290] == greenPixel)
        try host.tap("end")
        #expect(try host.frame(of: "block").maxY == 200)
    }

    @Test func barsAddToTheDevicesInsets() throws {
        let view = TabView {
            NavigationStack { reporter.navigationTitle("Title").navigationBarTitleDisplayMode(.inline) }
                .tabItem { Text("Tab") }
        }
        #expect(try phone(view).contains("\(59 + 44) 0 \(34 + 49) 0"))
    }

    @Test func aSheetStartsBelowTheStatusBarAndACoverKeepsTheSafeArea() throws {
        let sheet = try phone(Color.white.sheet(isPresented: .constant(true)) { block })
        sheet.settle()
        #expect(try sheet.frame(of: "block") == CGRect(x: 0, y: 69, width: 393, height: 749))
        let cover = try phone(Color.white.fullScreenCover(isPresented: .constant(true)) { reporter })
        cover.settle()
        #expect(cover.texts == ["59 0 34 0"])
    }

    @Test func theSystemsBarsShowUntilTheAppHidesThem() throws {
        let bare = try phone(Color.white.statusBarHidden().persistentSystemOverlays(.hidden)).snapshot()
        #expect(
            try bare.countOfPixels(
                differingFrom: TestHost(Color.white, size: CGSize(width: 393, height: 852)).snapshot()) == 0)
        let host = try phone(Color.white)
        #expect(try host.snapshot()[196, 841] == Snapshot.Pixel(red: 0, green: 0, blue: 0))
        #expect(host.views.isEmpty)
        #expect(try TestHost(reporter, device: "iphone-se").texts == ["20 0 0 0"])
        #expect(try TestHost(reporter.statusBarHidden(), device: "iphone-se").texts == ["0 0 0 0"])
    }

    private struct Facts: View {
        @Environment(\.horizontalSizeClass) var across
        @Environment(\.verticalSizeClass) var down
        @State var taps = 0

        var body: some View {
            Button(
                "\(Int(UIScreen.main.bounds.width)) \(across == .compact ? "C" : "R")\(down == .compact ? "C" : "R") \(taps)"
                    as String
            ) { taps += 1 }
        }
    }

    @Test(arguments: [
        ("iPhone 16", false, "393 CR"), ("iPhone 16", true, "852 CC"), ("iPhone 16 Pro Max", true, "956 RC"),
        ("iPad mini", false, "744 RR"),
    ])
    func sizeClassesAreTheDevices(name: String, isLandscape: Bool, facts: String) throws {
        #expect(try TestHost(Facts(), device: name, isLandscape: isLandscape).texts == [facts + " 0"])
    }

    @Test func hostsDoNotSeeEachOthersScreens() throws {
        let first = try phone(Facts())
        let second = try TestHost(Facts(), device: "iPad mini")
        try first.tap("393 CR 0")
        #expect(first.texts == ["393 CR 1"])
        #expect(second.texts == ["744 RR 0"])
    }

    @Test func anUnknownDeviceIsNamed() {
        let error = #expect(throws: (any Error).self) { try TestHost(EmptyView(), device: "iPhone 16 Pri") }
        #expect(error.map { "\($0)" } == "there is no device 'iPhone 16 Pri'; did you mean 'iPhone 16 Pro'?")
    }

    @Test func barsKeepToTheSafeAreaThatIsIgnoredAroundThem() throws {
        let stack = NavigationStack { block.navigationBarTitle("Title", displayMode: .inline) }
        let tabs = TabView { stack.tabItem { Text("Tab") } }
        #expect(try phone(stack.ignoresSafeArea()).frame(of: "block") == phone(stack).frame(of: "block"))
        #expect(try phone(tabs.ignoresSafeArea()).frame(of: "block") == phone(tabs).frame(of: "block"))
        #expect(try phone(stack.ignoresSafeArea()).frame(of: "block").minY == 59 + 44)
    }
}
