// An app's model often knows nothing of SwiftUI.
import Foundation

func report(_ line: String) {
    FileHandle.standardOutput.write(Data((line + "\n").utf8))
}

/// Runs a step that needs no window, and ends the program. It returns if there is no such step.
func runStep(_ name: String, argument: String) {
    let defaults = UserDefaults.standard
    guard let suite = UserDefaults(suiteName: "drafts"), let group = UserDefaults(suiteName: "group.probe") else {
        return
    }
    switch name {
    case "folders":
        for (spelling, path) in foundationFolders + sheenFolders {
            report("\(spelling)=\(access(path, W_OK) == 0 ? path : "missing")")
        }
    case "identifier":
        report(Bundle.main.bundleIdentifier ?? "")
    case "environment":
        let child: Process? = try? Process.run(URL(fileURLWithPath: "/usr/bin/env"), arguments: [])
        _ = NSHomeDirectory()
        child?.waitUntilExit()
    case "write":
        for store in [defaults, suite, group] { store.set(["a", argument], forKey: "tags") }
        defaults.set(CGFloat(1.5), forKey: "width")
        defaults.set(URL(string: "https://example.com/a?b"), forKey: "site")
    case "read":
        report("\([defaults, suite, group].map { $0.stringArray(forKey: "tags") ?? [] })")
        report("\(defaults.object(forKey: "width") as? CGFloat ?? 0) \(defaults.url(forKey: "site")?.query ?? "")")
    case "bridges":
        let values: [Any] = [["a"], Set([1]), Decimal(1), IndexPath(index: 1), DateComponents(), URLComponents()]
        report(values.map { "\(type(of: $0 as AnyObject))" }.joined(separator: " "))
    case "count":
        // Each line is a promise that its key is on disk.
        for number in 0... {
            for store in [defaults, group] { store.set(number, forKey: "\(argument) \(number)") }
            if defaults.synchronize() { report("\(argument) \(number)") }
        }
    case "keys":
        let inGroup: [String: Any] = group.dictionaryRepresentation()
        for key in defaults.dictionaryRepresentation().keys where inGroup[key] != nil { report(key) }
    case "overflow":
        signal(SIGXFSZ, SIG_IGN)
        var limit = rlimit(rlim_cur: 4096, rlim_max: 4096)
        setrlimit(Int32(RLIMIT_FSIZE.rawValue), &limit)
        for store in [defaults, suite, group] { store.set([String(repeating: "x", count: 10_000)], forKey: "tags") }
        report("\(defaults.synchronize())")
    default:
        return
    }
    exit(0)
}

private var foundationFolders: [(String, String)] {
    let files = FileManager()
    let kinds: [FileManager.SearchPathDirectory] = (0...102).compactMap(FileManager.SearchPathDirectory.init)
    let support: URL? = try? files.url(
        for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: false)
    return [
        ("home", NSHomeDirectory()), ("home", URL.homeDirectory.path), ("home", files.homeDirectoryForCurrentUser.path),
        ("home", NSString("~").expandingTildeInPath), ("Documents", NSHomeDirectory() + "/Documents"),
        ("Documents", NSString("~/Documents").standardizingPath), ("tmp", String(NSTemporaryDirectory().dropLast())),
        ("tmp", URL.temporaryDirectory.path), ("tmp", files.temporaryDirectory.path),
        ("Library/Application Support", support?.path ?? ""),
        ("Library/Caches", NSSearchPathForDirectoriesInDomains(.cachesDirectory, .userDomainMask, true)[0]),
    ] + kinds.flatMap { files.urls(for: $0, in: .allDomainsMask) }.map { ("any", $0.path) }
}
