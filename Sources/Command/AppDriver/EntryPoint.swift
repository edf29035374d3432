import AppInterface
import AppRunner
import SheenSupport
import SwiftUI

/// The `main` of the programs of `sheen drive`. The linker is given its name.
@_cdecl("sheen_driver_main")
package func driverMain() {
    MainActor.assumeIsolated {
        BuiltProgram.run {
            let text: String = ProcessInfo.processInfo.environment[DriveRequest.variable] ?? ""
            let request = try JSONDecoder().decode(DriveRequest.self, from: Data(text.utf8))
            let stage = try Stage(request.settings)
            Persistence.hasThrowawayHome.store(true, ordering: .relaxed)
            let phase: Cell<ScenePhase> = Cell(.active)
            if BuiltProgram.hasApp, request.preview == nil {
                return try BuiltProgram.launchApp {
                    try RemoteServer(stage.scene(ofWindow: $0.inScenePhase(phase)), phase: phase).serve()
                }
            }
            try RemoteServer(stage.scene(of: preview(named: request.preview)), phase: phase).serve()
        }
    }
}

@MainActor private func preview(named name: String?) throws -> LinkedPreview {
    let previews: [LinkedPreview] = try BuiltProgram.requirePreviews()
    guard let name else { return previews[0] }
    guard let found = previews.first(where: { $0.name == name }) else {
        throw SheenError(unknown: "preview", name, among: previews.map(\.name))
    }
    return found
}

/// What the generated `main` of `sheen test` calls first.
@_silgen_name("sheen_prepare_program")
package func prepareProgram() {
    MainActor.assumeIsolated {
        Persistence.isMemoryOnly = true
        exitingOnFailure {
            try BuiltProgram.prepare()
            let text: String = ProcessInfo.processInfo.environment[DeviceChoice.variable] ?? ""
            var settings = SnapshotSettings()
            settings.device = try JSONDecoder().decode(DeviceChoice.self, from: Data(text.utf8))
            Screen.launch.value = try Screen(settings)
            TestScene.open(on: Screen.launch.untracked)
        }
    }
}
