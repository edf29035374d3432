import SwiftUI

/// An app for tests of folders, settings and quitting. Its first argument names what it does.
@main
struct DataProbe: App {
    private let step: String = {
        let words: [String] = CommandLine.arguments + ["", ""]
        if words[1] == "exit" { exitWhileDrawing() }
        runStep(words[1], argument: words[2])
        return words[1]
    }()

    var body: some Scene {
        WindowGroup { Lifetime(step: step) }
        Window("Second", id: "second") { Visits(window: "second") }
    }
}

var sheenFolders: [(String, String)] {
    [
        ("Documents", URL.documentsDirectory.path), ("Library", URL.libraryDirectory.path),
        ("Library/Caches", URL.cachesDirectory.path),
        ("Library/Application Support", URL.applicationSupportDirectory.path),
        ("group", FileManager.default.containerURL(forSecurityApplicationGroupIdentifier: "group.probe")?.path ?? ""),
    ]
}

private struct Lifetime: View {
    @Environment(\.scenePhase) private var phase: ScenePhase
    @Environment(\.openWindow) private var openWindow: OpenWindowAction
    @Environment(\.dismissWindow) private var dismissWindow: DismissWindowAction
    @AppStorage("note") private var note: String = "none"
    let step: String

    var body: some View {
        Visits(window: "first")
            .onChange(of: note) { report("note \(note)") }
            .onChange(of: phase) { if phase == .background, step == "save" || step == "close" { save() } }
            .task {
                report("ready with \(note)")
                switch step {
                case "close": dismissWindow()
                case "windows": openWindow(id: "second")
                case "stuck":
                    note = "stuck"
                    while true { pause() }
                default: break
                }
            }
    }

    /// Each way to work in the background, one after the other, so that any of them may be the only sign of work.
    private func save() {
        Task {
            try await Task.sleep(for: .milliseconds(400))
            DispatchQueue.main.asyncAfter(deadline: .now() + 0.4) {
                let task: UIBackgroundTaskIdentifier = UIApplication.shared.beginBackgroundTask()
                let app: UIApplication = .shared
                Thread.detachNewThread {
                    usleep(1_200_000)
                    UserDefaults.standard.set("saved", forKey: "note")
                    app.endBackgroundTask(task)
                }
            }
        }
    }
}

private struct Visits: View {
    @Environment(\.scenePhase) private var phase: ScenePhase
    @SceneStorage("visits") private var visits: Int = 0
    @State private var hasAppeared: Bool = false
    let window: String

    var body: some View {
        Text(window)
            .onAppear {
                hasAppeared = true
                visits += 1
                report("\(window) visit \(visits)")
            }
            .onChange(of: phase) { if hasAppeared { report("\(window) \(phase)") } }
    }
}
