import SheenSupport
import SourceFacts

/// All that stands between an app and running, as `sheen check` tells it.
package struct AppReport: Encodable {
    /// One thing, and where the app uses it.
    struct Entry: Encodable {
        let name: String
        let count: Int
        /// As `file:line`, from the app's folder.
        let first: String
    }

    struct Views: Encodable {
        let total: Int
        let compiling: Int
    }

    let name: String
    let platform: Platform
    let frameworks: [Entry]
    let packages: [Entry]
    /// Names that do not exist.
    let api: [Entry]
    /// The compiler's other errors, which mostly mean that an overload is missing.
    let errors: [Entry]
    /// What compiles, and has no meaning on Linux.
    let standIns: [Entry]
    let views: Views

    /// Whether a path holds an app or previews, rather than shaders with some Swift among them.
    package static func isApp(_ path: String) -> Bool {
        guard path.isFolder else { return false }
        let files: [String] = FileTree.files(at: path.resolved)
        let swift: [String] = files.filter { $0.fileExtension == "swift" }
        return files.contains { ["xcodeproj", "xcworkspace"].contains($0.fileExtension) || $0.isManifest }
            || (!swift.isEmpty && !hasShaders(path))
            || swift.contains { (try? fileText(atPath: $0))?.contains("@main") != false }
    }

    package static func hasShaders(_ path: String) -> Bool {
        FileTree.leaves(of: path).contains { $0.fileExtension == "metal" }
    }

    /// Compiles the app in part, without linking it.
    package init(folder: String, options: BuildOptions) throws {
        var options: BuildOptions = options
        options.isPartial = true
        let build = try AppBuild(folder: folder, options: options, usual: .debug)
        let omissions: [Omission] = try build.compile(for: .snapshot).omissions
        let project: Project = build.project
        let top: String = project.app.folder
        func entries(_ isMeant: (Omission) -> Bool) -> [Entry] {
            let direct: [Omission] = omissions.filter { !$0.cause.isIndirect && isMeant($0) }.sorted {
                ($0.path, $0.line) < ($1.path, $1.line)
            }
            return Dictionary(grouping: direct, by: \.cause.text).map {
                Entry(name: $0, count: $1.count, first: $1[0].place(below: top))
            }
            .sorted { ($1.count, $0.name) < ($0.count, $1.name) }
        }
        name = project.app.name
        platform = project.app.variant.platform
        let products: [String] = project.modules.flatMap(\.dependencies).map { Module(name: $0.name).name }
        frameworks = entries { $0.kind == .import && !products.contains($0.cause.text) }
        packages = entries { $0.kind == .import && products.contains($0.cause.text) }
        api = entries { $0.kind != .import && $0.cause.isName }
        errors = entries { !$0.cause.isName }

        let sources: [SwiftFile] = project.modules.filter { !$0.isRemote }.flatMap(\.sources)
        standIns = try build.workshop.standIns().sorted().compactMap { name in
            let words: [String] = name.components(separatedBy: ".")
            let places: [String] = try sources.filter { $0.facts.words.isSuperset(of: words) }.flatMap { file in
                let lines: [Substring] = try fileText(atPath: file.path).split(
                    omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                return lines.indices.filter { lines[$0].contains(words.last ?? name) }.map {
                    "\(file.path.trimmingPrefix(top + "/")):\($0 + 1)"
                }
            }
            return places.first.map { Entry(name: name, count: places.count, first: $0) }
        }
        let verdicts: [Bool] = sources.flatMap { file in
            let lines: [Int] = omissions.filter { $0.path == file.path }.map(\.line)
            let active = file.facts.views.filter {
                $0.condition.value(in: .init(platform: project.app.variant.platform)) != false
            }
            return active.map { view in !lines.contains(where: view.lines.contains) }
        }
        views = Views(total: verdicts.count, compiling: verdicts.count { $0 })
    }

    /// Whether the app builds whole.
    package var isComplete: Bool { [frameworks, packages, api, errors].allSatisfy(\.isEmpty) }

    package var text: String {
        let sections: KeyValuePairs<String, [Entry]> = [
            "Missing frameworks": frameworks, "Missing packages": packages, "Missing API": api, "Other errors": errors,
            "Only stand-ins, with no meaning on Linux": standIns,
        ]
        let lines: [String] = sections.filter { !$0.value.isEmpty }.flatMap { title, entries in
            [title + ":"] + entries.map { "  \($0.name)  (\(counted($0.count, "use")), first at \($0.first))" } + [""]
        }
        let share: Int = views.total == 0 ? 100 : 100 * views.compiling / views.total
        let verdict: String = isComplete ? "\(name) builds whole." : "\(name) builds only with --partial."
        return (lines + ["\(verdict) \(views.compiling) of its \(counted(views.total, "view")) compile (\(share)%)."])
            .joined(separator: "\n")
    }
}
