import SheenSupport

extension Process {
    /// Runs a program from the search path, with no shell. `package` is the Debian package that has it.
    convenience init(
        starting name: String, of package: String, arguments: [String], output: Pipe? = nil, searchPath: String? = nil
    ) throws {
        let folders = (searchPath ?? ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin").split(separator: ":")
        let candidates = folders.filter { $0.hasPrefix("/") }.map { "\($0)/\(name)" }
        guard let path = candidates.first(where: FileManager.default.isExecutableFile) else {
            throw SheenError("\(name) is not installed; it is in the package \(package)")
        }
        self.init()
        executableURL = URL(filePath: path)
        self.arguments = arguments
        if let output { standardOutput = output }
        try run()
    }
}
