import SourceFacts

/// The Swift of a patch to one file. It bears that file's name, so that later patches can see what it keeps private.
struct PatchSource {
    private(set) var text: String = ""
    private let path: String

    /// `earlier` are the patches that have added declarations.
    init(for path: String, in module: EditableModule, plan: PatchPlan, earlier: [(name: String, module: String)]) {
        self.path = path
        let attribute: String = "@_private(sourceFile: \(String(reflecting: path.fileName))) "
        text = "\(attribute)import \(module.name)\n"
        for patch in earlier where patch.module == module.name || module.imports.contains(patch.module) {
            text += "\(patch.module == module.name ? attribute : "")import \(patch.name)\n"
        }
        for statement in plan.loaded[path]?.current ?? []
        where statement.kind == .import && (!module.imports.contains(statement.name) || statement.isScopedImport) {
            append(statement.text, for: statement)
        }
        for declaration in plan.replaced[path] ?? [] { append(declaration.replacement ?? "", for: declaration) }
        for declaration in plan.added[path] ?? [] where declaration.kind != .import {
            append(declaration.text, for: declaration)
        }
    }

    private mutating func append(_ code: String, for declaration: Declaration) {
        let conditions: [String] = declaration.scope.conditions
        if !conditions.isEmpty { text += "#if \(conditions.joined(separator: " && "))\n" }
        text += "#sourceLocation(file: \(String(reflecting: path)), line: \(declaration.line))\n"
        text += declaration.scope.heading.map { "\($0) { \(code)\n}\n" } ?? code + "\n"
        text += "#sourceLocation()\n"
        if !conditions.isEmpty { text += "#endif\n" }
    }
}

extension Declaration {
    /// As `import struct A.B` is, which settles which `B` is meant.
    fileprivate var isScopedImport: Bool { text.contains(".") }
}
