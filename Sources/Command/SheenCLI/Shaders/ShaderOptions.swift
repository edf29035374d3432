import MetalCompiler
import ShaderSources
import SheenSupport

extension Option {
    static let entry: Option = Option("--entry", value: "NAME", help: "The entry point, if the file has several")
    static let include: Option = Option(
        "-I", value: "DIR", completion: .folder, isRepeatable: true, help: "Look for headers and helpers here too")
    static let define: Option = Option("-D", value: "NAME[=VALUE]", isRepeatable: true, help: "Define a macro")
}

extension ShaderSourceSet {
    /// The file or folder at `path`, with the command line's `-I` and `-D`.
    init(path: String, arguments: Arguments) throws {
        try self.init(fileOrFolder: path)
        includeDirectories = arguments.values(.include) + includeDirectories
        helperUnits += arguments.values(.include).flatMap { ShaderFolder($0, isRecursive: false).shaders }
        for definition in arguments.values(.define) {
            let parts = definition.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            macros[String(parts[0])] = parts.count == 2 ? String(parts[1]) : "1"
        }
    }
}

extension CompiledLibrary {
    /// The entry point called `name` or, with no name, the only one. A vertex function gives way to any other.
    func entryPoint(named name: String?, in path: String) throws -> EntryPoint {
        let others = entryPoints.filter { $0.stage != .vertex }
        var candidates = others.isEmpty ? entryPoints : others
        if let name {
            let exact = entryPoints.filter { $0.name == name }
            candidates = exact.isEmpty ? entryPoints.filter { $0.name.hasSuffix("::" + name) } : [exact[0]]
        }
        if let name, candidates.count > 1 {
            Log.warnOnce("several namespaces have an entry point '\(name)'; using '\(candidates[0].name)'")
            return candidates[0]
        }
        if candidates.count == 1 { return candidates[0] }
        if candidates.count > 1 {
            throw UsageError(
                "'\(path)' has several entry points; choose one with --entry: \(listed(candidates.map(\.name)))")
        }
        // An error may be what hides the entry point.
        for error in diagnostics where error.severity == .error { Log.writeToStandardError(error.description) }
        if let name { throw SheenError(unknown: "entry point", name, among: entryPoints.map(\.name)) }
        throw SheenError("'\(path)' has no [[stitchable]], fragment, vertex or kernel function")
    }
}
