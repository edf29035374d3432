import Foundation

/// What `sheen run` and `sheen preview` tell their program, over ``RemoteChannel/descriptor``.
package enum ReloadCommand: Codable, Sendable {
    /// Comes first. `patches` are those since the program was built, and `saved` is what its last run has saved.
    case start(device: DeviceChoice, canvas: CanvasSettings, patches: [Patch], saved: Data?)
    case patch(Patch)
    /// Reads the assets and strings again.
    case resources
    /// Takes the shaders of the ``ProgramManifest`` again.
    case shaders
    /// Shows the compiler's errors over the app; `nil` takes them away.
    case problem(String?)
    case save
}

/// Shared libraries that bring a program up to date with an edit.
package struct Patch: Codable, Sendable {
    package let libraries: [String]
    /// The names of the files whose previews they hold, all of them.
    package let previewFiles: [String]

    package init(libraries: [String], previewFiles: [String]) {
        self.libraries = libraries
        self.previewFiles = previewFiles
    }
}

/// What the program tells them.
package enum ReloadEvent: Codable, Sendable {
    /// Its window has had its first frame.
    case ready
    /// Answers each command but the first, with why it has failed or with what is saved.
    case answer(failure: String?, saved: Data?)
    /// The user has chosen something on the canvas. It comes before any preview's code runs for that.
    case canvas(CanvasSettings)
}

/// What the canvas of previews shows.
package struct CanvasSettings: Codable, Equatable, Sendable {
    /// The title of a preview.
    package var selection: String?
    /// The provider whose previews are being listed just now.
    package var listing: String?
    package var device: String?
    package var isLandscape: Bool = false
    package var isDark: Bool = false
    /// A place in ``SnapshotSettings/typeSizes``.
    package var typeSize: Int?
    /// A language tag; by default the user's.
    package var language: String?
    /// Why previews and providers have crashed, by their titles. They are not run again until the next edit.
    package var crashes: [String: String] = [:]

    package init() {}
}
