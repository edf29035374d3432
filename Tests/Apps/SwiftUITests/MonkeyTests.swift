import Gallery
import SheenSupport
import SheenTesting
import SwiftUI
import Testing

/// Sends events with no regard for their order or sense. `MONKEY_STEPS` makes the run longer.
@MainActor
private struct Monkey {
    let host: TestHost
    var state: [UInt16]

    private static let keys: [KeyEquivalent] = [
        .tab, .tab, .tab, .space, .return, .escape, .delete, .deleteForward, .upArrow, .downArrow, .leftArrow,
        .rightArrow, .home, .end, .pageUp, .pageDown, "a", "c", "v", "x", "z",
    ]
    private static let modifiers: [EventModifiers] = [[], [], [], .shift, .control, .option, [.control, .shift]]
    private static let texts = ["a", "7", " ", "\n", "é", "👩‍👩‍👧", "مرحبا", "日本", ""]

    mutating func pick<Item>(_ items: [Item]) -> Item { items[nrand48(&state) % items.count] }

    mutating func number(_ range: ClosedRange<Double>) -> Double {
        range.lowerBound + erand48(&state) * (range.upperBound - range.lowerBound)
    }

    /// Half of the time it aims at a control, which chance alone would seldom hit.
    mutating func place() -> CGPoint {
        let controls = host.scene.host.rootBox?.descendants.filter { $0.responder != nil } ?? []
        let window = CGRect(origin: .zero, size: host.size).insetBy(dx: -20, dy: -20)
        let area = controls.isEmpty || pick([true, false]) ? window : pick(controls).frame(in: nil)
        return CGPoint(x: area.minX + area.width * number(0...1), y: area.minY + area.height * number(0...1))
    }

    mutating func step() throws {
        switch nrand48(&state) % 100 {
        case 0..<22: host.tap(at: place(), modifiers: pick(Self.modifiers))
        case 22..<27: host.drag(from: place(), to: place(), duration: number(0...0.1))
        case 27..<50:
            var event = PointerEvent(pick([.down, .move, .move, .up, .cancel, .exit]), at: place(), time: host.time)
            event.device = pick([.mouse, .mouse, .touch(finger: 0), .touch(finger: 1)])
            (event.button, event.clickCount) = (pick([.primary, .primary, .secondary, .middle]), pick([1, 1, 2, 3]))
            host.send(.pointer(event))
        case 50..<58:
            let delta = CGSize(width: number(-50...50), height: number(-900...900))
            host.scroll(at: place(), by: delta, isPrecise: pick([true, false]))
        case 58..<78: host.press(pick(Self.keys), modifiers: pick(Self.modifiers))
        case 78..<83: host.send(.text(pick(Self.texts)))
        case 83..<85: host.compose(pick(Self.texts))
        case 85..<86: host.send(.activation(pick([true, false])))
        case 86..<87: host.colorScheme = pick([.light, .dark])
        case 87..<90: host.size = CGSize(width: pick([0, 1, 320, 800, 1080]), height: pick([0, 1, 400, 700, 700]))
        case 90..<91: if host.size.width > 0, host.size.height > 0 { _ = try host.snapshot() }
        default: host.advance(by: number(0...0.3))
        }
    }
}

@MainActor
struct MonkeyTests {
    @Test(arguments: GalleryPage.allCases.indices)
    func theGalleryOutlastsRandomInput(page: Int) throws {
        let steps = ProcessInfo.processInfo.environment["MONKEY_STEPS"].flatMap { Int($0) } ?? 150
        let gallery = Gallery(page: GalleryPage.allCases[page])
        let host = TestHost(gallery.environment(\.openURL, OpenURLAction { _ in .handled }), size: Gallery.size)
        host.frameRate = 15
        var monkey = Monkey(host: host, state: [UInt16(page), 0x5EED, UInt16(truncatingIfNeeded: steps)])
        let warnings = try Log.recording { for _ in 0..<steps { try monkey.step() } }
        #expect(warnings == [])

        host.size = Gallery.size
        for device in [PointerEvent.Device.mouse, .touch(finger: 0), .touch(finger: 1)] {
            var cancel = PointerEvent(.cancel, at: .zero, time: host.time)
            cancel.device = device
            host.send(.pointer(cancel))
        }
        for _ in 0..<3 {
            host.press(.escape)
            host.advance(by: 0.5)
        }
        try host.tap("Shaders")
        #expect(!host.findAll("Strength", role: "slider").isEmpty)
    }
}
