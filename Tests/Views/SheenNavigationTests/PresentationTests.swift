import SheenNavigation
import SheenTesting
import Testing

private struct Item: Identifiable {
    let id: Int
}

private struct OldCloser: View {
    @Environment(\.presentationMode) private var mode: Binding<PresentationMode>

    var body: some View { Button(mode.wrappedValue.isPresented ? "Close" : "Page") { mode.wrappedValue.dismiss() } }
}

@MainActor
struct PresentationTests {
    private let model: Model<Bool> = Model(false)
    private let card: some View = Color.red.accessibilityIdentifier("card")

    private func present(size: CGSize = phone, _ content: @escaping (Binding<Bool>) -> some View) -> TestHost {
        let host = model.host(size: size, content)
        model.value = true
        host.settle()
        return host
    }

    @Test(arguments: ["button", "escape", "outside", "drag"])
    func aSheetClosesAndStartsAfresh(way: String) throws {
        let host = present { isShown in
            Text("Page").sheet(isPresented: isShown, onDismiss: { model.events.append("dismissed") }) {
                Counter()
                Closer()
            }
        }
        try host.tapAndSettle("Count 0")
        switch way {
        case "button": try host.tap("Close")
        case "escape": host.press(.escape)
        case "outside": host.tap(at: CGPoint(x: 100, y: 5))
        default: host.drag(from: CGPoint(x: 100, y: 40), to: CGPoint(x: 100, y: 300))
        }
        #expect(!model.value)
        #expect(model.events.isEmpty)
        model.value = true
        host.settle()
        #expect(model.events == ["dismissed"])
        #expect(host.contains("Count 0"))
    }

    @Test func aSheetRestsAtItsDetentsAndCanRefuseToGo() throws {
        let host = present { isShown in
            Text("Page").sheet(isPresented: isShown) {
                card.presentationDetents([.height(100), .height(300)]).interactiveDismissDisabled()
            }
        }
        #expect(try host.frame(of: "card") == CGRect(x: 0, y: 380, width: 320, height: 100))
        host.drag(from: CGPoint(x: 100, y: 400), to: CGPoint(x: 100, y: 250))
        host.settle()
        #expect(try host.frame(of: "card").minY == 180)
        host.drag(from: CGPoint(x: 100, y: 200), to: CGPoint(x: 100, y: 470))
        host.escape()
        #expect(try host.frame(of: "card").minY == 380)
    }

    @Test func aNewItemReplacesTheSheetAndAStackInsidePopsFirst() throws {
        let items = Model<Item?>(Item(id: 1))
        let host = items.host { item in
            Text("Page").sheet(item: item) { item in NavigationStack { NavigationLink("Item \(item.id)") { Closer() } }
            }
        }
        items.value = Item(id: 2)
        host.settle()
        #expect(!host.contains("Item 1"))
        try host.tapAndSettle("Item 2", "Close", "Item 2")
        host.escape()
        #expect(host.contains("Item 2"))
        host.escape()
        #expect(items.value == nil)
    }

    @Test func aRowCanPresentAndTheOldModeCloses() throws {
        let host = present { isShown in List { OldCloser().sheet(isPresented: isShown) { OldCloser() } } }
        #expect(host.texts == ["Page", "Close"])
        try host.tapAndSettle("Close")
        #expect(!model.value)
    }

    @Test func aDarkSheetIsAStepLighterAndGrowsForWideContent() throws {
        let host = present(size: desktop) { Text("Page").sheet(isPresented: $0) { List {}.frame(minWidth: 700) } }
        host.colorScheme = .dark
        let frame = try host.snapshot()
        #expect(frame[155, 300] == Snapshot.Pixel(red: 28, green: 28, blue: 30))
        #expect(frame[145, 300].red == 0)
    }

    @Test func aCoverFillsTheWindow() throws {
        let host = present(size: desktop) { Text("Page").fullScreenCover(isPresented: $0) { card } }
        host.escape()
        #expect(try host.frame(of: "card") == CGRect(origin: .zero, size: desktop))
    }

    @Test func aPopoverStandsBesideItsSourceUntilTheWindowIsNarrow() throws {
        let host = present(size: desktop) {
            Text("Source").popover(isPresented: $0) { card.frame(width: 100, height: 50) }
        }
        let (source, popover) = (try host.frame(of: "Source"), try host.frame(of: "card"))
        #expect(abs(popover.midX - source.midX) < 1)
        #expect(abs(popover.minY - source.maxY - 12) < 1)
        host.size = phone
        #expect(try host.frame(of: "card").midY == 252)
    }

