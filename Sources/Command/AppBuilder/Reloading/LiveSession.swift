import AppInterface
import Foundation
import SheenSupport

/// Runs a folder's app or its previews in a window, and keeps that up to date with the folder.
///
/// An edit is patched in if it can be. Otherwise the app is built in full, which either gives the compiler's errors, to
/// show over the running app, or a new program to start in the old one's place.
package final class LiveSession {
    /// A crash this soon after a restart is put down to the state that was restored.
    private static let probation: Duration = .seconds(5)

    private let folder: String
    private let options: BuildOptions
    private let purpose: Purpose
    private let device: DeviceChoice
    private let scratch: String
    private var build: LiveBuild
    private var watcher: ProjectWatcher = ProjectWatcher()
    /// Set for the canvas, which shows why a preview has crashed.
    private let crashLog: CrashLog?
    private var environment: [String: String] = ProcessInfo.processInfo.environment
    /// The files that the running program is not up to date with.
    private var pending: Set<String> = []
    private var showsProblem: Bool = false
    private var hasBeenEdited: Bool = false
    /// One that has crashed after an edit, which the next may mend.
    private var awaitingEdit: LiveApp?
    private var restoredAt: ContinuousClock.Instant?

    /// Ends this process as the app ends.
    package static func run(folder: String, options: BuildOptions, device: DeviceChoice) throws -> Never {
        try LiveSession(folder: folder, options: options, purpose: .run, device: device).run(CanvasSettings())
    }

    package static func preview(folder: String, options: BuildOptions, canvas: CanvasSettings) throws -> Never {
        try LiveSession(folder: folder, options: options, purpose: .canvas, device: DeviceChoice()).run(canvas)
    }

    private init(folder: String, options: BuildOptions, purpose: Purpose, device: DeviceChoice) throws {
        self.folder = folder
        self.options = options
        self.purpose = purpose
        self.device = device
        scratch = try Cache().folder("sessions", named: "run", for: ["\(getpid()) \(UUID())"])
        do {
            build = try LiveBuild(folder: folder, options: options, purpose: purpose, scratch: scratch + "/patches")
        } catch {
            try? FileManager.default.removeItem(atPath: scratch)
            throw error
        }
        crashLog = purpose.name == Purpose.canvas.name ? try CrashLog(in: scratch) : nil
        environment.merge(crashLog?.environment ?? [:]) { own, _ in own }
        // Previews often fill a store with samples, or empty it.
        if options.isPartial || crashLog != nil {
            let home = try ThrowawayHome.make(for: build.project.app.identifier(), in: scratch + "/home")
            environment[home.name] = home.value
            Log.writeToStandardError("It runs on a copy of its data, and what it saves will not be kept.")
        }
    }

    private func run(_ canvas: CanvasSettings) throws -> Never {
        let app: LiveApp
        do {
            defer { try? FileManager.default.removeItem(atPath: scratch) }
            app = try supervise(launch(canvas, saved: nil))
        }
        app.endAlike()
    }

    /// Returns the last program, once that has ended for good.
    private func supervise(_ first: LiveApp) throws -> LiveApp {
        var app: LiveApp = first
        var language: String? = app.canvas.language
        watch()
        while true {
            try app.listen(for: watcher.interval)
            crashLog?.echo()
            if app.ending != nil, LiveApp.wasAskedToEnd { return app }
            if app.ending != nil, app !== awaitingEdit {
                guard let next = try successor(of: app) else { return app }
                app = next
            }
            if app.canvas.language != language {
                language = app.canvas.language
                app = try restart(app)
            }
            guard app.isReady || app.ending != nil else { continue }
            build.prepare()
            let changed: Set<String> = watcher.changes().union(build.takeLateEdits())
            guard !changed.isEmpty else { continue }
            pending.formUnion(changed)
            hasBeenEdited = true
            app = try update(app)
        }
    }

    /// What goes on after a program has ended by itself: another, or the same one while an edit is awaited.
    private func successor(of app: LiveApp) throws -> LiveApp? {
        guard app.hasCrashed else { return nil }
        var canvas: CanvasSettings = app.canvas
        if let crashLog, let title = canvas.listing.take() ?? canvas.selection, canvas.crashes[title] == nil {
            let reason: String = crashLog.reason(status: app.status ?? 0, project: build.project)
            Log.writeToStandardError("sheen: \(title): \(reason)")
            canvas.crashes[title] = reason
            return try launch(canvas, saved: nil)
        }
        if let restoredAt, .now - restoredAt < Self.probation {
            Log.writeToStandardError("sheen: the app crashed with its old state, and starts afresh")
            return try launch(canvas, saved: nil)
        }
        guard hasBeenEdited else { return nil }
        awaitingEdit = app
        Log.writeToStandardError("sheen: the app has crashed; it starts again when a file is saved")
        return app
    }

    private func update(_ app: LiveApp) throws -> LiveApp {
        let names: String = listed(pending.map(\.fileName).sorted())
        do {
            guard app.ending == nil else { throw NeedsRestart("the app had stopped") }
            let areKnown: Bool = pending.allSatisfy(build.knows)
            let commands: [ReloadCommand] = try build.commands(after: pending)
            pending = []
            for command in commands + (exchange(&showsProblem, with: false) ? [.problem(nil)] : []) {
                try app.perform(command)
            }
            if !commands.isEmpty { Log.writeToStandardError("sheen: reloaded \(names)") }
            if !areKnown { watch() }
            return app
        } catch let reason as NeedsRestart {
            // The new code has been loaded, and has crashed.
            if pending.isEmpty, app.hasCrashed { return app }
            return try rebuild(app, because: reason)
        } catch {
            show(error, over: app)
            return app
        }
    }

    private func rebuild(_ app: LiveApp, because reason: NeedsRestart) throws -> LiveApp {
        do {
            build = try LiveBuild(folder: folder, options: options, purpose: purpose, scratch: scratch + "/patches")
        } catch {
            show(error, over: app)
            return app
        }
        pending = []
        watch()
        let next: LiveApp = try restart(app, forgetsCrashes: true)
        try next.waitUntilReady()
        Log.writeToStandardError("sheen: restarted, because \(reason)")
        return next
    }

    private func restart(_ app: LiveApp, forgetsCrashes: Bool = false) throws -> LiveApp {
        let saved: Data? = app.ending == nil ? try? app.perform(.save) : nil
        app.stop()
        guard !LiveApp.wasAskedToEnd else { return app }
        var canvas: CanvasSettings = app.canvas
        if forgetsCrashes { canvas.crashes = [:] }
        return try launch(canvas, saved: saved)
    }

    private func launch(_ canvas: CanvasSettings, saved: Data?) throws -> LiveApp {
        restoredAt = saved == nil ? nil : .now
        showsProblem = false
        var environment: [String: String] = environment
        if let language = canvas.language { environment["LANGUAGE"] = language }
        return try LiveApp(
            build, environment: environment, errors: crashLog?.restart() ?? STDERR_FILENO, device: device,
            canvas: canvas, saved: saved)
    }

    private func show(_ error: any Error, over app: LiveApp) {
        let failure = error as? CompileFailure
        Log.writeToStandardError("sheen: \(error); keeping the last version that compiled")
        watch()
        guard app.ending == nil else { return }
        showsProblem = true
        _ = try? app.perform(.problem(failure?.summary ?? "\(error)"))
    }

    private func watch() {
        let inputs: [String] = build.inputs + pending.filter { !$0.isFolder }
        let top: String = folder.resolved.fileExtension.hasPrefix("xc") ? folder.resolved.folder : folder.resolved
        let all: [String] = FileTree.files(in: top)
        let documents: [String] = all.flatMap { path -> [String] in
            if path.fileExtension == "xcodeproj" { return [path + "/project.pbxproj"] }
            return path.fileName.hasPrefix("Package")
                || ["xcconfig", "plist", "h", "metal", "swift"].contains(path.fileExtension)
                ? [path] : []
        }
        watcher.watch(files: inputs + documents, folders: Set(FileTree.folders(in: top) + inputs.map(\.folder)))
    }
}
