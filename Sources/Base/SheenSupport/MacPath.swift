import Foundation

/// The file that a Mac finds at `path`, where neither case nor Unicode form tells names apart; `nil` if there is none.
package func pathAsOnMac(_ path: String) -> String? {
    if access(path, F_OK) == 0 { return path }
    guard let slash = path.lastIndex(of: "/"),
        let folder = pathAsOnMac(slash == path.startIndex ? "/" : String(path[..<slash]))
    else { return nil }
    // Swift compares strings by canonical equivalence.
    let wanted: String = path[slash...].dropFirst().lowercased()
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    return names.filter { $0.lowercased() == wanted }.min().map { (folder == "/" ? "" : folder) + "/" + $0 }
}
