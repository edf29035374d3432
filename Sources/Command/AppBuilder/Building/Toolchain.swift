import Foundation
import SheenSupport

/// The Swift compiler on the `PATH`.
struct Toolchain {
    let swiftc: String
    let swift: String
    /// As in `Swift version 6.3.1 (swift-6.3.1-RELEASE)`.
    let compiler: String
    /// Tells one compiler from another, and two copies of one.
    let version: String
    /// The modules that it has, with `Darwin`, which is read as `Glibc`.
    let modules: Set<String>
    /// Where its own `clang` and `lld` are.
    private let binFolder: String

    init() throws {
        struct TargetInfo: Decodable {
            struct Paths: Decodable {
                var runtimeResourcePath: String
            }
            var compilerVersion: String
            var paths: Paths
        }
        guard let swiftc = Subprocess.find("swiftc"), let swift = Subprocess.find("swift") else {
            throw NoAppToBuild("building an app needs Swift on the PATH; see https://www.swift.org/install")
        }
        let json: String = try Tool([swiftc, "-print-target-info"]).output(orFail: "'\(swiftc)' does not run")
        let info: TargetInfo = try JSONDecoder().decode(TargetInfo.self, from: Data(json.utf8))
        self.swiftc = swiftc
        self.swift = swift
        binFolder = info.paths.runtimeResourcePath.appending(path: "../../bin")
        let resources: String = info.paths.runtimeResourcePath
        let swiftModules: [String] = FileTree.entries(of: resources + "/linux").filter {
            $0.fileExtension == "swiftmodule"
        }
        let cModules: [String] = FileTree.entries(of: resources).filter { ($0 + "/module.modulemap").exists }
        modules = Set((swiftModules + cModules).map(\.stem) + ["Darwin", "SwiftGlibc", "SwiftShims"])
        compiler = info.compilerVersion
        version = "\(info.compilerVersion) \(binFolder)"
    }

    /// The toolchain's own copy of a program, or else the system's.
    func program(_ name: String) -> String {
        "\(binFolder)/\(name)".exists ? "\(binFolder)/\(name)" : Subprocess.find(name) ?? name
    }

    var clang: String { program("clang") }

    /// Where its swift-syntax is.
    var hostLibraries: String { binFolder.appending(path: "../lib/swift/host") }

    /// Where the Swift runtime is.
    var runtimeLibraries: String { binFolder.appending(path: "../lib/swift/linux") }

    /// For Sheen's reader and macros, which may have been built where the same toolchain lay at another path.
    func tool(_ words: [String]) -> Tool {
        var tool = Tool(words)
        let folders: [String?] = [hostLibraries, runtimeLibraries, tool.environment["LD_LIBRARY_PATH"]]
        tool.environment["LD_LIBRARY_PATH"] = folders.compactMap(\.self).filter { !$0.isEmpty }.joined(separator: ":")
        return tool
    }

    /// The start of a command that links Swift objects into a shared library. The driver would take longer than the link.
    func sharedLibraryLink(to path: String) -> [String] {
        let starts: [String] = FileTree.entries(of: runtimeLibraries).map { $0 + "/swiftrt.o" }.filter(\.exists)
        return [program("ld.lld"), "-shared", "--eh-frame-hdr", "--build-id", "-o", path] + starts
    }

    /// It links in a fraction of the default linker's time.
    var hasLLD: Bool { (binFolder + "/ld.lld").exists }
}
