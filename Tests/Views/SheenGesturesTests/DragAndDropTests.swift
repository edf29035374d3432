import SheenGestures
import SheenTesting
import Testing

private struct Follower: DropDelegate {
    let stage: Stage
    let operation: DropOperation

    func dropEntered(info: DropInfo) { stage.note("in") }
    func dropExited(info: DropInfo) { stage.note("out") }
    func dropUpdated(info: DropInfo) -> DropProposal? { DropProposal(operation: operation) }

    func performDrop(info: DropInfo) -> Bool {
        stage.note("drop \(info.itemProviders(for: [.text]).count)")
        return true
    }
}

/// The source is the left square, from x 100, and the target the right one, from x 200.
@MainActor
struct DragAndDropTests {
    private func stage(_ target: @escaping (AnyView, Stage) -> some View) -> Stage {
        Stage { square, stage in
            HStack(spacing: 0) {
                Color(red: 0, green: 0, blue: 1).frame(width: 100, height: 100).draggable("plum")
                target(square, stage)
            }
        }
    }

    private func takingStrings() -> Stage {
        stage { square, stage in
            square.dropDestination(for: String.self) { items, point in
                stage.note("\(items) \(point.x)")
                return true
            } isTargeted: {
                stage.note("\($0)")
            }
        }
    }

    @Test func aValueArrivesAndItsPictureFollowsThePointer() throws {
        let stage: Stage = takingStrings()
        stage.host.pointerDown(at: stage.at(-50))
        stage.host.pointerMove(to: stage.at(-50, 100))
        // Nine tenths of blue, over white and its own shadow.
        let carried = try stage.host.snapshot()[stage.at(-50, 100)]
        #expect(carried.blue == 255 && abs(carried.red - 25) <= 1)
        stage.host.pointerMove(to: stage.at(30))
        stage.host.pointerUp()
        #expect(stage.log == ["true", "[\"plum\"] 30.0", "false"])
        #expect(try stage.host.snapshot()[stage.at(-50, 100)].red == 255)
    }

    @Test func aFingerMustRestFirst() {
        let stage: Stage = takingStrings()
        for wait in [0.1, 0.5] {
            stage.host.pointerDown(at: stage.at(-50), with: .finger(0))
            stage.host.advance(by: wait)
            stage.host.pointerMove(to: stage.at(30), with: .finger(0))
            stage.host.pointerUp(with: .finger(0))
            #expect(stage.log.count == (wait > 0.4 ? 3 : 0))
        }
    }

    @Test(arguments: [
        (UTType.text, DropOperation.move, ["in", "out", "in", "drop 1"]),
        (.text, .forbidden, ["in", "out", "in", "out"]),
        (.image, .move, []),
    ])
    func aDelegateFollowsDragsOfItsTypes(type: UTType, operation: DropOperation, expected: [String]) {
        let stage: Stage = stage { $0.onDrop(of: [type], delegate: Follower(stage: $1, operation: operation)) }
        stage.host.pointerDown(at: stage.at(-50))
        for x in [30.0, 40, 150, 50] { stage.host.pointerMove(to: stage.at(x)) }
        stage.host.pointerUp()
        #expect(stage.log == expected)
    }

    @Test func aDroppedFileGivesItsContentsAsData() throws {
        let stage = Stage { square, stage in
            square.dropDestination(for: Data.self) { items, _ in
                stage.note("\(items.map(\.count))")
                return true
            }
        }
        let file = URL(filePath: #filePath)
        stage.host.drop([file, URL(filePath: "/no/such/file")], at: stage.at(0))
        #expect(stage.log == ["[\(try Data(contentsOf: file).count)]"])
    }

    @Test func aDelegateCanRefuseAFileFromTheDesktop() {
        let stage = Stage { $0.onDrop(of: [.fileURL], delegate: Follower(stage: $1, operation: .forbidden)) }
        stage.host.drop([URL(filePath: #filePath)], at: stage.at(0))
        #expect(stage.log == ["in", "out"])
    }
}
