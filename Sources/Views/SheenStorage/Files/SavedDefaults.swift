import Foundation
import SheenSupport

/// Keeps a `UserDefaults` and a file alike.
///
/// On Linux, Foundation's class neither saves by itself nor says when it changes, and files that import only
/// Foundation use it directly. So it stays the one store, and changes are found by comparing.
struct SavedDefaults {
    private let defaults: UserDefaults
    private let file: SettingsFile
    private var saved: [String: Setting] = [:]

    /// Fills `defaults` from the file. With no file yet, what they hold already goes into the first save.
    init(_ defaults: UserDefaults, file: SettingsFile) {
        self.defaults = defaults
        self.file = file
        do {
            guard let values = try file.read() else { return }
            defaults.removeAll()
            for (key, value) in values { defaults.set(value.object, forKey: key) }
            saved = values
        } catch {
            Log.warnOnce("settings cannot be read: \(error)")
        }
    }

    mutating func save() {
        // A suite that nothing writes to has just the registered values, which are not the user's to keep.
        let registered = UserDefaults(suiteName: "sheen.registered")?.settings ?? [:]
        let arguments = defaults.volatileDomain(forName: UserDefaults.argumentDomain)
        let current = defaults.settings
        var changes: [String: Setting?] = [:]
        for key in Set(current.keys).union(saved.keys) where current[key] != saved[key] && arguments[key] == nil {
            let value = current[key] == registered[key] ? nil : current[key]
            if value != saved[key] { changes[key] = .some(value) }
        }
        guard !changes.isEmpty else { return }
        do {
            try file.apply(changes)
            for (key, value) in changes { saved[key] = value }
        } catch {
            Log.warnOnce("settings cannot be saved: \(error)")
        }
    }
}

extension UserDefaults {
    fileprivate var settings: [String: Setting] { dictionaryRepresentation().compactMapValues(Setting.init(object:)) }

    func removeAll() {
        for key in dictionaryRepresentation().keys { removeObject(forKey: key) }
    }
}
