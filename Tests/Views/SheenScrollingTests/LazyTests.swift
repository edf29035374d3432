import SheenLists
import SheenTesting
import Testing

@MainActor
struct LazyTests {
    private static func height(_ number: Int) -> CGFloat { CGFloat(15 + abs(number * 37) % 61) }

    private func uneven(_ numbers: Model<[Int]>) -> Rig {
        Rig {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(numbers.value, id: \.self) { Row(number: $0, height: Self.height($0)) }
                }
            }
        }
    }

    @Test(arguments: [100_000, 1_000_000]) func buildsOneScreenful(count: Int) throws {
        var calls = 0
        let rig = Rig {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(0..<count) { number in
                        calls += 1
                        return Row(number: number)
                    }
                }
            }
        }
        #expect(calls <= 16)
        #expect(rig.geometry?.contentSize.height == CGFloat(count * 20))
        rig.scrollTo(count - 50, anchor: .top)
        #expect(rig.y == CGFloat((count - 50) * 20))
        for _ in 0..<20 { rig.pan(y: 13) }
        #expect(try rig.top(of: count - 37) == 0)
        #expect(rig.builtRows.count <= 18)
        #expect(calls <= 50)
    }

    @Test func unevenRowsNeverJumpAndEndFlush() throws {
        let rig = uneven(Model(Array(0..<300)))
        rig.scrollTo(40, anchor: .top)
        #expect(try rig.top(of: 40) == 0)
        for step in Array(repeating: CGFloat(23), count: 20) + Array(repeating: -31, count: 200) {
            let row = try #require(rig.builtRows.first { (try? rig.top(of: $0)) ?? 0 > 40 })
            let (before, room) = (try rig.top(of: row), rig.y)
            guard room > 0 else { break }
            rig.pan(y: step)
            #expect(near(try rig.top(of: row), before - max(step, -room), within: 1))
        }
        #expect(try rig.top(of: 0) == 0)
        rig.host.press(.end)
        rig.host.settle()
        #expect(near(try rig.host.frame(of: "299").maxY, 200, within: 1))
    }

    @Test(arguments: [nil, Animation.linear]) func changesAboveTheViewportMoveNothing(animation: Animation?) throws {
        let numbers = Model(Array(0..<1000))
        let rig = uneven(numbers)
        rig.scrollTo(500, anchor: .center)
        let top = try rig.top(of: 500)
        let edits: [(inout [Int]) -> Void] = [
            { $0.insert(-1, at: 0) }, { $0.insert(contentsOf: 2000..<2300, at: 10) }, { $0.removeSubrange(0..<400) },
        ]
        for edit in edits {
            withAnimation(animation) { edit(&numbers.value) }
            rig.host.advance(by: 0.1)
            #expect(near(try rig.top(of: 500), top, within: 1))
        }
    }

    @Test func randomEditsLeaveTheViewportCovered() throws {
        var seed: UInt64 = 7
        func random(_ limit: Int) -> Int {
            seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(seed >> 33) % limit
        }
        let numbers = Model(Array(0..<120))
        let rig = uneven(numbers)
        for round in 0..<80 {
            let (index, other) = (random(numbers.value.count), random(numbers.value.count))
            withAnimation(random(2) == 0 ? nil : .linear(duration: 0.05)) {
                switch random(6) {
                case 0: numbers.value.insert(1000 + round, at: index)
                case 1: _ = numbers.value.remove(at: index)
                case 2: numbers.value.swapAt(index, other)
                case 3: numbers.value.reverse()
                case 4: rig.scrollTo(numbers.value[index])
                default: rig.pan(y: CGFloat(random(600) - 300))
                }
            }
            rig.host.advance(by: 0.15)
            let shown = rig.host.views.filter { $0.identifier != nil && $0.frame.maxY > 0 && $0.frame.minY < 200 }
            let ids = shown.compactMap { $0.identifier.flatMap { Int($0) } }
            #expect(numbers.value.firstRange(of: ids) != nil)
            #expect(try #require(shown.first).frame.minY <= 1)
            #expect(try #require(shown.last).frame.maxY >= 199)
        }
    }

    @Test func writtenStateSurvivesAndOtherRowsAreFreed() throws {
        struct Counter: View {
            @State private var count: Int = 0
            let number: Int

            var body: some View { Button("\(number): \(count)") { count += 1 } }
        }
        let present = Model(0)
        let rig = Rig {
            List(0..<1000) {
                Counter(number: $0).onAppear { present.value += 1 }.onDisappear { present.value -= 1 }
            }
        }
        try rig.host.tap("1: 0")
        rig.scrollTo(500)
        #expect(!rig.host.contains("1: 1"))
        #expect(present.value <= 9)
        rig.scrollTo(0)
        #expect(rig.host.contains("1: 1"))
    }

    @Test func onlyInsertedRowsHaveTransitions() throws {
        let numbers = Model(Array(0..<100))
        let rig = Rig {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(numbers.value, id: \.self) {
                        Row(number: $0).transition(AnyTransition.offset(x: 100).animation(.linear(duration: 1)))
                    }
                }
            }
        }
        numbers.value.insert(-1, at: 2)
        #expect(try rig.host.frame(of: "-1").minX == 100)
        rig.pan(y: 600)
        #expect(try rig.host.frame(of: "33").minX == 0)
    }

    @Test func reachesRowsThroughSectionsAndPinsHeaders() throws {
        let rig = Rig {
            ScrollView {
                LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
                    ForEach(1..<40) { section in
                        Section {
                            Group { ForEach(section * 1000..<section * 1000 + 100, id: \.self) { Row(number: $0) } }
                                .opacity(0.5)
                        } header: {
                            Row(number: -section, height: 30)
                        }
                    }
                }
            }
        }
        rig.scrollTo(25_090, anchor: .top)
        #expect(try rig.top(of: 25_090) == 0)
        #expect(try rig.top(of: -25) == 0)
        #expect(rig.builtRows.count <= 20)
        rig.pan(y: 180)
        #expect(try rig.top(of: -26) == 20)
        #expect(try rig.top(of: -25) == -10)
    }

    @Test func gridColumns() throws {
        let columns = [GridItem(.fixed(50), spacing: 10), GridItem(.adaptive(minimum: 70), spacing: 15)]
        let rig = Rig {
            ScrollView { LazyVGrid(columns: columns, spacing: 5) { ForEach(0..<100_001) { Row(number: $0) } } }
        }
        // 240 is left for three columns of 70.
        #expect(try rig.host.frame(of: "6") == CGRect(x: 145, y: 25, width: 70, height: 20))
        #expect(rig.geometry?.contentSize.height == 625_020)
        rig.scrollTo(50_003, anchor: .top)
        #expect(rig.y == 312_500)
        #expect(try rig.host.frame(of: "50003") == CGRect(x: 230, y: 0, width: 70, height: 20))
        #expect(rig.builtRows.count <= 60)
    }

    @Test func filteredGridKeepsItsColumns() throws {
        let rig = Rig {
            ScrollView {
                LazyVGrid(columns: Array(repeating: GridItem(spacing: 0), count: 3), spacing: 0) {
                    ForEach(0..<2000) { if $0 % 7 < 4 { Row(number: $0) } }
                }
            }
        }
        for _ in 0..<30 { rig.pan(y: 40) }
        // Number 336 is the 192nd that is shown, and so starts line 64.
        #expect(try rig.host.frame(of: "336").origin == point(0, 80))
    }

    @Test func horizontalGrid() throws {
        let rows = [GridItem(spacing: 0), GridItem(spacing: 0)]
        let rig = Rig {
            ScrollView(.horizontal) {
                LazyHGrid(rows: rows, spacing: 0) { ForEach(0..<999) { Row(number: $0).frame(width: 50) } }
            }
        }
        rig.pan(x: 5000)
        #expect(try rig.host.frame(of: "203").origin == point(50, 140))
    }

    @Test func aSceneThatUpdatesBeforeItHasASizeIsLazyAllTheSame() {
        var built: [Int] = []
        let rows = ForEach(0..<100_000, id: \.self) { row in
            let _ = built.append(row)
            Color.red.frame(height: 40)
        }
        let scene = SceneHost(ScrollView { LazyVStack { rows } }, services: HostServices(), traits: .init())
        scene.host.update(at: 0)
        scene.host.proposal = ProposedViewSize(width: 300, height: 400)
        scene.host.update(at: 0)
        #expect((8...40).contains(built.count))
    }

    @Test func aViewOfNoLengthBuildsNothingUntilItGrows() {
        var built: [Int] = []
        let rows = ForEach(0..<100_000, id: \.self) { row in
            let _ = built.append(row)
            Color.red.frame(height: row.isMultiple(of: 5) ? 1500.3 : 40)
        }
        let list = ScrollView { LazyVStack { rows } }.defaultScrollAnchor(.bottom)
        let host = TestHost(list, size: CGSize(width: 100, height: 0))
        #expect(built == [] && host.isIdle)
        host.size.height = 400
        #expect(built.contains(99_999) && built.count < 100)
    }

    @Test func withNoScrollViewOrNoLayoutAllRowsAreBuilt() {
        #expect(Rig { LazyVStack { ForEach(0..<50) { Row(number: $0) } } }.builtRows == Array(0..<50))

        let host = ViewHost(services: HostServices())
        host.show(List(0..<50) { Text("\($0)") })
        host.update(at: 0)
        #expect(host.rootBox?.semanticNodes.first?.children.count == 50)
    }

    @Test func spinnerAfterTheRowsLoadsOnePageEachTimeItIsReached() {
        let count = Model(30)
        let rig = Rig {
            List {
                ForEach(0..<count.value, id: \.self) { Row(number: $0) }
                Text("Loading").id("end").onAppear { count.value += 30 }
            }
        }
        #expect(count.value == 30)
        for expected in [60, 90] {
            for _ in 0..<30 { rig.pan(y: 44) }
            #expect(count.value == expected)
        }
        rig.scrollTo("end")
        #expect(count.value == 120)
    }

    @Test func theMillionthRowIsDrawnAsSharplyAsTheFirst() throws {
        let rig = Rig { List(0..<1_000_000) { Text($0 % 2 == 0 ? "Even" : "Odd") }.scrollIndicators(.hidden) }
        rig.scrollTo(10, anchor: .top)
        rig.pan(y: 1)
        let early = try rig.host.snapshot()
        rig.scrollTo(999_900, anchor: .top)
        rig.pan(y: 1)
        #expect(try rig.host.snapshot().countOfPixels(differingFrom: early) == 0)
    }

    @Test func flingTowardTheStartIsSmoothWhileRowsAreInsertedThere() throws {
        let numbers = Model(Array(0..<300))
        let rig = uneven(numbers)
        rig.scrollTo(12, anchor: .top)
        rig.host.drag(from: point(100, 20), to: point(100, 120), duration: 0.05)
        numbers.value.insert(contentsOf: 1000..<1100, at: 0)
        let friction: CGFloat = -1000 * log(0.998)
        for frame in 0..<40 {
            let row = try #require(rig.builtRows.first { (try? rig.top(of: $0)) ?? -1 >= 0 })
            let before = try rig.top(of: row)
            rig.host.advance(by: 1.0 / 60)
            let speed: CGFloat = 2000 * exp(-friction * CGFloat(frame) / 60)
            let step: CGFloat = speed * (1 - exp(-friction / 60)) / friction
            #expect(near(try rig.top(of: row) - before, step, within: 1.5))
        }
    }

    @Test func animatedScrollLandsOnAnIDInsideAnUnbuiltRow() throws {
        let rig = Rig {
            ScrollView {
                LazyVStack { ForEach(0..<400) { Row(number: $0, height: Self.height($0)).id("row \($0)") } }
            }
        }
        withAnimation(.easeInOut(duration: 0.3)) { rig.scrollTo("row 350", anchor: .bottom) }
        #expect(rig.host.settle())
        #expect(near(try rig.host.frame(of: "350").maxY, 200, within: 1))
        let offset = rig.y
        rig.scrollTo("no such row")
        #expect(rig.y == offset)
    }

    @Test(arguments: [0.0, 100]) func aFooterDoesNotScrollAwayTheRowsBeforeIt(lead: CGFloat) throws {
        let host = TestHost(
            ScrollView {
                VStack(spacing: 0) {
                    Color.red.frame(height: lead)
                    LazyVStack(spacing: 0) {
                        ForEach(0..<3) { Text("Row \($0)").frame(height: 120) }
                        Text("More")
                    }
                }
            })
        #expect(try abs(host.frame(of: "Row 0").midY - (lead + 60)) < 1)
    }
}
