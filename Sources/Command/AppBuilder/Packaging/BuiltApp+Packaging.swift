import Foundation
import SheenSupport

extension BuiltApp {
    /// Builds a folder's app into a Debian package, and returns the path of that.
    package static func shipAsDebianPackage(folder: String, options: BuildOptions, to path: String) throws -> String {
        guard FileManager.default.isExecutableFile(atPath: "/usr/bin/dpkg-deb") else {
            throw SheenError("a Debian package can be made only on a system that has dpkg")
        }
        var output = try OutputFolder(path)
        let stage = try TemporaryFolder()
        defer { withExtendedLifetime(stage) {} }
        let program: String = try ship(folder: folder, options: options, to: stage.path + "/program")
        unlink(program.folder + "/" + OutputFolder.listName)
        let package = try DebianPackage(info: InfoPlist.read(program.folder + "/Info.plist"))
        let result: String = try makeFolder(stage.path + "/package")
        let libraries: [String] = try SharedLibraries(of: program, toolchain: Toolchain()).names
        let file: String = try package.write(program: program, libraries: libraries, into: result)
        try output.replaceResults(withContentsOf: result)
        return "\(output.path)/\(file)"
    }
}
