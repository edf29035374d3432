import SheenViews

/// What a key means in a text field.
enum EditingCommand: Equatable {
    /// A place, relative to the caret. `left` and `right` are on screen; `forward` is in the order of the text.
    enum Target: Equatable {
        case character(forward: Bool)
        case word(forward: Bool)
        case side(right: Bool)
        case wordToSide(right: Bool)
        case lineEdge(forward: Bool)
        case textEdge(forward: Bool)
        case line(down: Bool)
        case page(down: Bool)
    }

    case move(Target, extending: Bool)
    case delete(Target)
    case selectAll, copy, cut, paste, undo, redo
    /// With Shift or Alt it insists on a line break.
    case enter(insists: Bool)

    /// The keys are those of Linux desktops. Alt and Super also act as Option and Command do on a Mac.
    init?(_ event: KeyEvent) {
        let modifiers = event.modifiers
        let (isShifted, byWord) = (modifiers.contains(.shift), !modifiers.isDisjoint(with: [.control, .option]))
        let isForward = [.rightArrow, .downArrow, .end, .pageDown, .deleteForward].contains(event.key)
        let toEdge = modifiers.contains(.command)
        switch event.key {
        case .leftArrow, .rightArrow:
            let step: Target = byWord ? .wordToSide(right: isForward) : .side(right: isForward)
            self = .move(toEdge ? .lineEdge(forward: isForward) : step, extending: isShifted)
        case .upArrow, .downArrow:
            self = .move(toEdge ? .textEdge(forward: isForward) : .line(down: isForward), extending: isShifted)
        case .home, .end:
            self = .move(byWord ? .textEdge(forward: isForward) : .lineEdge(forward: isForward), extending: isShifted)
        case .pageUp, .pageDown:
            self = .move(.page(down: isForward), extending: isShifted)
        case .delete, .deleteForward:
            let step: Target = byWord ? .word(forward: isForward) : .character(forward: isForward)
            self = .delete(toEdge ? .lineEdge(forward: isForward) : step)
        case .return where !modifiers.holdsCommandKey:
            self = .enter(insists: isShifted || byWord)
        default:
            let chords: [KeyEquivalent: EditingCommand] =
                isShifted
                ? ["z": .redo, "v": .paste]
                : ["a": .selectAll, "c": .copy, "x": .cut, "v": .paste, "z": .undo, "y": .redo]
            guard modifiers.holdsCommandKey, !modifiers.contains(.option), let command = chords[event.key] else {
                return nil
            }
            self = command
        }
    }
}

extension KeyEvent {
    /// Whether the key will arrive again as text, and so must not also set off a shortcut.
    var typesCharacter: Bool {
        guard !modifiers.holdsCommandKey, !modifiers.contains(.option) else { return false }
        let category = key.character.unicodeScalars.first?.properties.generalCategory
        return category != .control && category != .privateUse
    }
}
