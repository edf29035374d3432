import SheenAssistive
import SheenTesting
import SwiftUI
import Testing

@Observable private final class Notes {
    var lines: [String] = []
    var items = ["a", "b", "c"]
    var isOn = false
}

/// A host with a client that has read it once.
@MainActor
private struct Reader {
    let host: TestHost
    let tree: SemanticTree

    init(_ view: some View) throws {
        host = TestHost(view, size: CGSize(width: 400, height: 600))
        host.scene.traits.isAssisted = true
        tree = SemanticTree(of: try #require(host.scene.host.rootBox))
        host.scene.host.graph.assistance.onRequest = tree.cursor.follow
        refresh()
    }

    @discardableResult func refresh() -> [String] {
        host.settle()
        return tree.refresh().map {
            switch $0 {
            case .inserted(let element): "+" + element.description.name
            case .removed(let element, _, _): "-" + element.description.name
            case .updated(let element): "~" + element.description.name
            }
        }
    }

    func find(_ name: String) throws -> SemanticElement {
        try #require(tree.root.flattened.first { $0.description.name == name })
    }

    func perform(_ action: String, on name: String) throws {
        let element = try find(name)
        element.semantics.actions[try #require(element.description.actions.firstIndex(of: action))].perform()
        refresh()
    }
}

private struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

@MainActor
struct AccessibilityTests {
    private let notes = Notes()

    @Test func onlyWhatHasChangedIsTold() throws {
        let reader = try Reader(
            Live {
                ForEach(notes.items, id: \.self) { Text($0) }
                Text("\(notes.items.count)")
            })
        #expect(reader.refresh() == [])
        notes.items = ["a", "c", "d", "e"]
        #expect(reader.refresh() == ["-b", "+d", "+e", "~4"])
    }

    @Test func everyKindOfActionRuns() throws {
        let view = Text("Card")
            .accessibilityAction(named: "Pin") { notes.lines.append("pin") }
            .accessibilityAction { notes.lines.append("default") }
            .accessibilityAction(action: { notes.lines.append("label") }, label: { Text("Share") })
            .accessibilityActions(category: .edit) { Button("Copy") { notes.lines.append("copy") } }
            .accessibilityAdjustableAction { notes.lines.append("\($0)") }
            .accessibilityScrollAction { notes.lines.append("\($0)") }
            .accessibilityZoomAction { notes.lines.append("\($0.direction)") }
        let reader = try Reader(view)
        #expect(try reader.find("Card").description.actions.first == "click")
        for name in ["click", "Pin", "Share", "Edit: Copy", "decrement", "Scroll down", "Zoom in"] {
            try reader.perform(name, on: "Card")
        }
        #expect(notes.lines == ["default", "pin", "label", "copy", "decrement", "bottom", "zoomIn"])
        #expect(try Reader(view.disabled(true)).find("Card").description.actions == [])
        #expect(try Reader(view.accessibilityRespondsToUserInteraction(false)).find("Card").description.actions == [])
    }

    @Test func aControlOfTheAppsOwnTakesTheKeyboard() {
        let host = TestHost(
            VStack {
                Text("Star").onTapGesture { notes.lines.append("tap") }.accessibilityAddTraits(.isButton)
                Text("Rating").accessibilityAdjustableAction { notes.lines.append("\($0)") }
                Button("Plain") { notes.lines.append("plain") }.accessibilityAddTraits(.isButton)
            })
        for key in [KeyEquivalent.tab, .space, .tab, .upArrow, .tab, .space, .tab, .return] { host.press(key) }
        #expect(notes.lines == ["tap", "increment", "plain", "tap"])
    }

    @Test func pointsSayWhereToTapAndDrag() throws {
        let reader = try Reader(
            Color.red.frame(width: 100, height: 100)
                .onTapGesture { notes.lines.append("tap \(Int($0.x))") }
                .gesture(DragGesture().onEnded { notes.lines.append("drag \(Int($0.translation.width))") })
                .accessibilityLabel("Pad").accessibilityActivationPoint(UnitPoint(x: 0.25, y: 0.5))
                .accessibilityDragPoint(UnitPoint(x: 0.1, y: 0.5), description: "Lift")
                .accessibilityDropPoint(UnitPoint(x: 0.9, y: 0.5), description: "Drop"))
        for name in ["click", "Lift", "Drop"] { try reader.perform(name, on: "Pad") }
        #expect(notes.lines == ["tap 25", "drag 80"])
    }

    @Test func detailsAndSpeechAreRead() throws {
        let reader = try Reader(
            VStack {
                Text("Rex").accessibilityCustomContent("Age", "4").accessibilityCustomContent(
                    "Breed", "Pug", importance: .high
                )
                .accessibilityValue("asleep").accessibilityHint("Opens").accessibilityInputLabels(["Dog"])
                Text("AB1").speechSpellsOutCharacters()
                VStack { Text("a,b") }.speechAlwaysIncludesPunctuation()
            })
        #expect(try reader.find("Rex").description.details == "asleep. Breed: Pug. Opens. Age: 4")
        #expect(try reader.find("Rex").description.attributes["input-labels"] == "Dog")
        #expect(reader.tree.root.children.map(\.description.name) == ["Rex", "A B 1", "a comma b"])
    }

    @Test func aRotorAndAStateMoveTheFocus() throws {
        struct Page: View {
            @AccessibilityFocusState private var isOnError: Bool

            var body: some View {
                Button("Check") { isOnError = true }
                Text(isOnError ? "here" : "away").accessibilityFocused($isOnError)
                List(0..<200, id: \.self) { Text("Row \($0)") }.accessibilityLabel("Rows")
                    .accessibilityRotor("Marked") {
                        ForEach([3, 150], id: \.self) { AccessibilityRotorEntry("Mark", id: $0) }
                    }
            }
        }
        let reader = try Reader(Page())
        try reader.perform("click", on: "Check")
        #expect(reader.tree.cursor.element?.description.name == "here")
        for _ in 0..<2 { try reader.perform("Next: Marked", on: "Rows") }
        #expect(reader.tree.cursor.element?.description.name == "Row 150")
        #expect(reader.tree.cursor.element?.description.attributes == ["posinset": "151", "setsize": "200"])
        #expect(reader.host.contains("away"))
    }

    @Test func rowsAreMovedAndDeletedFromTheKeyboard() {
        let host = TestHost(
            Live {
                List {
                    ForEach(notes.items, id: \.self) { Text($0) }
                        .onMove { notes.items.move(fromOffsets: $0, toOffset: $1) }
                        .onDelete { notes.items.remove(atOffsets: $0) }
                }
            })
        host.press(.tab)
        host.press(.downArrow, modifiers: .option)
        host.settle()
        #expect(notes.items == ["b", "a", "c"])
        host.press(.leftArrow, modifiers: .option)
        host.settle()
        host.press(.return)
        #expect(notes.items == ["b", "c"])
    }

    @Test func aRoleChangesNoLayoutAndNoInput() throws {
        let row = Toggle("Wi-Fi", isOn: Bindable(notes).isOn).accessibilityAddTraits(.isButton)
        let host = TestHost(List { row })
        let frame = try host.frame(of: "Wi-Fi")
        host.tap(at: CGPoint(x: frame.minX - 13, y: frame.midY))
        #expect(!notes.isOn)
    }

    @Test func moreContrastAndLargerTextReachTheViews() throws {
        let host = TestHost(Color.blue.overlay(alignment: .top) { Text("A") })
        let usual = try host.frame(of: "A").height
        host.scene.traits.increasesContrast = true
        host.scene.traits.typeSize = DynamicTypeSize(scaling: 1.25)
        #expect(try host.snapshot()[5, 200] == Snapshot.Pixel(red: 0, green: 64, blue: 221))
        #expect(try host.scene.traits.typeSize == .xxLarge && host.frame(of: "A").height > usual)
    }

    @Test func anAuditFindsEachKindOfFaultAndNothingElse() throws {
        let host = TestHost(
            VStack {
                Button(action: {}, label: { Circle().frame(width: 50, height: 50) })
                Button(action: {}, label: { Text("Tiny").foregroundStyle(.black).frame(width: 40, height: 30) })
                Text("Pale").foregroundStyle(Color(white: 0.8))
                Text("Grey").foregroundStyle(Color(white: 0.5))
                Text("Far too long for its frame").lineLimit(1).frame(width: 80)
                Text("Fine")
                Button(action: {}, label: { Text("Roomy").foregroundStyle(.black).frame(width: 80, height: 44) })
            }, scale: 3)
        let audit = AccessibilityAudit(of: try #require(host.scene.host.rootBox), picture: try host.snapshot().image)
        // By WCAG's formula, #CCC on white is 1.61 and #808080 is 3.95.
        #expect(
            audit.findings.map { $0.message.replacing(#/ at \d+,\d+/#, with: "") } == [
                "the button has no label", "the button 'Tiny' is 40 by 30 points, which is under 44",
                "the text 'Pale' has a contrast of 1.6, which is under 4.5",
                "the text 'Grey' has a contrast of 3.9, which is under 4.5",
                "the text 'Far too long for its frame' is cut short",
            ])
        #expect(audit.findings.map(\.isMinor) == [false, false, false, true, false])
    }
}
