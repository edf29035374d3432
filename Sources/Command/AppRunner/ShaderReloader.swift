import AppInterface
import Foundation
import SheenApp
import SheenSupport

/// Swaps in the app's shaders when their files are saved. Views and their state are left alone.
@MainActor
final class ShaderReloader {
    private var watcher: FileWatcher?

    init() {
        guard !AppShaders.modules.isEmpty else { return }
        do {
            watcher = try FileWatcher(paths: Self.files) { [weak self] in self?.reload($0) }
        } catch {
            Log.warnOnce("shaders will not be reloaded: \(error)")
        }
    }

    private static var files: Set<String> { Set(AppShaders.modules.flatMap(\.watchedFiles)) }

    private func reload(_ changed: Set<String>) {
        var modules: [ModuleShaders] = AppShaders.modules
        let affected: [Int] = modules.indices.filter { !modules[$0].watchedFiles.isDisjoint(with: changed) }
        let loaded: [Bool] = affected.map { modules[$0].load() }
        AppShaders.modules = modules
        watcher?.paths = Self.files
        if loaded.contains(true) { WindowController.reloadShaders() }
        let names: String = listed(changed.map { URL(fileURLWithPath: $0).lastPathComponent }.sorted())
        Log.writeToStandardError(
            loaded.contains(false) ? "sheen: keeping the last shaders that compiled" : "sheen: reloaded \(names)")
    }
}

extension ModuleShaders {
    fileprivate var watchedFiles: Set<String> { inputs.union(files.keys) }
}
