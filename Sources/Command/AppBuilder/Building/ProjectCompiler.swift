import SheenSupport
import SourceFacts

/// What the linker gets.
struct CompiledProject {
    let objects: [String]
    let linkerFlags: [String]
    let sheen: SheenLibraries
    /// All that its modules import.
    let imports: Set<String>
    /// What a partial build has left out.
    let omissions: [Omission]
    let editable: [EditableModule]
}

/// Compiles a project's macros, and then its modules with Sheen's in view.
struct ProjectCompiler {
    private let project: Project
    private let purpose: Purpose
    private let workshop: Workshop
    private let folder: String
    private let imports: Set<String>
    private let sheen: SheenLibraries
    private let headers: CHeaders
    private let missing: MissingModules?
    /// The module with the placeholders, in a partial build.
    private let support: [String]

    /// The results go into `folder`. With `missing` the build is partial.
    init(
        _ project: Project, for purpose: Purpose, doingWithout missing: MissingModules?, workshop: Workshop,
        folder: String
    ) throws {
        self.missing = missing
        support = missing == nil ? [] : ["SheenPartial"]
        self.project = project
        self.purpose = purpose
        self.workshop = workshop
        self.folder = folder
        let platform = project.app.variant.platform
        let own: Set<String> = Set(project.modules.map(\.name))
        let available: Set<String> = workshop.tools.sheenModules.subtracting(own)
        headers = try CHeaders(
            for: project.modules, platform: platform, available: available, isPartial: missing != nil, in: folder,
            toolchain: workshop.toolchain)
        imports = Set(
            project.modules.flatMap { [headers] in
                $0.sources.imports(for: platform) + ImplicitImports.of($0, headers: headers)
            })
        sheen = try workshop.libraries(imports.intersection(available).union([purpose.entryPoint.module] + support))
    }

    func compile() throws -> CompiledProject {
        let plugins: [String] = try project.macros.map(
            MacroCompiler(workshop: workshop, folder: folder + "/macros").library)
        var flags: [String] = project.app.isOptimised ? ["-O"] : ["-Onone", "-gline-tables-only"]
        // Previews are often within `#if DEBUG`.
        if !project.hasApp { flags.append("-DDEBUG") }
        flags += plugins.flatMap { ["-load-plugin-library", $0] } + sheen.compilerFlags
        var compiler = ModuleCompiler(
            workshop: workshop, folder: folder, platform: project.app.variant.platform, headers: headers, flags: flags,
            tools: sheen.interfaces + plugins + [try workshop.sheen.survey()])
        compiler.missing = missing
        compiler.isIncremental = !project.app.isOptimised && missing == nil
        compiler.isEditable = compiler.isIncremental && purpose.isEditable
        for module in project.modules {
            try compiler.compile(
                module, importing: ImplicitImports.of(module, headers: headers) + support,
                generated: module.generatedSource())
        }
        return CompiledProject(
            objects: compiler.objects, linkerFlags: compiler.linkerFlags, sheen: sheen, imports: imports,
            omissions: compiler.omissions, editable: compiler.editable)
    }
}
