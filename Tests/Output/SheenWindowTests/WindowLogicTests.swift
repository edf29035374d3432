import CSDL
import Foundation
import SheenCore
import SheenSupport
import Testing

@testable import SheenWindow

struct FramePacerTests {
    @Test func nothingIsDueUntilAsked() {
        var pacer = FramePacer()
        #expect(pacer.dueTime == nil)
        for time in [5, 3, 4, .nan] as [Double] { _ = pacer.request(at: time) }
        #expect(pacer.dueTime == 3)
        _ = pacer.beginFrame(at: 3)
        #expect(pacer.dueTime == nil)
    }

    @Test func lateFramesKeepToTheBeatAndVeryLateOnesRestartIt() {
        var pacer = FramePacer()
        pacer.pace(refreshRate: 4, isSynced: true, presentingBlocks: false)
        let times: [Double] = [10, 10.3, 10.5, 12].map {
            _ = pacer.request(at: 0)
            return pacer.beginFrame(at: $0)
        }
        #expect(times == [10, 10.25, 10.5, 12])
    }

    @Test func withoutVSyncTheNextFrameIsDueAtOnce() {
        var pacer = FramePacer()
        pacer.pace(refreshRate: 60, isSynced: false, presentingBlocks: false)
        _ = pacer.beginFrame(at: 7)
        _ = pacer.request(at: 0)
        #expect(pacer.dueTime == 7)
    }
}

@MainActor
struct EventLoopTests {
    @Test func blockingInsideAJobWarnsInsteadOfHanging() {
        let warnings = Log.recording { EventLoop.run() }
        #expect(warnings.count == 1)
    }
}

struct SettingsTests {
    @Test func scaleComesFromXftAndTheEnvironment() {
        #expect(DisplayScale.from(xResources: "Xft.antialias:\t1\nXft.dpi:\t144\n") == 1.5)
        #expect(DisplayScale.from(xResources: "Xft.dpi:\t0\n") == 1)
        #expect(DisplayScale.override(in: ["SHEEN_SCALE": "2"]) == 2)
        let warnings = Log.recording { #expect(DisplayScale.override(in: ["SHEEN_SCALE": "nan"]) == nil) }
        #expect(warnings.count == 1)
    }

    @Test func aFractionalScaleIsTheSameAtEverySize() {
        for width in 300...310 {
            let pixels = Int((Double(width) * 1.25).rounded())
            #expect(DisplayScale.ratio(ofPixels: (pixels, 250), to: (width, 200)) == 1.25)
        }
    }

    @Test func aFineWheelScrollsAsFarAsACoarseOne() {
        var (input, event, distance) = (InputTranslator(), SDL_Event(), 0.0)
        event.type = SDL_MOUSEWHEEL.rawValue
        event.wheel.preciseY = -0.125
        for _ in 0..<8 {
            if case .wheel(let wheel) = input.translate(event, time: 0, size: .zero, unitsPerPoint: 1) {
                distance += wheel.delta.height
            }
        }
        #expect(distance == 48)
    }

    @Test func onlyADeviceWithLettersIsAKeyboard() {
        #expect(InputDevices.hasLetters(keyMask: "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n"))
        #expect(!InputDevices.hasLetters(keyMask: "10000000000000 0\n"))
    }

    @Test func textIsScaledOnceAndContrastIsFollowed() {
        let desktop = ["text-scaling-factor": "1.25", "high-contrast": "true"]
        #expect(
            Appearance(environment: ["WAYLAND_DISPLAY": "w"]) { desktop[$0] }
                == Appearance(increasesContrast: true, textScale: 1.25))
        #expect(Appearance(environment: [:]) { desktop[$0] }.textScale == 1)
    }

