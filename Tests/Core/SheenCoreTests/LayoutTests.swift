import SheenViews
import Testing

/// The figures were recorded from SwiftUI on macOS by the projects swiftui-web and objc.io.
@MainActor
struct LayoutTests {
    private func size(of view: some View) -> CGSize { Rig(view.named("it")).frame("it").size }

    private func box(_ width: CGFloat, _ height: CGFloat = 50) -> some View {
        Color.red.frame(width: width, height: height)
    }

    @Test func defaults() {
        #expect(size(of: box(10, 10).padding()) == CGSize(width: 42, height: 42))
        #expect(size(of: HStack { ForEach(0..<2) { _ in box(10) } }).width == 28)
        #expect(size(of: HStack { Spacer() }.fixedSize()).width == 8)
        #expect(size(of: Color.red.fixedSize()) == CGSize(width: 10, height: 10))
        #expect(size(of: VStack { Divider() }) == CGSize(width: 300, height: 1))
        #expect(size(of: HStack { Divider() }) == CGSize(width: 1, height: 100))
    }

    @Test func flexibleChildrenShareWhatIsLeft() {
        let rig = Rig(
            HStack(spacing: 0) {
                Color.red.named("a")
                box(50)
                Color.red.named("c")
            })
        #expect(rig.frame("a") == rect(0, 0, 125, 100))
        #expect(rig.frame("c") == rect(175, 0, 125, 100))
    }

    @Test func aSpacerHasNoSpacingBesideItEvenFromASubview() {
        let rig = Rig(
            HStack {
                box(50)
                Reading { Spacer().named("spacer") }
                box(50)
            }.named("stack"))
        #expect(rig.frame("spacer").minX == 50)
        #expect(rig.frame("spacer").width == 200)
        #expect(rig.frame("stack").height == 50)
    }

    @Test func flexibleFrames() {
        #expect(size(of: box(40).frame(minWidth: 100)).width == 100)
        #expect(size(of: box(40).frame(maxWidth: 200)).width == 200)
        #expect(size(of: box(40).frame(maxWidth: .infinity)).width == 300)
        #expect(size(of: Color.red.frame(idealWidth: 150).fixedSize()).width == 150)
        #expect(size(of: box(250).frame(maxWidth: 200)).width == 200)
        #expect(size(of: Color.red.frame(minWidth: 100)).width == 300)
    }

    @Test func theLeastFlexibleChildIsServedFirst() {
        let view = HStack(spacing: 0) {
            Color.red.frame(maxWidth: 100).named("a")
            Color.red.frame(minWidth: 100).named("b")
        }
        let rig = Rig(view, width: 150)
        #expect(rig.frame("a").width == 75)
        #expect(rig.frame("b").width == 100)
    }

    @Test func aModifiedGroupStaysSeveralChildren() {
        let rig = Rig(
            HStack(spacing: 0) {
                Group {
                    Color.red.named("a")
                    Color.red.named("b")
                }
                .frame(width: 50, height: 50).padding(5)
                Color.red.named("c")
            })
        #expect(rig.frame("a").minX == 5)
        #expect(rig.frame("b").minX == 65)
        #expect(rig.frame("c") == rect(120, 0, 180, 100))
    }

    @Test func aGuideOfTheFrameDeepInAViewDoesNotMoveItsBackground() {
        let inner = VStack {
            Color.red.frame(width: 20, height: 20).alignmentGuide(VerticalAlignment.center) { _ in 0 }
        }
        let rig = Rig(inner.named("view").background(Color.blue.named("back")))
        #expect(rig.frame("back") == rig.frame("view"))
    }

    @Test func priorityAndGuides() {
        let rig = Rig(
            HStack(alignment: .top, spacing: 0) {
                Color.red.frame(minWidth: 20).frame(height: 30).named("low")
                Color.red.frame(height: 30).alignmentGuide(.top) { _ in 10 }.layoutPriority(1).named("high")
            })
        #expect(rig.frame("low") == rect(0, 40, 20, 30))
        #expect(rig.frame("high") == rect(20, 30, 280, 30))
    }

    @Test func aStackThatChoseItsBreadthOffersItToEveryChild() {
        let row = HStack {
            box(10, 40)
            Color.red.named("row")
        }
        let pile = ZStack {
            Color.red.named("pile")
            box(10, 30)
        }
        let rig = Rig(VStack { TupleView((row, pile)) }.fixedSize(horizontal: false, vertical: true))
        #expect(rig.frame("row").height == 40)
        #expect(rig.frame("pile").height == 30)
    }

    @Test func aLayersOnlyViewKeepsItsGuides() {
        let badge = Color.blue.named("badge").frame(width: 10).alignmentGuide(.leading) { $0[.trailing] + 4 }
        let rig = Rig(Color.red.named("base").frame(width: 50).overlay(alignment: .leading) { badge })
        #expect(rig.frame("badge").maxX == rig.frame("base").minX - 4)
    }

    /// As in Apple's documentation of `overlay(alignment:content:)`.
    @Test func aLayersSeveralViewsAreAlignedAsOne() {
        let rig = Rig(
            Color.red.named("base").overlay(alignment: .bottom) {
                Color.blue.named("large").frame(height: 40)
                Color.blue.named("small").frame(height: 10)
            })
        #expect(rig.frame("large").maxY == rig.frame("base").maxY)
        #expect(rig.frame("small").midY == rig.frame("large").midY)
    }

