import Foundation

/// What `sheen` asks of a program, through its environment. With no request the program opens its window.
package enum LaunchRequest: Codable, Sendable {
    /// Writes the previews' names to a file, as a JSON array.
    case listPreviews(path: String)
    /// Draws a preview by its place in the list, or else the app, to the file of a ``RawPicture``.
    case snapshot(preview: Int?, settings: SnapshotSettings, path: String)

    package static let variable: String = "SHEEN_LAUNCH"
}

/// How a snapshot is taken.
package struct SnapshotSettings: Codable, Sendable {
    /// In points; by default the size that the window would open at.
    package var size: CGSize?
    /// By default the device's, or else 1.
    package var scale: Double?
    package var device: DeviceChoice = DeviceChoice()
    /// Seconds since the view appeared.
    package var time: Double = 1
    package var isDark: Bool = false
    /// A place in ``typeSizes``.
    package var typeSize: Int?
    /// A language tag; by default the one that the environment names.
    package var language: String?
    /// Where an accessibility audit of the picture writes its findings, as a JSON array of ``AuditFinding``.
    package var auditPath: String?

    /// The cases of `DynamicTypeSize`, in their order.
    package static let typeSizes: [String] =
        ["xSmall", "small", "medium", "large", "xLarge", "xxLarge", "xxxLarge"] + (1...5).map { "accessibility\($0)" }

    package init() {}
}

/// The iPhone or iPad that a window or a snapshot stands in for.
package struct DeviceChoice: Codable, Sendable {
    /// Holds the choice for a program of unit tests.
    package static let variable: String = "SHEEN_TEST_DEVICE"

    package var name: String?
    package var isLandscape: Bool = false

    package init() {}
}
