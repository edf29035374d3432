import AppInterface
import Foundation
import SheenSupport

/// What a linker cannot find out for itself about a static library of Swift modules.
///
/// It takes from an archive only the objects whose symbols are used. But a conformance is looked up at run time, by
/// `as?`, and nothing need refer to it. So each conformance of a module that an app imports is asked for by name.
struct ArchiveIndex: Codable {
    /// The symbols of the conformances that each module declares.
    private let conformances: [String: [String]]
    /// The linker's flags for the libraries that any of the objects names.
    let libraries: [String]

    static func of(_ archive: String, cache: Cache, toolchain: Toolchain) throws -> ArchiveIndex {
        let work: String = try cache.folder("archives", named: archive.stem, for: [archive])
        let lock = try FolderLock(work)
        defer { lock.release() }
        let path: String = work + "/index.json"
        try Stamp(work + "/stamp", words: [], files: [archive]).ifStale(outputs: [path]) {
            try AtomicFile.write(ArchiveIndex(reading: archive, toolchain: toolchain, work: work).jsonData(), to: path)
        }
        return try ArchiveIndex(jsonFile: path)
    }

    private init(reading archive: String, toolchain: Toolchain, work: String) throws {
        func lines(_ program: String, _ arguments: [String]) throws -> [String] {
            let tool = Tool([toolchain.program(program)] + arguments)
            let text: String = try tool.output(orFail: "\(program) cannot read '\(archive)'")
            return text.utf8.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
        }
        let symbols: [String] = try lines("nm", ["--extern-only", "--defined-only", "--format=just-symbols", archive])
        let descriptors: [String] = symbols.filter { $0.hasPrefix("$s") && $0.hasSuffix("Mc") }
        let list: String = try write(descriptors.joined(separator: "\n"), to: work + "/descriptors")
        // Each reads "protocol conformance descriptor for TYPE : PROTOCOL in MODULE".
        let modules: [String] = try lines("swift-demangle", ["--compact", "@" + list]).map {
            String($0.split(separator: " ").last ?? "")
        }
        conformances = Dictionary(zip(modules, descriptors.map { [$0] }), uniquingKeysWith: +)
        libraries = try lines("swift-autolink-extract", [archive, "-o", "-"])
    }

    /// The symbols to link whether or not they are used. A module that only has to be loaded defines `sheen_link_NAME`.
    func roots(of modules: Set<String>) -> [String] {
        modules.sorted().flatMap { ["sheen_link_" + $0] + (conformances[$0] ?? []) }
    }
}
