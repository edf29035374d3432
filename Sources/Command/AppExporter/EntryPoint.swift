import AppInterface
import AppRunner
import SheenHTML
import SheenStorage
import SheenSupport

/// The `main` of the programs of `sheen export`. The linker is given its name.
@_cdecl("sheen_exporter_main")
package func exporterMain() {
    MainActor.assumeIsolated {
        BuiltProgram.run {
            Persistence.isMemoryOnly = true
            let text = ProcessInfo.processInfo.environment[PageRequest.variable] ?? ""
            let request = try JSONDecoder().decode(PageRequest.self, from: Data(text.utf8))
            @MainActor func write(_ view: AnyView) throws {
                try AtomicFile.write(Array(StaticHTMLRenderer(view, title: request.title).html.utf8), to: request.path)
            }
            if BuiltProgram.hasApp { return try BuiltProgram.launchApp(present: write) }
            try write(BuiltProgram.requirePreviews()[0].makeView())
        }
    }
}
