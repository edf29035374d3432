import SheenEffects
import SheenNavigation
import SheenTesting
import Testing

extension View {
    fileprivate var rightToLeft: some View { environment(\.layoutDirection, .rightToLeft) }
}

/// The whole interface in a right-to-left layout, against the mirror image of the usual one.
@MainActor
struct RightToLeftTests {
    private func expectMirrorImages(of view: some View, size: CGSize, afterTapping labels: String...) throws {
        let (plain, mirrored) = (TestHost(view, size: size), TestHost(view.rightToLeft, size: size))
        for host in [plain, mirrored] {
            host.settle()
            for label in labels { try host.tapAndSettle(label) }
        }
        #expect(plain.views.map(\.label) == mirrored.views.map(\.label))
        for (one, other) in zip(plain.views, mirrored.views) {
            #expect(abs(one.frame.minX - (size.width - other.frame.maxX)) <= 1, "\(one)")
        }
    }

    @Test func barsFormsAndMenus() throws {
        let form = Form {
            Button("Row") {}
            Toggle("Switch", isOn: .constant(true))
            Stepper("Count", value: .constant(1))
            Picker("Size", selection: .constant(0)) { ForEach(0..<3) { Text("Size \($0)") } }.pickerStyle(.segmented)
            Menu("Edit") { Menu("More") { Button("Deep") {} } }
        }
        .navigationTitle("Title")
        .toolbar { Button("Add") {} }
        let stack = NavigationStack { NavigationLink("Go") { form } }
        try expectMirrorImages(of: stack, size: desktop, afterTapping: "Go", "Edit", "More")
    }

    @Test func columnsAndPopovers() throws {
        let split = NavigationSplitView {
            List { Text("Row") }
        } detail: {
            Text("Source").popover(
                isPresented: .constant(true), attachmentAnchor: .point(.trailing), arrowEdge: .leading
            ) {
                Text("Tip").padding()
            }
        }
        try expectMirrorImages(of: split, size: desktop)
    }

    @Test func aSliderRisesLeftward() {
        let model = Model(0.0)
        // The knob is 27 wide, so its middle travels from 213.5 to 13.5.
        let host = model.host(size: CGSize(width: 227, height: 100)) { Slider(value: $0, in: 0...100).rightToLeft }
        host.drag(from: CGPoint(x: 210, y: 50), to: CGPoint(x: 160, y: 50))
        #expect(model.value == 25)
        host.press(.tab)
        host.press(.leftArrow)
        #expect(model.value == 30)
    }

    @Test func barsFillFromTheRightAndRingsStayClockwise() throws {
        let size = CGSize(width: 100, height: 40)
        let bar = try TestHost(ProgressView(value: 0.25).tint(.black).rightToLeft, size: size).snapshot()
        #expect(bar[80, 20].red == 0 && bar[70, 20].red > 200)
        let ring = ProgressView(value: 0.25).progressViewStyle(.circular)
        let pictures = try [TestHost(ring, size: size), TestHost(ring.rightToLeft, size: size)].map {
            try $0.snapshot()
        }
        #expect(pictures[0].countOfPixels(differingFrom: pictures[1]) == 0)
    }

    @Test(arguments: [(TextAlignment.leading, 320.0), (.center, 160), (.trailing, 0)])
    func aFieldsCaretStartsAtItsAlignment(alignment: TextAlignment, x: Double) throws {
        let host = Model("").host { TextField("Name", text: $0).multilineTextAlignment(alignment).rightToLeft }
        try host.tap("Name")
        #expect(abs(try #require(host.scene.host.caretRect).minX - x) < 1)
    }

    @Test func aScreenIsSwipedBackFromTheRightEdge() throws {
        let model = Model([1])
        let host = model.host {
            NavigationStack(path: $0) { Color.white.navigationDestination(for: Int.self) { _ in Color.black } }
                .rightToLeft
        }
        host.drag(from: CGPoint(x: 4, y: 300), to: CGPoint(x: 300, y: 300))
        #expect(model.value == [1])
        host.pointerDown(at: CGPoint(x: 316, y: 300))
        host.pointerMove(to: CGPoint(x: 316 - GestureArena.slop - 200, y: 300))
        let held = try host.snapshot()
        #expect(held[117, 300].red == 0 && held[123, 300].red > 200)
        host.pointerUp()
        #expect(model.value == [])
    }

    @Test func pagesAndPanesFollowTheDrag() throws {
        let model = Model(0)
        let pages = model.host {
            TabView(selection: $0) { ForEach(0..<3) { Text("Leaf \($0)") } }.tabViewStyle(.page).rightToLeft
        }
        pages.drag(from: CGPoint(x: 20, y: 100), to: CGPoint(x: 300, y: 100))
        pages.press(.leftArrow)
        pages.settle()
        #expect(try abs(pages.frame(of: "Leaf 2").midX - 160) < 1)

        let split = HSplitView {
            Color.red.accessibilityIdentifier("first")
            Color.blue
        }
        let panes = TestHost(split.rightToLeft, size: desktop)
        panes.drag(from: CGPoint(x: 500, y: 50), to: CGPoint(x: 300, y: 50))
        #expect(try abs(panes.frame(of: "first").minX - 300) <= 1)
    }
}
