import SheenEffects
import SheenLists
import SheenTesting
import Testing

@MainActor
struct ScrollViewTests {
    private func cards(width: CGFloat) -> some View {
        ScrollView(.horizontal) {
            LazyHStack(spacing: 0) { ForEach(0..<100) { Row(number: $0).frame(width: width) } }.scrollTargetLayout()
        }
    }

    @Test func takesItsContentsBreadth() throws {
        let rig = Rig { ScrollView { Row(number: 0).frame(width: 400) } }
        #expect(try rig.host.frame(of: "0") == CGRect(x: -50, y: 0, width: 400, height: 20))
    }

    @Test(arguments: [false, true]) func scrollTo(isLazy: Bool) {
        let lazy = Rig { ScrollView { LazyVStack(spacing: 0) { ForEach(0..<50) { Row(number: $0) } } } }
        let rig = isLazy ? lazy : Rig(rows: 50)
        let steps: [(Int, UnitPoint?, CGFloat)] = [(15, nil, 120), (3, .top, 60), (10, .center, 110), (49, .top, 800)]
        for (row, anchor, expected) in steps {
            rig.scrollTo(row, anchor: anchor)
            #expect(rig.y == expected)
        }
    }

    @Test func animatedScrollToFollowsItsCurve() {
        let rig = Rig(rows: 50)
        withAnimation(.linear(duration: 1)) { rig.scrollTo(20, anchor: .top) }
        rig.host.advance(by: 0.25)
        #expect(near(rig.y, 100))
        #expect(rig.host.settle())
        #expect(rig.y == 400)
    }

    @Test func scrollingRunsNoBodyAndNoLayout() {
        let host = TestHost(ScrollView { ForEach(0..<100) { Row(number: $0) } })
        let before = host.scene.host.graph.statistics
        host.drag(from: point(100, 250), to: point(100, 50))
        host.settle()
        let after = host.scene.host.graph.statistics
        #expect(after.bodies == before.bodies)
        #expect(after.measures == before.measures)
        #expect(after.layouts == before.layouts)
    }

    @Test func bottomAnchorFollowsGrowthUntilTheUserLeaves() throws {
        let count = Model(2)
        let rig = Rig {
            ScrollView { LazyVStack(spacing: 0) { ForEach(0..<count.value, id: \.self) { Row(number: $0) } } }
                .defaultScrollAnchor(.bottom)
        }
        #expect(try rig.top(of: 1) == 180)
        count.value = 500
        #expect(try rig.top(of: 499) == 180)
        rig.pan(y: -100)
        rig.host.settle()
        count.value = 501
        #expect(try rig.top(of: 494) == 180)
    }

    @Test func marginsAndContainerRelativeFrames() throws {
        let rig = Rig {
            ScrollView(.horizontal) {
                HStack(spacing: 10) {
                    ForEach(0..<9) { Row(number: $0).containerRelativeFrame(.horizontal, count: 3, spacing: 10) }
                }
            }
            .contentMargins(.horizontal, 20)
        }
        #expect(try rig.host.frame(of: "1") == CGRect(x: 110, y: 90, width: 80, height: 20))
        #expect(rig.x == -20)

        let host = TestHost(
            Row(number: 0).containerRelativeFrame(.horizontal) { length, _ in length / 4 }.frame(width: 10))
        #expect(try host.frame(of: "0").width == 100)
        host.size.width = 200
        #expect(try host.frame(of: "0").width == 50)
    }

    @Test func pagingTurnsOnePageAndKeepsItOnResize() {
        let rig = Rig {
            ScrollView(.horizontal) {
                LazyHStack(spacing: 0) {
                    ForEach(0..<9) { Row(number: $0, height: 200).containerRelativeFrame(.horizontal) }
                }
            }
            .scrollTargetBehavior(.paging)
        }
        rig.host.drag(from: point(280, 100), to: point(80, 100), duration: 0.05)
        rig.host.settle()
        #expect(rig.x == 300)
        rig.host.pull(from: point(280, 100), to: point(200, 100))
        rig.host.settle()
        #expect(rig.x == 300)
        rig.host.size.width = 500
        #expect(rig.x == 500)
    }

    @Test func viewAlignedRestsOnAViewAndReportsIt() {
        let id = Model<Int?>(nil)
        let rig = Rig {
            cards(width: 70).scrollTargetBehavior(.viewAligned(limitBehavior: .never)).scrollPosition(id: id.binding)
        }
        // By itself it would rest at 190 + 499.5, which is nearest to the tenth card.
        rig.host.drag(from: point(280, 100), to: point(80, 100), duration: 0.2)
        rig.host.settle()
        #expect(near(rig.x, 700))
        #expect(id.value == 10)
        id.value = 50
        rig.host.update()
        #expect(rig.x == 3500)
    }

