import AppContainer
import AppInterface
import SheenSupport
import SwiftUI

/// The `main` of the programs of `sheen build` and `snapshot`. The linker is given its name.
@_cdecl("sheen_runner_main")
package func runnerMain() {
    MainActor.assumeIsolated {
        BuiltProgram.run {
            let text: String? = getenv(LaunchRequest.variable).map { String(cString: $0) }
            unsetenv(LaunchRequest.variable)
            try serve(text.map { try JSONDecoder().decode(LaunchRequest.self, from: Data($0.utf8)) })
        }
    }
}

@MainActor private func serve(_ request: LaunchRequest?) throws {
    switch request {
    case nil:
        try openWindow()
    case .listPreviews(let path):
        let previews: [LinkedPreview] = try BuiltProgram.hasApp ? LinkedPreview.all() : BuiltProgram.requirePreviews()
        try previews.map(\.name).jsonData().write(to: URL(fileURLWithPath: path))
    case .snapshot(let index?, let settings, let path):
        try draw(Stage(settings).scene(of: LinkedPreview.all()[index]), as: settings, to: path)
    case .snapshot(nil, let settings, let path):
        let stage = try Stage(settings)
        try BuiltProgram.launchApp { try draw(stage.scene(ofWindow: $0), as: settings, to: path) }
    }
}

@MainActor private func openWindow() throws {
    if BuiltProgram.hasApp { return try BuiltProgram.launchApp { try runInWindow($0) } }
    RunMode.current = .preview
    try runInWindow(PreviewBrowser(previews: BuiltProgram.requirePreviews()))
}

@MainActor private func draw(_ scene: SceneHost, as settings: SnapshotSettings, to path: String) throws {
    SteppedTime.advance(scene.host, by: settings.time)
    let image: CGImage = try Offscreen.image(of: scene, isOpaque: true)
    try RawPicture(width: image.width, height: image.height, pixels: image.pixels).write(to: path)
    try settings.auditPath.map(scene.audit)
}
