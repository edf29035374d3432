internal import CSDL
import Foundation
import SheenCore

/// Turns one window's SDL events into Sheen's.
struct InputTranslator {
    private static let pointsPerNotch: Double = 48
    private static let pointsPerTouchpadUnit: Double = 24

    var mouse: CGPoint = .zero
    var isComposing: Bool = false
    /// Kept from key events, because SDL's own state is that at the end of its queue.
    private var modifiers: EventModifiers = []
    private var droppedFiles: [URL] = []
    private var lastTouchpadScroll: Double = -.infinity

    mutating func translate(_ event: SDL_Event, time: Double, size: CGSize, unitsPerPoint: Double) -> InputEvent? {
        func point(_ x: Int32, _ y: Int32) -> CGPoint {
            CGPoint(x: Double(x) / unitsPerPoint, y: Double(y) / unitsPerPoint)
        }
        switch event.kind {
        case SDL_MOUSEMOTION:
            mouse = point(event.motion.x, event.motion.y)
            return .pointer(pointer(.move, time: time))
        case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP:
            let buttons: [Int32: PointerEvent.Button] = [
                SDL_BUTTON_LEFT: .primary, SDL_BUTTON_RIGHT: .secondary, SDL_BUTTON_MIDDLE: .middle,
            ]
            guard let button = buttons[Int32(event.button.button)] else { return nil }
            mouse = point(event.button.x, event.button.y)
            var press = pointer(event.kind == SDL_MOUSEBUTTONDOWN ? .down : .up, time: time)
            (press.button, press.clickCount) = (button, max(1, Int(event.button.clicks)))
            return .pointer(press)
        case SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP:
            var touch = pointer(
                event.kind == SDL_FINGERDOWN ? .down : event.kind == SDL_FINGERUP ? .up : .move, time: time)
            touch.position = CGPoint(
                x: CGFloat(event.tfinger.x) * size.width, y: CGFloat(event.tfinger.y) * size.height)
            touch.device = .touch(finger: Int(truncatingIfNeeded: event.tfinger.fingerId))
            return .pointer(touch)
        case SDL_MOUSEWHEEL: return .wheel(wheel(event.wheel, time: time))
        case SDL_KEYDOWN, SDL_KEYUP: return key(event.key).map(InputEvent.key)
        case SDL_TEXTINPUT:
            isComposing = false
            return .text(string(in: event.text.text))
        case SDL_TEXTEDITING: return composition(string(in: event.edit.text), scalars: event.edit.start)
        case SDL_TEXTEDITING_EXT:
            return composition(event.editExt.text.map { String(cString: $0) } ?? "", scalars: event.editExt.start)
        case SDL_DROPFILE:
            if let path = event.drop.file { droppedFiles.append(URL(fileURLWithPath: String(cString: path))) }
            return nil
        case SDL_DROPCOMPLETE:
            return droppedFiles.isEmpty ? nil : .droppedFiles(exchange(&droppedFiles, with: []), at: mouse)
        case SDL_WINDOWEVENT: return change(SDL_WindowEventID(UInt32(event.window.event)), time: time)
        default: return nil
        }
    }

    private mutating func change(_ change: SDL_WindowEventID, time: Double) -> InputEvent? {
        switch change {
        case SDL_WINDOWEVENT_LEAVE: return .pointer(pointer(.exit, time: time))
        case SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_FOCUS_LOST:
            modifiers = EventModifiers(sdl: SDL_GetModState().rawValue)
            return .activation(change == SDL_WINDOWEVENT_FOCUS_GAINED)
        default: return nil
        }
    }

    private func pointer(_ phase: PointerEvent.Phase, time: Double) -> PointerEvent {
        var event = PointerEvent(phase, at: mouse, time: time)
        event.modifiers = modifiers
        return event
    }

    /// SDL does not name the device. A wheel, however fine, turns by 120ths of a notch, and a touchpad only by chance.
    private mutating func wheel(_ wheel: SDL_MouseWheelEvent, time: Double) -> WheelEvent {
        let (x, y) = (Double(wheel.preciseX), Double(wheel.preciseY))
        if [x, y].contains(where: { abs($0 * 120 - ($0 * 120).rounded()) > 1e-3 }) { lastTouchpadScroll = time }
        let isTouchpad: Bool = time - lastTouchpadScroll < 0.3
        let isPrecise: Bool = isTouchpad || x != x.rounded() || y != y.rounded()
        let step = isTouchpad ? Self.pointsPerTouchpadUnit : Self.pointsPerNotch
        var event = WheelEvent(at: mouse, delta: CGSize(width: x * step, height: -y * step))
        (event.isPrecise, event.modifiers) = (isPrecise, modifiers)
        return event
    }

    private mutating func key(_ event: SDL_KeyboardEvent) -> KeyEvent? {
        modifiers = EventModifiers(sdl: UInt32(event.keysym.mod))
        let phase: KeyEvent.Phase = event.type == SDL_KEYUP.rawValue ? .up : event.repeat == 0 ? .down : .repeat
        // The Menu key is another way to press Shift+F10.
        if event.keysym.scancode == SDL_SCANCODE_APPLICATION { return KeyEvent(phase, key: .f10, modifiers: .shift) }
        guard let (key, isOnKeypad) = KeyEquivalent.from(event.keysym) else { return nil }
        return KeyEvent(phase, key: key, modifiers: isOnKeypad ? modifiers.union(.numericPad) : modifiers)
    }

    /// SDL counts the caret in Unicode scalars, and also sends empty compositions when there was none.
    private mutating func composition(_ text: String, scalars: Int32) -> InputEvent? {
        guard isComposing || !text.isEmpty else { return nil }
        isComposing = !text.isEmpty
        return .composition(text, caret: String(text.unicodeScalars.prefix(max(0, Int(scalars)))).count)
    }

    private func string<Tuple>(in characters: Tuple) -> String {
        withUnsafeBytes(of: characters) { bytes in String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self) }
    }
}

extension SDL_Event {
    var kind: SDL_EventType { SDL_EventType(type) }

    var windowID: UInt32? {
        switch kind {
        case SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP: tfinger.windowID
        case SDL_DROPFILE, SDL_DROPCOMPLETE: drop.windowID
        // These all keep it in the same place.
        case SDL_WINDOWEVENT, SDL_KEYDOWN, SDL_KEYUP, SDL_TEXTINPUT, SDL_TEXTEDITING, SDL_TEXTEDITING_EXT,
            SDL_MOUSEMOTION,
            SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP, SDL_MOUSEWHEEL:
            window.windowID
        default: nil
        }
    }

    /// Frees the text that SDL leaves to whoever takes the event.
    func release() {
        if kind == SDL_DROPFILE || kind == SDL_DROPTEXT { SDL_free(drop.file) }
        if kind == SDL_TEXTEDITING_EXT { SDL_free(editExt.text) }
    }
}
