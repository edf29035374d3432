import SheenSupport
import SheenTesting
import SwiftUI
import Testing

/// Shows a view of a value that it keeps.
private struct Keeping<Value, Content: View>: View {
    @State var value: Value
    @ViewBuilder let content: (Binding<Value>) -> Content

    var body: some View { content($value) }
}

@MainActor
struct LateSpellingTests {
    @Test func linksAndActivitiesReachThoseThatAskOnce() {
        var heard: [String] = []
        let view = Group {
            Text("a")
            Text("b")
        }
        .onOpenURL { heard.append($0.absoluteString) }
        .onContinueUserActivity("edit") { heard.append($0.title ?? "") }
        let host = TestHost(view)
        let (edit, web) = (
            NSUserActivity(activityType: "edit"), NSUserActivity(activityType: NSUserActivityTypeBrowsingWeb)
        )
        edit.title = "Draft"
        web.webpageURL = URL(string: "https://example.com/a")
        host.open(URL(string: "notes://1")!)
        host.continueActivity(edit)
        host.continueActivity(web)
        #expect(heard == ["notes://1", "Draft", "https://example.com/a"])
    }

    @Test func oneActivityFollowsItsElement() throws {
        var seen: [(Int, NSUserActivity)] = []
        let view = Keeping(value: Int?.none) { number in
            Button("Next") { number.wrappedValue = (number.wrappedValue ?? 0) + 1 }
                .userActivity("count", element: number.wrappedValue) { seen.append(($0, $1)) }
        }
        let host = TestHost(view)
        for _ in 1...2 { try host.tap("Next") }
        #expect(seen.map(\.0) == [1, 2] && seen[0].1 === seen[1].1 && seen[0].1.activityType == "count")
    }

    @Test func onePickerSetsSeveralValues() throws {
        let view = Keeping(value: [1, 2]) { numbers in
            Picker("Size", sources: numbers, selection: \.self) { ForEach(1..<4) { Text("Size \($0)").tag($0) } }
                .pickerStyle(.segmented)
            Picker("Other", selection: numbers[0]) {
                Text("One").tag(1)
            } currentValueLabel: {
                Text("\(numbers.wrappedValue.description)")
            }
        }
        let host = TestHost(view)
        #expect(!host.views.contains(where: \.isSelected) && host.texts.contains("[1, 2]"))
        try host.tap("Size 3")
        #expect(try host.find("Size 3").isSelected && host.texts.contains("[3, 3]"))
    }

    @Test func progressIsFollowedUntilItEnds() {
        let progress = Progress(totalUnitCount: 4)
        let host = TestHost(ProgressView(progress))
        progress.completedUnitCount = 1
        host.advance(by: 0.2)
        #expect(host.views.first?.value == "25%" && host.texts.contains { $0.contains("25% completed") })
        progress.completedUnitCount = 4
        #expect(host.settle() && host.views.first?.value == "100%")
    }

    @Test func renamingNeedsAnAction() throws {
        var count = 0
        #expect(try !TestHost(RenameButton()).find("Rename").isEnabled)
        try TestHost(RenameButton().renameAction { count += 1 }).tap("Rename")
        #expect(count == 1)
    }

    @Test func aLabelIsComposedOfItsOwnWords() {
        let view = Text("5").accessibilityLabel { own in
            Text("Rating")
            own
        }
        #expect(TestHost(view).texts == ["Rating, 5"])
    }

    @Test func tabsAreHiddenNamedAndDisabled() throws {
        let view = TabView {
            Tab("A", systemImage: "star") { Text("First") }.accessibilityIdentifier("a")
            Tab("B", systemImage: "star") { Text("Second") }.disabled(true)
            Tab("C", systemImage: "star") { Text("Third") }.hidden()
            Tab("D", systemImage: "star") { Text("Fourth") }.defaultVisibility(.hidden, for: .tabBar)
        }
        let tabs = TestHost(view).views.filter { $0.role == "tab" }
        #expect(
            tabs.map(\.label) == ["A", "B"] && tabs.map(\.isEnabled) == [true, false] && tabs[0].identifier == "a")
    }

    @Test func aSearchHasAFocusValueAndScopesOnceThereIsText() throws {
        struct Sample: View {
            @State private var text = ""
            @FocusState private var focus: Int?

            var body: some View {
                NavigationStack {
                    Button("Focus is \(focus ?? 0)") { focus = 2 }
                        .searchable(text: $text).searchFocused($focus, equals: 2)
                        .searchScopes(.constant(0), activation: .onTextEntry) { Text("All").tag(0) }
                }
            }
        }
        let host = TestHost(Sample())
        try host.tap("Focus is 0")
        host.settle()
        #expect(host.contains("Focus is 2") && !host.contains("All"))
        host.type("a")
        #expect(host.contains("All"))
    }

    @Test func aProminentBadgeIsOnRed() throws {
        let host = TestHost(List { Text("Inbox").badge(3).badgeProminence(.increased) })
        let frame = try host.frame(of: "3")
        #expect(try host.snapshot()[frame.minX - 3, frame.midY].isNear(255, 59, 48))
    }

    @Test func aDocumentIsSharedFromItsTitleBesideTheAppsItems() throws {
        let screen = Text("").navigationTitle("Note").toolbarTitleMenu { Button("Print") {} }.navigationDocument("text")
        let host = TestHost(NavigationStack { screen })
        try host.tap("Note")
        host.settle()
        #expect(host.contains("Share") && host.contains("Print"))
    }

    @Test func aPathIsWrittenAndRead() {
        let text = "0 0 m 10 0.5 l 1 2 3 4 q 1 2 3 4 5 6 c h"
        #expect(Path(text)?.description == text && Path("1 m") == nil && Path("0 0 m 1") == nil)
    }

    @Test func whatIsNotFollowedWarnsByName() {
        let warnings = Log.recording { _ = Text("").springLoadingBehavior(.enabled).paletteSelectionEffect(.custom) }
        #expect(warnings.map { $0.prefix { $0 != " " } } == ["springLoadingBehavior", "paletteSelectionEffect"])
    }

    @Test func attributedStringsCrossToUIKitAndBack() throws {
        var text = try AttributedString(markdown: "A **bold** [link](https://example.test)")
        text.font = .title
        text.kern = 2
        let bridged = NSAttributedString(text)
        #expect((bridged.attribute(.font, at: 0, effectiveRange: nil) as? UIFont)?.pointSize == 28)
        #expect(bridged.attribute(.link, at: 8, effectiveRange: nil) as? URL == URL(string: "https://example.test"))
        #expect(AttributedString(bridged) == text)
    }
}
