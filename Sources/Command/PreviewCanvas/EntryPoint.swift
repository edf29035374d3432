import AppContainer
import AppReloader
import AppRunner
import SwiftUI

/// The `main` of the programs of `sheen preview`. The linker is given its name.
@_cdecl("sheen_canvas_main")
package func canvasMain() {
    MainActor.assumeIsolated {
        BuiltProgram.run {
            RunMode.current = .preview
            let reloader = try Reloader()
            let canvas = CanvasModel(reloader: reloader)
            Screen.launch.value = Screen(size: CGSize(width: 1100, height: 700))
            try reloader.run(CanvasView(canvas: canvas), restoresViews: false)
        }
    }
}
