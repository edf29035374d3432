import SheenEffects
import SheenHTML
import SheenLists
import SheenTesting
import Testing

@MainActor private func fill(_ name: String) -> some View { Color.red.accessibilityIdentifier(name) }

@MainActor private func box(_ name: String, _ width: CGFloat = 40, _ height: CGFloat = 30) -> some View {
    fill(name).frame(width: width, height: height)
}

@MainActor private func boxes(_ count: Int) -> some View {
    ForEach(0..<count, id: \.self) { box("b\($0)", CGFloat(20 + 10 * $0), CGFloat(40 - 8 * $0)) }
}

@MainActor private func both(_ first: some View, _ second: some View) -> some View { TupleView((first, second)) }

@MainActor private var layouts: [any View] {
    [
        fill("a"), box("a"), fill("a").padding(), fill("a").padding(.leading, 30).padding(.top, 5),
        box("a").padding(-10).background(fill("b")),
        HStack { boxes(3) }, VStack { boxes(3) }, ZStack { boxes(3) }, HStack(alignment: .top, spacing: 3) { boxes(4) },
        VStack(alignment: .trailing, spacing: 0) { boxes(4) }, ZStack(alignment: .bottomLeading) { boxes(3) },
        HStack(spacing: 0) { both(fill("a"), both(box("b", 50), fill("c"))) },
        HStack { both(box("a"), both(Spacer(), box("b"))) },
        VStack { both(Spacer(), both(box("a"), Spacer(minLength: 40))) },
        HStack { both(fill("a"), both(Spacer(), box("b"))) },
        HStack { both(fill("a").frame(maxWidth: 60), both(Spacer(), box("b"))) },
        HStack { both(fill("a").padding(20), fill("b")) },
        HStack { both(fill("a").layoutPriority(1), fill("b").frame(minWidth: 30)) },
        VStack { both(box("a"), both(Divider(), box("b"))) },
        box("a").frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottomTrailing),
        box("a").frame(minWidth: 100).background(fill("b")),
        box("a", 250).frame(maxWidth: 200).background(fill("b")),
        box("a", 80, 80).frame(width: 20, height: 20, alignment: .topLeading),
        fill("a").frame(idealWidth: 150).fixedSize(), fill("a").aspectRatio(2, contentMode: .fit),
        fill("a").aspectRatio(0.5, contentMode: .fill),
        fill("a").aspectRatio(2, contentMode: .fit).frame(width: 100), box("a").position(x: 30, y: 150),
        box("a").offset(x: 12, y: -7),
        box("a").scaleEffect(2, anchor: .topLeading), fill("a").padding(60).scaleEffect(0.5, anchor: .trailing),
        box("a").rotationEffect(.degrees(30)),
        box("a", 100, 100).overlay(alignment: .topTrailing) { box("b") },
        box("a").padding().background { fill("b").padding(4) },
        VStack { both(HStack { boxes(2) }, HStack { both(fill("c"), fill("d")) }) },
        HStack { Group { boxes(2) }.padding(5).frame(maxWidth: .infinity) },
        HStack { both(box("a"), fill("b").frame(maxHeight: .infinity)) }.fixedSize(horizontal: false, vertical: true),
        ScrollView { ForEach(0..<8, id: \.self) { fill("r\($0)").frame(height: 40) } },
        ScrollView(.horizontal) { HStack { ForEach(0..<5, id: \.self) { box("c\($0)", 90) } } },
        Grid { both(GridRow { boxes(3) }, GridRow { both(box("c", 60), box("d")) }) },
        ScrollView {
            LazyVGrid(columns: [GridItem(), GridItem(.fixed(50)), GridItem()]) {
                ForEach(0..<6, id: \.self) { fill("g\($0)").frame(height: 30) }
            }
        },
    ]
}

@Suite(.enabled(if: Browser.isAvailable))
struct LayoutAgreementTests {
    @MainActor @Test func theBrowsersBoxesAreTheGPURenderersFrames() async throws {
        let views = layouts.map { AnyView($0) }
        let probe = """
            async page => Object.fromEntries([...page.document.querySelectorAll('[data-testid]')].map(element => {
              const box = element.getBoundingClientRect();
              return [element.dataset.testid, [box.left, box.top, box.right, box.bottom]];
            }))
            """
        let results = try await Browser.results(
            of: probe, in: views.map { StaticHTMLRenderer($0).html }, flags: ["--hide-scrollbars"])
        #expect(results.count == views.count)
        for (index, result) in results.enumerated() {
            let boxes = try #require(result as? [String: [Double]])
            let frames = TestHost(views[index], size: CGSize(width: 300, height: 200)).views.filter {
                $0.identifier != nil
            }
            #expect(!frames.isEmpty)
            for view in frames {
                let expected: [Double] = [view.frame.minX, view.frame.minY, view.frame.maxX, view.frame.maxY]
                let actual = boxes[view.identifier ?? ""] ?? []
                let error = zip(expected, actual).map { abs($0 - $1) }.max() ?? .infinity
                #expect(error <= 1, "layout \(index), '\(view.identifier ?? "")': \(actual), not \(expected)")
            }
        }
    }
}
