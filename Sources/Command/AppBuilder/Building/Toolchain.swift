import Foundation
import SheenSupport

/// The Swift compiler on the `PATH`.
struct Toolchain {
    let swiftc: String
    let swift: String
    /// Tells one compiler from another.
    let version: String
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
            throw SheenError("building an app needs Swift on the PATH; see https://www.swift.org/install")
        }
        let json: String = try Tool([swiftc, "-print-target-info"]).output() ?? ""
        guard let info = try? JSONDecoder().decode(TargetInfo.self, from: Data(json.utf8)) else {
            throw SheenError("'\(swiftc)' does not run")
        }
        (self.swiftc, self.swift) = (swiftc, swift)
        binFolder = info.paths.runtimeResourcePath.appending(path: "../../bin")
        version = "\(info.compilerVersion) \(binFolder)"
    }

    var clang: String { (binFolder + "/clang").exists ? binFolder + "/clang" : Subprocess.find("clang") ?? "clang" }

    /// It links in a fraction of the default linker's time.
    var hasLLD: Bool { (binFolder + "/ld.lld").exists }
}
