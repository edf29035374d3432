import Foundation
import SheenSupport

/// How an app is asked to take over a screen.
package struct Kiosk: Equatable, Sendable {
    package static let current: Kiosk = Kiosk(
        environment: ProcessInfo.processInfo.environment, arguments: CommandLine.arguments)

    package var isFullscreen: Bool = false
    var hidesPointer: Bool = false
    /// How far the picture is turned, clockwise.
    var quarterTurns: Int = 0
    /// `nil` leaves it to the input devices.
    var showsKeyboard: Bool?
}

extension Kiosk {
    init(environment: [String: String], arguments: [String]) {
        func choice(_ name: String, among values: [String]) -> Int? {
            guard let text = environment[name], !text.isEmpty else { return nil }
            if !values.contains(text) {
                Log.warnOnce("\(name) is '\(text)', but must be one of \(values.joined(separator: ", "))")
            }
            return values.firstIndex(of: text)
        }
        isFullscreen =
            arguments.dropFirst().contains("--fullscreen") || choice("SHEEN_FULLSCREEN", among: ["0", "1"]) == 1
        hidesPointer = choice("SHEEN_HIDE_POINTER", among: ["0", "1"]) == 1
        quarterTurns = choice("SHEEN_ROTATION", among: ["0", "90", "180", "270"]) ?? 0
        showsKeyboard = choice("SHEEN_KEYBOARD", among: ["0", "1"]).map { $0 == 1 }
    }
}
