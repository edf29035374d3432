import SheenSupport
import SourceFacts

/// The imports of a project that nothing answers, found without compiling.
struct MissingModules {
    struct Use {
        let file: SwiftFile
        let statement: SourceFacts.Import
    }

    /// By the module's name, in the order of the files.
    private(set) var uses: [String: [Use]] = [:]

    init(in project: Project, workshop: Workshop) throws {
        let own: [String] = try project.modules.flatMap { try [$0.name] + Self.clangModules(of: $0) }
        let existing: Set<String> = workshop.tools.sheenModules.union(workshop.toolchain.modules).union(own)
        // A search path can lead to any module, so there the compiler has to tell.
        for module in project.modules where !module.options.swift.contains(where: { $0.hasPrefix("-I") }) {
            let context = Condition.Context(
                platform: project.app.variant.platform, flags: module.options.conditions,
                canImport: { $0 != "Darwin" && existing.contains($0) })
            for file in module.sources {
                for statement in file.facts.imports where statement.condition.value(in: context) == true {
                    guard !existing.contains(statement.module) else { continue }
                    uses[statement.module, default: []].append(Use(file: file, statement: statement))
                }
            }
        }
    }

    /// The imports that a partial build drops from a module.
    func omissions(in module: Module) -> [Omission] {
        let paths = Set(module.sources.map(\.path))
        return uses.values.joined().filter { paths.contains($0.file.path) }.map {
            Omission(
                .import, name: $0.statement.module, path: $0.file.path, line: $0.statement.line,
                cause: Omission.Cause($0.statement.module))
        }
    }

    /// Fails with all their names, if there are any.
    func requireNone() throws {
        guard !uses.isEmpty else { return }
        let lines: [String] = uses.sorted { $0.key < $1.key }.map { name, uses in
            "\n  \(name), in \(counted(uses.count, "file")), first at \(uses[0].file.path):\(uses[0].statement.line)"
        }
        throw SheenError(
            "the app imports \(counted(uses.count, "module")) that \(uses.count == 1 ? "is" : "are") not available:\(lines.joined())\n"
                + "With --partial, 'run', 'snapshot' and 'export' build the rest. 'sheen check' lists all that is missing."
        )
    }

    /// A C target's own module map can give it any name.
    private static func clangModules(of module: Module) throws -> [String] {
        guard let map = module.includeFolder.map({ $0 + "/module.modulemap" }), map.exists else { return [] }
        return try fileText(atPath: map).matches(of: /\bmodule\s+"?(\w+)/).map { String($0.1) }
    }
}
