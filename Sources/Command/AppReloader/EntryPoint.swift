import AppContainer
import AppRunner
import SheenApp
import SwiftUI

/// The `main` of the programs of `sheen run`. The linker is given its name.
@_cdecl("sheen_reloader_main")
package func reloaderMain() {
    MainActor.assumeIsolated {
        BuiltProgram.run {
            let reloader = try Reloader()
            if BuiltProgram.hasApp { return try BuiltProgram.launchApp { try reloader.run($0) } }
            RunMode.current = .preview
            _ = try BuiltProgram.requirePreviews()
            try reloader.run(EditedPreviews(list: reloader.previews))
        }
    }
}

private struct EditedPreviews: View {
    let list: PreviewList

    var body: some View {
        PreviewBrowser(previews: list.macros + LinkedPreview.providers.flatMap { $0.previews() })
    }
}