    @Test func aPopoverPointsAtARectangleInItsSource() throws {
        let corner: Anchor<CGRect>.Source = .rect(CGRect(x: 0, y: 0, width: 20, height: 10))
        let host = present(size: desktop) {
            Text("Source").popover(isPresented: $0, attachmentAnchor: .rect(corner)) {
                card.frame(width: 100, height: 50)
            }
        }
        let (source, popover) = (try host.frame(of: "Source"), try host.frame(of: "card"))
        #expect(abs(popover.midX - source.minX - 10) < 1)
        #expect(abs(popover.minY - source.minY - 10 - 12) < 1)
    }

    @Test func anAlertRunsOneActionAndBlocksThePage() throws {
        let host = present { isShown in
            VStack {
                Counter()
                Spacer()
            }
            .alert("Sure?", isPresented: isShown, presenting: 4) { number in
                Button("Delete", role: .destructive) { model.events.append("deleted \(number)") }
            } message: {
                Text("Item \($0)")
            }
        }
        try host.tapAndSettle("Count 0")
        host.press(.return)
        #expect(host.texts == ["Count 0", "Sure?", "Item 4", "Cancel", "Delete"])
        try host.tapAndSettle("Delete")
        #expect(model.events == ["deleted 4"])
        #expect(host.texts == ["Count 0"])
    }

    @Test func anAlertTakesTextAndReturn() throws {
        let name = Model("")
        let text = Binding(get: { name.value }, set: { name.value = $0 })
        let host = present { Text("Page").alert("Name", isPresented: $0) { TextField("Field", text: text) } }
        try host.tap("Field")
        host.type("Ada")
        #expect(host.contains("OK"))
        host.press(.return)
        #expect(name.value == "Ada")
        #expect(!model.value)
    }

    @Test func anActionCanAskForTheNextAlert() throws {
        let items = Model<Item?>(Item(id: 1))
        let host = items.host { item in
            Text("Page").alert(item: item) { shown in
                Alert(
                    title: Text("Step \(shown.id)"),
                    dismissButton: .default(Text("On")) { item.wrappedValue = Item(id: 2) })
            }
        }
        try host.tapAndSettle("On")
        #expect(host.contains("Step 2"))
        host.escape()
        #expect(host.texts == ["Page"])
    }

    @Test func aClickOutsideADialogCancelsIt() throws {
        let host = present { isShown in
            Text("Page").confirmationDialog("Hidden", isPresented: isShown) {
                Button("Never mind", role: .cancel) { model.events.append("cancelled") }
                Button("Share") {}
            }
        }
        #expect(host.texts == ["Page", "Share", "Never mind"])
        host.tap(at: CGPoint(x: 10, y: 10))
        #expect(model.events == ["cancelled"])
        #expect(!model.value)
    }

    private func size(of sizing: some PresentationSizing) throws -> CGSize {
        let content = card.frame(idealWidth: 200, idealHeight: 100).presentationSizing(sizing)
        return try present(size: desktop) { Text("Page").sheet(isPresented: $0) { content } }.frame(of: "card").size
    }

    @Test func aSizingSetsASheetsSizeWithinTheWindow() throws {
        struct Square: PresentationSizing {
            func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize
            {
                let side = root.sizeThatFits(.unspecified).width
                return ProposedViewSize(width: side, height: side)
            }
        }
        #expect(try size(of: .page) == CGSize(width: 720, height: 600 - 48))
        #expect(try size(of: .fitted) == CGSize(width: 200, height: 100))
        #expect(try size(of: .form.fitted(horizontal: false, vertical: true)) == CGSize(width: 540, height: 100))
        #expect(try size(of: Square()) == CGSize(width: 200, height: 200))
    }

    @Test func aButtonsShortcutAlsoClosesItsAlert() {
        let host = present { isShown in
            Text("Page").alert("Sure?", isPresented: isShown) {
                Button("Keep") { model.events.append("kept") }.keyboardShortcut(.defaultAction)
                Button("Drop") {}
            }
        }
        host.press(.return)
        #expect(model.events == ["kept"] && !model.value)
    }

    @Test func aSheetsButtonsDoNotTakeTheShortcutOfTheButtonThatOpenedIt() {
        let host = present {
            Button("Open") {}.sheet(isPresented: $0) { Counter() }.keyboardShortcut("n")
        }
        host.press("n", modifiers: .control)
        #expect(host.contains("Count 0"))
    }
}
