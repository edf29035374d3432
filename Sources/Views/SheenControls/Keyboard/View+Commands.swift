/// The way that an arrow key points.
public enum MoveCommandDirection: Hashable, Sendable {
    case up, down, left, right
}

extension View {
    /// Runs `action` for the arrow keys while this view, or one inside it, has the keyboard.
    public func onMoveCommand(perform action: ((MoveCommandDirection) -> Void)?) -> some View {
        onCommand([.upArrow: .up, .downArrow: .down, .leftArrow: .left, .rightArrow: .right], perform: action)
    }

    /// Runs `action` for Escape while this view, or one inside it, has the keyboard.
    public func onExitCommand(perform action: (() -> Void)?) -> some View {
        onCommand([.escape: ()], perform: action.map { action in { _ in action() } })
    }

    /// Runs `action` for Delete and Backspace while this view, or one inside it, has the keyboard.
    public func onDeleteCommand(perform action: (() -> Void)?) -> some View {
        onCommand([.delete: (), .deleteForward: ()], perform: action.map { action in { _ in action() } })
    }

    private func onCommand<Meaning>(_ meanings: [KeyEquivalent: Meaning], perform action: ((Meaning) -> Void)?)
        -> some View
    {
        onKeyPress { press in
            guard let action, let meaning = meanings[press.key] else { return .ignored }
            action(meaning)
            return .handled
        }
    }
}
