import SheenEffects
import SheenTesting
import Testing

private enum Marks: PreferenceKey {
    struct Mark {
        let id: UUID = UUID()
        let anchor: Anchor<CGRect>
    }

    static var defaultValue: [Int: Mark] { [:] }

    static func reduce(value: inout [Int: Mark], nextValue: () -> [Int: Mark]) { value.merge(nextValue()) { $1 } }
}

private enum IndentKey: ContainerValueKey {
    static var defaultValue: CGFloat { 0 }
}

extension ContainerValues {
    fileprivate var indent: CGFloat {
        get { self[IndentKey.self] }
        set { self[IndentKey.self] = newValue }
    }
}

private struct SizeClassLabel: View {
    @Environment(\.horizontalSizeClass) var sizeClass: UserInterfaceSizeClass?

    var body: some View { Text(sizeClass == .compact ? "compact" : "regular") }
}

@MainActor
struct LayoutTests {
    @Test func gridLinesUpColumnsAndSpans() throws {
        let grid = Grid(horizontalSpacing: 10, verticalSpacing: 4) {
            GridRow {
                block("a", 20, 10).gridColumnAlignment(.trailing)
                block("b", 50, 20)
            }
            block("rule", nil, 2).gridCellUnsizedAxes(.horizontal)
            GridRow(alignment: .top) {
                block("c", 40, 20)
                block("d", 10, 10)
            }
            GridRow { block("e", 20, 6).gridCellColumns(2).gridCellAnchor(.trailing) }
        }
        let frames = show(grid).views.map(\.frame)
        let expected = [
            rect(70, 25, 20, 10), rect(100, 20, 50, 20), rect(50, 44, 100, 2), rect(50, 50, 40, 20),
            rect(120, 50, 10, 10),
            rect(130, 74, 20, 6),
        ]
        #expect(frames == expected)
    }

    @Test func flexibleCellsShareWhatIsLeft() throws {
        let grid = Grid(horizontalSpacing: 0, verticalSpacing: 0) {
            ForEach(0..<2) { row in
                GridRow {
                    block("a\(row)")
                    block("b\(row)", 40)
                    block("c\(row)")
                }
            }
        }
        #expect(try show(grid).frame(of: "c1") == rect(120, 50, 80, 50))
    }

    @Test func anyLayoutMovesTheSameViews() throws {
        let scene = Stepped { step, _ in
            let layout = step == 0 ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
            layout {
                block("a", 20, 20)
                Spacer()
                block("b", 20, 20)
            }
        }
        #expect(try scene.host.frame(of: "b") == rect(180, 40, 20, 20))
        scene.step(wait: 0.5)
        #expect(try scene.host.frame(of: "b") == rect(135, 60, 20, 20))
    }

    @Test func onlyTheViewThatFitsAppears() {
        var appeared: [String] = []
        let host = show(
            ViewThatFits {
                block("wide", 300, 10).onAppear { appeared.append("wide") }
                block("narrow", 100, 10).onAppear { appeared.append("narrow") }
            })
        #expect(host.views.map(\.identifier) == ["narrow"])
        host.size.width = 300
        #expect(host.views.map(\.identifier) == ["wide"])
        #expect(appeared == ["narrow", "wide"])
    }

    @Test func containersReadTheirSubviews() throws {
        let content = ForEach(1..<4) { block("\($0)", 10, 10).containerValue(\.indent, CGFloat($0)) }
        let rest = Group(subviews: content) { $0.dropFirst() }
        let host = show(
            HStack(spacing: 0) { ForEach(subviews: rest) { $0.padding(.leading, $0.containerValues.indent * 2) } })
        #expect(host.views.map(\.frame.minX) == [89, 105])
    }

    @Test func anchorsFollowTheirViews() throws {
        let scene = Stepped { step, _ in
            HStack(spacing: 0) {
                ForEach(0..<2) { index in
                    block("\(index)", 30, 20).anchorPreference(key: Marks.self, value: .bounds) {
                        [index: Marks.Mark(anchor: $0)]
                    }
                }
            }
            .overlayPreferenceValue(Marks.self) { marks in
                GeometryReader { proxy in
                    let frame = marks[step].map { proxy[$0.anchor] } ?? .zero
                    block("ring", frame.width, frame.height).offset(x: frame.minX)
                }
            }
        }
        #expect(try scene.host.frame(of: "ring") == rect(70, 40, 30, 20))
        scene.step(wait: 0.5)
        #expect(try scene.host.frame(of: "ring") == rect(85, 40, 30, 20))
        #expect(scene.host.settle())
    }

    @Test func geometryChangesInsetsAndSizeClasses() {
        var heights: [CGFloat] = []
        let host = show(
            Color.red.onGeometryChange(for: CGFloat.self, of: \.size.height) { heights.append($0) }
                .safeAreaInset(edge: .bottom, spacing: 0) { SizeClassLabel().frame(height: 30) })
        #expect(host.texts == ["compact"])
        host.size.width = 800
        host.size.height = 130
        #expect(host.texts == ["regular"])
        #expect(heights == [70, 100])
    }

    @Test func aNewSourceTakesOverFromTheOld() throws {
        let scene = Stepped { step, space in
            if step == 0 {
                block("old").matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20).position(x: 10, y: 10)
            } else {
                block("new").matchedGeometryEffect(id: 1, in: space).frame(width: 60, height: 40).position(
                    x: 170, y: 80)
            }
        }
        scene.step(wait: 0.5)
        #expect(try scene.host.frame(of: "new") == rect(70, 30, 40, 30))
        // Both views are there, each half faded.
        try scene.host.snapshot().expect(72, 32, is: 0x404040)
        #expect(scene.host.settle())
        #expect(try scene.host.frame(of: "new") == rect(140, 60, 60, 40))
    }

    @Test func aFollowerGlidesBetweenSources() throws {
        let scene = Stepped { step, space in
            HStack(spacing: 0) {
                block("a", 40, 20).matchedGeometryEffect(id: 0, in: space)
                block("b", 80, 20).matchedGeometryEffect(id: 1, in: space)
            }
            .background(block("pill").matchedGeometryEffect(id: step, in: space, isSource: false))
        }
        #expect(try scene.host.frame(of: "pill") == rect(40, 40, 40, 20))
        scene.step(wait: 0.5)
        #expect(try scene.host.frame(of: "pill") == rect(60, 40, 60, 20))
    }
}
