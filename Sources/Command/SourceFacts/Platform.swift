/// The one system for which `#if os(…)` is true, throughout an app and its packages.
package enum Platform: String, CaseIterable, Codable, Sendable {
    case iOS = "ios"
    case macOS = "macos"
    case linux

    /// As `os(…)` spells it.
    package var name: String {
        switch self {
        case .iOS: "iOS"
        case .macOS: "macOS"
        case .linux: "Linux"
        }
    }
}