    @Test func aMirroredLayoutIsTheMirrorImageOfThePlainOne() {
        let isMirrored = Knob(false)
        let content = HStack(spacing: 5) {
            Color.red.named("a").frame(width: 20).padding(.leading, 7)
            Color.red.overlay(alignment: .leading) { Color.blue.named("b").frame(width: 10).offset(x: 3) }
            Color.red.named("c").frame(width: 10).frame(width: 50, alignment: .trailing)
            Color.red.named("d").frame(width: 4).position(x: 12, y: 50).frame(width: 60)
        }
        let rig = Rig(Reading { content.environment(\.mirrorsLayout, isMirrored.value) })
        let names = ["a", "b", "c", "d"]
        let plain = names.map(rig.frame)
        isMirrored.value = true
        rig.update()
        #expect(names.map(rig.frame) == plain.map { rect(300 - $0.maxX, $0.minY, $0.width, $0.height) })
        isMirrored.value = false
        rig.update()
        #expect(names.map(rig.frame) == plain)
    }

    @Test func roundingToPixelsLeavesNoSeams() {
        let rig = Rig(HStack(spacing: 0) { ForEach(0..<7) { Color.red.named("\($0)").opacity(0.5) } }, width: 100)
        for index in 1..<7 { #expect(rig.frame("\(index)").minX == rig.frame("\(index - 1)").maxX) }
        #expect(rig.frame("6").maxX == 100)
    }

    @Test func measuresStayNearLinearInTheDepthOfStacks() {
        func nest(_ depth: Int) -> AnyView {
            guard depth > 0 else { return AnyView(Color.red) }
            let content = TupleView((box(4, 4), nest(depth - 1)))
            return depth % 2 == 0 ? AnyView(HStack { content }) : AnyView(VStack { content })
        }
        let (ten, twenty) = (Rig(nest(10), width: 900, height: 900), Rig(nest(20), width: 900, height: 900))
        #expect(twenty.statistics.measures < ten.statistics.measures * 3)
    }

    @Test func aGeometryReaderFollowsItsSizeAndPosition() {
        let (offset, seen) = (Knob(0.0), Journal<CGRect>())
        let reader = GeometryReader { proxy in
            let _ = seen.entries.append(proxy.frame(in: .global))
            Color.red.frame(width: proxy.size.width / 2).named("half")
        }
        let rig = Rig(Reading { reader.padding(10).offset(x: offset.value) })
        #expect(rig.frame("half") == rect(10, 10, 140, 80))
        offset.value = 5
        rig.update()
        #expect(seen.entries == [rect(10, 10, 280, 80), rect(15, 10, 280, 80)])
    }

    @Test(arguments: [Double.nan, .infinity, -.infinity, -5, 1e300])
    func wildLengthsNeverTrap(length: Double) {
        let rig = Rig(
            HStack(spacing: length) {
                Circle().stroke(.red, lineWidth: length).frame(width: length, height: length).padding(length)
                RoundedRectangle(cornerRadius: length).strokeBorder(lineWidth: length).frame(
                    minWidth: length, maxHeight: length)
                Color.red.aspectRatio(length, contentMode: .fit).position(x: length).offset(y: length).blur(
                    radius: length)
                Spacer(minLength: length).scaleEffect(length).rotationEffect(.radians(length)).clipShape(Capsule())
            }.named("all"))
        _ = rig.dump
        _ = rig.host.rootBox?.hitTest(CGPoint(x: 10, y: 10))
        #expect(rig.frame("all").isFinite)
    }

    @Test func afterAnyUpdatesTheTreeEqualsAFreshOne() {
        var generator = SeededGenerator(state: 7)
        let knobs = (0..<6).map { _ in Knob(0) }
        let rig = Rig(Scrambled(knobs: knobs), width: 400, height: 300)
        for step in 0..<150 {
            let animation: Animation? = step % 3 == 0 ? .linear(duration: 0.2) : nil
            withAnimation(animation) {
                knobs.randomElement(using: &generator)?.value = .random(in: 0..<8, using: &generator)
            }
            rig.advance(by: 0.05)
            _ = rig.dump
            guard step % 5 == 4 else { continue }
            rig.advance(by: 1)
            let fresh = Rig(Scrambled(knobs: knobs), width: 400, height: 300)
            #expect(rig.dump == fresh.dump, "step \(step)")
        }
    }
}

private struct Scrambled: View {
    let knobs: [Knob<Int>]

    var body: some View {
        VStack(alignment: .leading) {
            Reading { row }
            Reading { if knobs[1].value > 3 { Divider() } else { Spacer().frame(height: CGFloat(knobs[2].value)) } }
            GeometryReader { proxy in
                Reading { Capsule().frame(width: proxy.size.width / CGFloat(1 + knobs[3].value)).layoutPriority(1) }
            }
            Reading { pile }
        }
        .foregroundStyle(knobs[5].value > 4 ? Color.red : Color.blue)
    }

    private var row: some View {
        HStack {
            ForEach((0..<knobs[0].value).map { ($0 * 3 + knobs[2].value) % 8 }, id: \.self) { id in
                Rectangle().frame(maxWidth: CGFloat(10 + id * 9), maxHeight: 20).transition(
                    id % 2 == 0 ? .scale : .slide)
            }
            .padding(CGFloat(knobs[4].value)).background(Color.green)
        }
    }

    private var pile: some View {
        ZStack {
            Color.yellow.zIndex(Double(knobs[4].value - 3))
            Group {
                if knobs[5].value % 2 == 0 { Circle().id(knobs[1].value) }
                Ellipse().alignmentGuide(VerticalAlignment.center) { [value = knobs[3].value] _ in CGFloat(value) }
            }
            .frame(width: 30, height: 20)
        }
    }
}
