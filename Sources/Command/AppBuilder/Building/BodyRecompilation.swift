import AppInterface
import Foundation
import SheenSupport

/// Compiles a file by itself when only the bodies of its functions have changed. The compiler's driver would do the
/// same, after most of a second spent on reading and writing what 500 files depend on.
struct BodyRecompilation {
    private struct Record: Codable {
        /// A digest of all else that the objects depend on.
        let context: String
        var stamps: [String: String]
        /// The files whose objects the driver does not know of.
        var bypassed: Set<String> = []
        /// What the driver would run for the whole module, once it has been asked.
        var frontend: [String] = []

        /// `nil` for a command so long that the driver keeps it in a file of its own.
        mutating func job(_ command: [String], _ file: String, _ object: String) throws -> [String]? {
            if frontend.isEmpty {
                let driver = Tool(
                    command + ["-wmo", "-c", "-o", "/dev/null", "-driver-filelist-threshold", "1000000", "-###"])
                frontend = try driver.output(orFail: "the compiler does not run").shellWords.map(\.unquoted)
            }
            guard frontend.contains(file), frontend.contains("/dev/null") else { return nil }
            return frontend.flatMap { $0 == file ? ["-primary-file", file] : [$0 == "/dev/null" ? object : $0] }
        }
    }

    private let incremental: IncrementalCompilation
    private let path: String
    private let command: [String]
    private let current: Record

    /// `command` names all the sources and no product. `others` are its inputs besides `files`.
    init(of files: [SwiftFile], others: [String], command: [String], in incremental: IncrementalCompilation) {
        self.incremental = incremental
        self.command = command
        path = incremental.folder + "/bodies.json"
        current = Record(
            context: digest(of: command + files.map(\.facts.interface) + others.map { FileStamp($0).description }),
            stamps: Dictionary(files.map { ($0.path, $0.stamp.description) }) { $1 })
    }

    /// Runs either one job of `compile`, or `drive`.
    func run(compile: ([String]) throws -> Void, orElse drive: () throws -> Void) throws {
        var record: Record? = try? Record(jsonFile: path)
        if record?.context == current.context, let file = record.flatMap(onlyChange),
            let job = try record?.job(command, file, incremental.object(of: file))
        {
            record?.bypassed.insert(file)
            // If it fails, it must not look compiled.
            record?.stamps[file] = nil
            try save(record)
            try compile(job)
            record?.stamps[file] = current.stamps[file]
            return try save(record)
        }
        for file in record?.bypassed ?? [] { unlink(incremental.object(of: file)) }
        unlink(path)
        try drive()
        try save(current)
    }

    private func onlyChange(since record: Record) -> String? {
        let changed = current.stamps.filter {
            record.stamps[$0.key] != $0.value || !incremental.object(of: $0.key).exists
        }
        return changed.count == 1 ? changed.first?.key : nil
    }

    private func save(_ record: Record?) throws {
        if let record { try AtomicFile.write(record.jsonData(), to: path) }
    }
}
