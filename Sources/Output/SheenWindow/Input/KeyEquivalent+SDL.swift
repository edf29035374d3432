internal import CSDL
import SheenCore

extension KeyEquivalent {
    private static let named: [UInt32: KeyEquivalent] = table([
        (SDLK_UP, .upArrow), (SDLK_DOWN, .downArrow), (SDLK_LEFT, .leftArrow), (SDLK_RIGHT, .rightArrow),
        (SDLK_HOME, .home),
        (SDLK_END, .end), (SDLK_PAGEUP, .pageUp), (SDLK_PAGEDOWN, .pageDown), (SDLK_DELETE, .deleteForward),
        (SDLK_BACKSPACE, .delete), (SDLK_CLEAR, .clear), (SDLK_AC_BACK, .escape),
    ])

    /// SDL's codes for the keypad run from divide to full stop. Without Num Lock its digits move the caret.
    private static let keypadSigns: [KeyEquivalent] = "/*-+\r1234567890.".map { KeyEquivalent($0) }
    private static let keypadMoves: [UInt32: KeyEquivalent] = table([
        (SDLK_KP_8, .upArrow), (SDLK_KP_2, .downArrow), (SDLK_KP_4, .leftArrow), (SDLK_KP_6, .rightArrow),
        (SDLK_KP_7, .home),
        (SDLK_KP_1, .end), (SDLK_KP_9, .pageUp), (SDLK_KP_3, .pageDown), (SDLK_KP_PERIOD, .deleteForward),
    ])

    /// `nil` for a key that stands for nothing by itself, such as Shift.
    static func from(_ keysym: SDL_Keysym) -> (key: KeyEquivalent, isOnKeypad: Bool)? {
        let code = UInt32(bitPattern: keysym.sym)
        if let key = named[code] { return (key, false) }
        if (SDLK_KP_DIVIDE.rawValue...SDLK_KP_PERIOD.rawValue).contains(code) {
            let move = UInt32(keysym.mod) & KMOD_NUM.rawValue == 0 ? keypadMoves[code] : nil
            return (move ?? keypadSigns[Int(code - SDLK_KP_DIVIDE.rawValue)], true)
        }
        if let letter = latinLetter(forShortcut: keysym) { return (letter, false) }
        // Function keys have AppKit's private-use characters. SDL's other codes are Unicode, or else beyond it.
        let isFunctionKey = (SDLK_F1.rawValue...SDLK_F12.rawValue).contains(code)
        guard code != 0, let scalar = Unicode.Scalar(isFunctionKey ? 0xF704 + code - SDLK_F1.rawValue : code) else {
            return nil
        }
        return (KeyEquivalent(Character(scalar)), false)
    }

    /// Under a layout of another script, such as Cyrillic, a shortcut goes by the key's place on a QWERTY keyboard.
    private static func latinLetter(forShortcut keysym: SDL_Keysym) -> KeyEquivalent? {
        let (place, first) = (keysym.scancode.rawValue, SDL_SCANCODE_A.rawValue)
        let greekOnward: ClosedRange<Int32> = 0x370...0x10_FFFF
        guard greekOnward.contains(keysym.sym), (first...SDL_SCANCODE_Z.rawValue).contains(place),
            !EventModifiers(sdl: UInt32(keysym.mod)).isDisjoint(with: [.control, .command])
        else { return nil }
        return KeyEquivalent(Character(Unicode.Scalar(UInt8(ascii: "a") + UInt8(place - first))))
    }

    private static func table(_ pairs: [(SDL_KeyCode, KeyEquivalent)]) -> [UInt32: KeyEquivalent] {
        Dictionary(uniqueKeysWithValues: pairs.map { ($0.rawValue, $1) })
    }
}

extension EventModifiers {
    init(sdl bits: UInt32) {
        let pairs: [(SDL_Keymod, EventModifiers)] = [
            (KMOD_CAPS, .capsLock), (KMOD_SHIFT, .shift), (KMOD_CTRL, .control), (KMOD_ALT, .option),
            (KMOD_GUI, .command),
        ]
        self.init(pairs.filter { bits & $0.0.rawValue != 0 }.map(\.1))
    }
}