    @Test(arguments: [(30.0, 0.0), (40, 70), (100, 70), (110, 140)])
    func viewAlignedAlsoSnapsToRowsThatAreBuilt(pull: Double, rest: Double) {
        let rig = Rig { cards(width: 70).scrollTargetBehavior(.viewAligned) }
        rig.host.pull(from: point(280, 100), to: point(270 - pull, 100))
        rig.host.settle()
        #expect(near(rig.x, rest))
    }

    @Test func scrollPositionValue() {
        let position = Model(ScrollPosition(id: 20))
        let rig = Rig { cards(width: 50).scrollPosition(position.binding) }
        #expect(rig.x == 1000)
        position.value.scrollTo(edge: .trailing)
        rig.host.update()
        #expect(rig.x == 4700)
        position.value.scrollTo(x: 30)
        rig.pan(x: 80)
        #expect(rig.x == 110)
        #expect(position.value.isPositionedByUser)
        #expect(position.value.viewID(type: Int.self) == 2)
    }

    @Test func transitionBlendsWithPosition() throws {
        let rig = Rig {
            ScrollView {
                Row(number: 0, height: 100).scrollTransition(.interactive(timingCurve: .linear)) {
                    $0.offset(x: $1.value * 40)
                }
                Row(number: 1, height: 900)
            }
        }
        #expect(try rig.host.frame(of: "0").minX == 0)
        rig.pan(y: 25)
        #expect(near(try rig.host.frame(of: "0").minX, -10))
    }

    @Test func visibilityAndCoordinateSpace() {
        let seen = Model<[Bool]>([])
        let rig = Rig {
            ScrollView {
                GeometryReader { Text("at \(Int($0.frame(in: .scrollView).minY))") }
                    .frame(height: 100)
                    .onScrollVisibilityChange { seen.value.append($0) }
                Row(number: 0, height: 900)
            }
        }
        rig.pan(y: 40)
        #expect(rig.host.texts == ["at -40"])
        rig.pan(y: 20)
        #expect(seen.value == [true, false])
    }

    @Test func barsHearTheOffsetFromInsideTheMargins() throws {
        let edge = Model<ScrollEdgeState?>(nil)
        let rig = Rig {
            ScrollView { Row(number: 0, height: 900) }
                .contentMargins(.top, 50)
                .onPreferenceChange(ScrollEdgeKey.self) { edge.value = $0 }
        }
        rig.pan(y: 30)
        #expect(try rig.top(of: 0) == 20)
        #expect(edge.value?.offset == 30)
        #expect(edge.value?.remaining == 720)
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -50, 1e300]) func wildNumbersDoNotTrap(number: CGFloat) {
        let columns = [GridItem(.adaptive(minimum: number)), GridItem(.fixed(number), spacing: number)]
        let rig = Rig {
            ScrollView {
                LazyVGrid(columns: columns, spacing: number) { ForEach(0..<30) { Row(number: $0, height: number) } }
            }
            .contentMargins(number)
            .defaultScrollAnchor(UnitPoint(x: number, y: number))
            .scrollTargetBehavior(.paging)
        }
        rig.pan(y: number)
        rig.scrollTo(20, anchor: UnitPoint(x: number, y: number))
        rig.host.drag(from: point(100, 150), to: point(100, 50))
        rig.host.advance(by: 1)
        #expect(rig.y.isFinite)
    }

    @Test func positionAtAnEdgeStaysThereAsContentGrows() {
        let (position, height) = (Model(ScrollPosition(edge: .bottom)), Model<CGFloat>(500))
        let rig = Rig { ScrollView { Row(number: 0, height: height.value) }.scrollPosition(position.binding) }
        height.value = 700
        rig.host.update()
        #expect(rig.y == 500)
        rig.pan(y: -100)
        rig.host.settle()
        height.value = 900
        rig.host.update()
        #expect(rig.y == 400)
    }

    @Test func contentScrollsThroughSafeAreaPadding() throws {
        let host = TestHost(
            ScrollView(.horizontal) { Color(red: 1, green: 0, blue: 0).frame(width: 900) }.safeAreaPadding(
                .horizontal, 50))
        let red = Snapshot.Pixel(red: 255, green: 0, blue: 0)
        #expect(try host.snapshot()[40, 100] != red)
        host.pull(from: point(390, 100), to: point(360, 100))
        #expect(try host.snapshot()[40, 100] == red)
    }
}