    @Test func theEnvironmentOverridesTheDesktop() {
        let desktop = ["color-scheme": "prefer-dark", "enable-animations": "false"]
        #expect(Appearance(environment: [:]) { desktop[$0] } == Appearance(isDark: true, reducesMotion: true))
        #expect(!Appearance(environment: ["SHEEN_COLOR_SCHEME": "light"]) { desktop[$0] }.isDark)
        #expect(Appearance(environment: ["GTK_THEME": "Adwaita:dark"]) { _ in nil }.isDark)
        #expect(Appearance(environment: [:]) { _ in nil } == Appearance())
    }
}

struct InputTranslatorTests {
    private var translator: InputTranslator = InputTranslator()

    private mutating func translate(_ kind: SDL_EventType, _ fill: (inout SDL_Event) -> Void) -> InputEvent? {
        var event = SDL_Event()
        fill(&event)
        event.type = kind.rawValue
        defer { event.release() }
        return translator.translate(event, time: 1, size: CGSize(width: 200, height: 100), unitsPerPoint: 2)
    }

    @Test mutating func touchesAreInPoints() {
        let event = translate(SDL_FINGERDOWN) { ($0.tfinger.x, $0.tfinger.y, $0.tfinger.fingerId) = (0.25, 0.5, 7) }
        guard case .pointer(let touch) = event else { return #expect(Bool(false), "no touch") }
        #expect(touch.position == CGPoint(x: 50, y: 50))
        #expect(touch.device == .touch(finger: 7))
    }

    @Test mutating func aCompositionsCaretCountsCharacters() {
        let event = translate(SDL_TEXTEDITING_EXT) {
            ($0.editExt.text, $0.editExt.start) = (SDL_strdup("e\u{301}かな"), 3)
        }
        guard case .composition(let text, let caret) = event else { return #expect(Bool(false), "no composition") }
        #expect(text == "éかな")
        #expect(caret == 2)
        #expect(translate(SDL_TEXTEDITING) { _ in } != nil)
        #expect(translate(SDL_TEXTEDITING) { _ in } == nil)
    }

    @Test mutating func filesDroppedTogetherArriveTogether() {
        for path in ["/a b.metal", "/é.png"] { _ = translate(SDL_DROPFILE) { $0.drop.file = SDL_strdup(path) } }
        guard case .droppedFiles(let files, _) = translate(SDL_DROPCOMPLETE, { _ in }) else {
            return #expect(Bool(false), "no drop")
        }
        #expect(files.map(\.path) == ["/a b.metal", "/é.png"])
    }

    @Test func keysHaveSwiftUIsMeanings() {
        let keys: [(SDL_KeyCode, SDL_Keymod, KeyEquivalent?)] = [
            (SDLK_a, KMOD_LSHIFT, "a"), (SDLK_BACKSPACE, KMOD_NONE, .delete), (SDLK_DELETE, KMOD_NONE, .deleteForward),
            (SDLK_RETURN, KMOD_NONE, .return), (SDLK_KP_ENTER, KMOD_NONE, .return), (SDLK_KP_4, KMOD_NUM, "4"),
            (SDLK_KP_4, KMOD_NONE, .leftArrow), (SDLK_F2, KMOD_NONE, "\u{F705}"), (SDLK_LSHIFT, KMOD_NONE, nil),
        ]
        for (code, modifiers, expected) in keys {
            var keysym = SDL_Keysym()
            (keysym.sym, keysym.mod) = (Int32(code.rawValue), UInt16(modifiers.rawValue))
            #expect(KeyEquivalent.from(keysym)?.key == expected)
        }
    }

    @Test func shortcutsWorkUnderACyrillicLayout() {
        var keysym = SDL_Keysym()
        (keysym.scancode, keysym.sym) = (SDL_SCANCODE_V, 0x43C)
        #expect(KeyEquivalent.from(keysym)?.key == "м")
        keysym.mod = UInt16(KMOD_LCTRL.rawValue)
        #expect(KeyEquivalent.from(keysym)?.key == "v")
        // Dvorak has a Latin letter of its own there.
        keysym.sym = Int32(SDLK_k.rawValue)
        #expect(KeyEquivalent.from(keysym)?.key == "k")
    }
}
