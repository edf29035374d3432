internal import CSDL
import Foundation
import SheenCore

extension Window {
    func receive(_ event: SDL_Event, at time: Double) {
        guard let handle else { return }
        if event.kind == SDL_WINDOWEVENT { receive(change: SDL_WindowEventID(UInt32(event.window.event))) }
        if event.kind == SDL_DROPCOMPLETE, !Desktop.isWayland {
            // The dragging program has the mouse, so no motion has been reported.
            var (x, y, left, top): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
            SDL_GetGlobalMouseState(&x, &y)
            SDL_GetWindowPosition(handle, &left, &top)
            input.mouse = CGPoint(x: Double(x - left) / unitsPerPoint, y: Double(y - top) / unitsPerPoint)
        }
        let key: PhysicalKey? = event.kind == SDL_KEYDOWN || event.kind == SDL_KEYUP ? PhysicalKey(event.key) : nil
        if let key {
            discardsText = interceptKey?(key) == true
            if discardsText { return }
        }
        if event.kind == SDL_TEXTINPUT, discardsText {
            discardsText = false
            return
        }
        guard
            var translated = input.translate(
                event, time: time, size: rotation.turned(size), unitsPerPoint: unitsPerPoint)
        else { return }
        if case .key(var press) = translated, press.modifiers.contains(.shift) {
            press.shiftedKey = key?.character(isShifted: true).map { KeyEquivalent($0) }
            translated = .key(press)
        }
        if isWayOut(translated) { return EventLoop.stop() }
        onInput(rotation.undone(in: translated, size: size))
    }

    /// A bare screen has no window manager and no other console. A service's users must not be able to end it.
    private func isWayOut(_ event: InputEvent) -> Bool {
        guard Desktop.bareScreen != nil, case .key(let key) = event else { return false }
        return key.key == .delete && key.modifiers.isSuperset(of: [.control, .option]) && getenv("INVOCATION_ID") == nil
    }

    private func receive(change: SDL_WindowEventID) {
        switch change {
        case SDL_WINDOWEVENT_SIZE_CHANGED, SDL_WINDOWEVENT_RESIZED, SDL_WINDOWEVENT_DISPLAY_CHANGED: readGeometry()
        case SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SHOWN: onExpose()
        case SDL_WINDOWEVENT_ENTER: cursor.show()
        case SDL_WINDOWEVENT_FOCUS_GAINED: Desktop.refreshAppearance()
        case SDL_WINDOWEVENT_CLOSE: requestClose()
        default: break
        }
    }

    func requestClose() {
        if let onClose { onClose() } else { close() }
    }
}

extension CursorShape {
    @MainActor private static var loaded: [CursorShape: OpaquePointer] = [:]

    @MainActor
    func show() {
        let system =
            switch self {
            case .arrow: SDL_SYSTEM_CURSOR_ARROW
            case .text: SDL_SYSTEM_CURSOR_IBEAM
            case .link: SDL_SYSTEM_CURSOR_HAND
            case .crosshair: SDL_SYSTEM_CURSOR_CROSSHAIR
            case .resizeHorizontal: SDL_SYSTEM_CURSOR_SIZEWE
            case .resizeVertical: SDL_SYSTEM_CURSOR_SIZENS
            }
        Self.loaded[self] = Self.loaded[self] ?? SDL_CreateSystemCursor(system)
        SDL_SetCursor(Self.loaded[self])
    }
}
