import AppInterface
import CAppRunner
import SheenSupport
import SheenText
import SwiftUI

/// The running program, which `sheen` has built from a folder.
@MainActor
package enum BuiltProgram {
    /// Whether the folder has an `@main`, rather than previews alone.
    package static var hasApp: Bool { sheen_has_app_main() }

    /// Whether it is built for iOS alone.
    private(set) static var isForPhone: Bool = false

    /// Prepares, runs `work` and exits. Every entry point starts with this.
    package static func run(_ work: () throws -> Void) -> Never {
        exitingOnFailure {
            try prepare()
            try work()
        }
        exit(0)
    }

    /// Makes the app's shaders and fonts known.
    package static func prepare() throws {
        let manifest: ProgramManifest = try loadShaders()
        PictureCodec.install()
        if manifest.hasFonts { PangoTextShaper.shared.registerFonts(inFolder: Bundle.main.bundlePath) }
        isForPhone = manifest.isForPhone
        if isForPhone { Screen.launch.value.size = Device.standardPhone.size }
    }

    /// Takes the shaders that lie beside the program now, and returns the manifest that holds them.
    @discardableResult
    package static func loadShaders() throws -> ProgramManifest {
        let manifest = try ProgramManifest(jsonFile: Bundle.main.bundlePath + "/" + ProgramManifest.fileName)
        AppShaders.register(manifest.shaders)
        return manifest
    }

    /// Starts the app's own `@main`, and gives its first screen to `present` in place of a window.
    package static func launchApp(present: @escaping (AnyView) throws -> Void) throws {
        var wasPresented: Bool = false
        AppLaunch.present = { view in
            wasPresented = true
            try present(view)
        }
        let status: Int32 = sheen_call_app_main(CommandLine.argc, CommandLine.unsafeArgv)
        if status != 0 { exit(status) }
        if !wasPresented { throw SheenError("the program's @main has ended without starting an App") }
    }

    /// The previews; an error if there are none, since the program then has nothing to show.
    package static func requirePreviews() throws -> [LinkedPreview] {
        let previews: [LinkedPreview] = LinkedPreview.all()
        if previews.isEmpty { throw SheenError("there is no @main App, #Preview or PreviewProvider to show") }
        return previews
    }
}
