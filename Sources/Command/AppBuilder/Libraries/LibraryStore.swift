import AppInterface
import Foundation
import SheenSupport

/// A folder with a static library for each of Sheen's modules, and the shared libraries that are made of them.
///
/// SwiftPM gives one archive of everything. From that a linker may take a module that the app does not import, for the
/// sake of a default argument that the two have both emitted.
struct LibraryStore {
    /// What a linker cannot find out for itself about a module's static library.
    struct Index: Codable {
        /// It takes only the objects whose symbols are used, but `as?` looks a conformance up at run time.
        let conformances: [String]
        /// The flags for the libraries that the objects name.
        let libraries: [String]
    }

    let folder: String
    /// By module, what its libraries are made from when they are asked for; `nil` where they have been installed.
    private let objects: [String: [String]]?
    private let toolchain: Toolchain

    init(installed folder: String, toolchain: Toolchain) {
        self.folder = folder
        self.toolchain = toolchain
        objects = nil
    }

    /// One that follows a build by SwiftPM.
    init(of build: String, in folder: String, toolchain: Toolchain) throws {
        self.folder = folder
        self.toolchain = toolchain
        // The modules' own folders also hold the objects of files that have gone.
        let list: String = try fileText(atPath: build + "/SheenLibraries.product/Objects.LinkFileList")
        var objects: [String: [String]] = [:]
        for line in list.utf8.split(separator: UInt8(ascii: "\n")) {
            let word: Substring = Substring(line)
            let parts: [Substring.UTF8View] = (word.first == "/" ? word : word.unquoted[...]).utf8.split(
                separator: UInt8(ascii: "/"))
            let names: [String] = parts.map { String(decoding: $0, as: UTF8.self) }
            guard let start = names.lastIndex(where: { $0.hasSuffix(".build") && $0 != ".build" }) else { continue }
            objects[names[start].stem, default: []].append("\(build)/\(names[start...].joined(separator: "/"))")
        }
        self.objects = objects
    }

    /// Those that it can make libraries of.
    var modules: [String] { objects?.keys.sorted() ?? [] }

    func archive(of module: String) throws -> String {
        try made("lib\(module).a", from: [module]) { objects, path in
            try Tool([toolchain.program("llvm-ar"), "qcs", path] + objects).run(orFail: "cannot write '\(path)'")
        }
    }

    func index(of module: String) throws -> Index {
        let file: String = try made(module + ".json", from: [module]) { objects, path in
            let symbols: [String] = try lines(
                "llvm-nm", ["--extern-only", "--defined-only", "--just-symbol-name"] + objects)
            let index = Index(
                conformances: symbols.filter { $0.hasPrefix("$s") && $0.hasSuffix("Mc") },
                libraries: try lines("swift-autolink-extract", objects + ["-o", "-"]))
            try AtomicFile.write(index.jsonData(), to: path)
        }
        return try Index(jsonFile: file)
    }

    /// It names neither Sheen's other libraries nor where the toolchain's are. The program that loads it does both.
    func sharedLibrary(named name: String, of modules: [String]) throws -> String {
        try made("lib\(name).so", from: modules) { objects, path in
            let list: String = try writeArguments(objects, to: "\(folder)/\(name).objects")
            defer { unlink(list) }
            // Bound within itself, it spares each launch a search for most of its symbols.
            let words: [String] = [
                toolchain.swiftc, "-emit-library", "-o", path, "@" + list, "-use-ld=lld", "-no-toolchain-stdlib-rpath",
                "-Xlinker", "-soname=" + path.fileName, "-Xlinker", "-Bsymbolic",
            ]
            try Tool(words).run(orFail: "\(path.fileName) does not link")
        }
    }

    private func made(_ name: String, from modules: [String], by make: ([String], String) throws -> Void) throws
        -> String
    {
        let path: String = "\(folder)/\(name)"
        guard let objects else { return path }
        let inputs: [String] = modules.flatMap { objects[$0] ?? [] }
        let stamp = Stamp("\(folder)/.stamps/\(name)", words: [], files: inputs)
        guard !stamp.isCurrent || !path.exists else { return path }
        let lock = try FolderLock(folder)
        defer { lock.release() }
        try stamp.ifStale(outputs: [path]) {
            // A running app keeps the old file.
            unlink(path)
            try make(inputs, path)
        }
        return path
    }

    private func lines(_ program: String, _ arguments: [String]) throws -> [String] {
        let text: String = try Tool([toolchain.program(program)] + arguments).output(
            orFail: "\(program) cannot read Sheen's objects")
        return text.utf8.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
    }
}
