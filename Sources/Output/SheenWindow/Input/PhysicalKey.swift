internal import CDesktop
internal import CSDL
import SheenCore

/// A key as X11 and xkb know it, which is how screen readers and keyboard layouts do.
package struct PhysicalKey {
    /// Linux's code for each of USB's, which are SDL's scan codes, as far as the keypad's equals sign.
    private static let linuxCodes: [UInt16] = [
        0, 0, 0, 0, 30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21,
        44,
        2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 28, 1, 14, 15, 57, 12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53, 58,
        59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 87, 88, 99, 70, 119, 110, 102, 104, 111, 107, 109, 106, 105, 108, 103,
        69, 98, 55, 74, 78, 96, 79, 80, 81, 75, 76, 77, 71, 72, 73, 82, 83, 86, 127, 116, 117,
    ]
    /// Ctrl, Shift, Alt and Super, on the left and then on the right.
    private static let modifierCodes: [UInt16] = [29, 42, 56, 125, 97, 54, 100, 126]

    package let isDown: Bool
    package let code: UInt16
    /// X11's mask.
    package let modifiers: UInt32

    init?(_ event: SDL_KeyboardEvent) {
        let usage = Int(event.keysym.scancode.rawValue)
        let first = Int(SDL_SCANCODE_LCTRL.rawValue)
        let linux: UInt16? =
            usage < first ? Self.linuxCodes.dropFirst(usage).first : Self.modifierCodes.dropFirst(usage - first).first
        guard let linux, linux != 0 else { return nil }
        let masks: [(SDL_Keymod, UInt32)] = [
            (KMOD_SHIFT, 1), (KMOD_CAPS, 2), (KMOD_CTRL, 4), (KMOD_ALT, 8), (KMOD_NUM, 16), (KMOD_GUI, 64),
        ]
        isDown = event.type == SDL_KEYDOWN.rawValue
        code = linux + 8
        modifiers = masks.filter { UInt32(event.keysym.mod) & $0.0.rawValue != 0 }.map(\.1).reduce(0, |)
    }
}

@MainActor
extension PhysicalKey {
    /// Its keysym, with Shift if that is held; 0 where the layout is unknown.
    package var symbol: UInt32 { symbol(isShifted: modifiers & 1 != 0) }

    package var text: String { character(isShifted: modifiers & 1 != 0).map(String.init) ?? "" }

    func character(isShifted: Bool) -> Character? {
        let point: UInt32 = sheen_keyboard_code_point(symbol(isShifted: isShifted))
        return point < 0x20 || point == 0x7F ? nil : Unicode.Scalar(point).map(Character.init)
    }

    private func symbol(isShifted: Bool) -> UInt32 {
        let found: UInt32
        if let display = Desktop.x11Display {
            var state = XkbStateRec()
            XkbGetState(display, UInt32(XkbUseCoreKbd), &state)
            // Waiting for the answer may have taken events off the socket.
            EventLoop.setNeedsTurn()
            // A key that is the same in all layouts is listed only in the first.
            let symbols = [Int32(state.group), 0].lazy.map {
                XkbKeycodeToKeysym(display, KeyCode(code), $0, isShifted ? 1 : 0)
            }
            found = UInt32(truncatingIfNeeded: symbols.first { $0 != 0 } ?? 0)
        } else {
            found = sheen_keyboard_wayland_symbol(UInt32(code), isShifted)
        }
        return found == 0 && isShifted ? symbol(isShifted: false) : found
    }
}
