import SheenFoundation
import Testing

@MainActor final class UndoManagerTests {
    private let manager: UndoManager = UndoManager()
    private var value: Int = 0

    private func set(_ newValue: Int) {
        manager.registerUndo(withTarget: self) { [value] in $0.set(value) }
        value = newValue
    }

    @Test func oneTurnIsOneGroup() async {
        set(1)
        await Task {}.value
        set(2)
        set(3)
        manager.setActionName("Count")
        manager.undo()
        #expect(value == 1)
        #expect(manager.redoMenuItemTitle == "Redo Count")
        manager.redo()
        #expect(value == 3)
    }

    @Test func aNewChangeClearsRedoAndOldGroupsAreDropped() {
        (manager.groupsByEvent, manager.levelsOfUndo) = (false, 2)
        for number in 1...4 { set(number) }
        while manager.canUndo { manager.undo() }
        #expect(value == 2)
        set(9)
        #expect(!manager.canRedo)
        manager.removeAllActions(withTarget: self)
        #expect(!manager.canUndo)
    }
}
