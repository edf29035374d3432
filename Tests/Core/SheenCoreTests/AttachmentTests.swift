import SheenViews
import Testing

private struct Shelf: ElementModifier, Element {
    let isOpen: Bool

    var features: ElementFeatures { isOpen ? [] : .detachesChildren }
}

/// Each level has three switches: whether it exists, whether its shelf is open, and whether it listens.
private struct Level: View {
    static let count = 5
    let depth: Int
    let switches: Knob<[Bool]>
    let present: Journal<Int>

    var body: some View {
        if depth < Self.count, switches.value[3 * depth] {
            VStack {
                if switches.value[3 * depth + 2] {
                    Color.red.onAppear { present.entries.append(depth) }
                        .onDisappear { present.entries.removeAll { $0 == depth } }
                }
                Color.blue.named("\(depth)")
                AnyView(Level(depth: depth + 1, switches: switches, present: present))
            }
            .modifier(Shelf(isOpen: switches.value[3 * depth + 1]))
        }
    }
}

@MainActor
struct AttachmentTests {
    @Test func aViewIsOnScreenExactlyWhenAllAboveItAre() {
        var random = SeededGenerator(state: 1)
        let (switches, present) = (Knob([Bool](repeating: true, count: 3 * Level.count)), Journal<Int>())
        let rig = Rig(VStack { Level(depth: 0, switches: switches, present: present) })
        for _ in 0..<500 {
            switches.value = switches.value.indices.map {
                Double.random(in: 0..<1, using: &random) < ($0 % 3 == 2 ? 0.3 : 0.85)
            }
            rig.update()
            let shown = (0..<Level.count).prefix { switches.value[3 * $0] && switches.value[3 * $0 + 1] }
            #expect(present.entries.sorted() == shown.filter { switches.value[3 * $0 + 2] })
            #expect((0..<Level.count).filter { rig.box("\($0)")?.isAttached == true } == Array(shown))
        }
    }

    @Test func aBoxLosesTheFocusWhenOneFarAboveItLeavesTheScreen() {
        let isOpen = Knob(true)
        let rig = Rig(Reading { VStack { HStack { Color.red.named("field") } }.modifier(Shelf(isOpen: isOpen.value)) })
        rig.host.graph.focus.focus(rig.box("field"))
        rig.update()
        #expect(rig.host.graph.focus.focused?.semantics?.identifier == "field")
        isOpen.value = false
        rig.update()
        #expect(rig.host.graph.focus.focused == nil)
    }
}
