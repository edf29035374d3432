import Foundation
import SheenSupport
import SourceFacts

/// The tools and folders that every build of an app uses.
struct Workshop {
    let toolchain: Toolchain
    let cache: Cache
    let sheen: SheenBuild
    let tools: ProjectTools

    init() throws {
        let (toolchain, cache) = (try Toolchain(), try Cache())
        self.init(sheen: try SheenBuild.current(cache: cache, toolchain: toolchain), cache: cache, toolchain: toolchain)
    }

    init(sheen: SheenBuild, cache: Cache, toolchain: Toolchain) {
        self.toolchain = toolchain
        self.cache = cache
        self.sheen = sheen
        let reader = SourceReader(program: sheen.survey, cache: cache, toolchain: toolchain)
        tools = ProjectTools(
            sheenModules: sheen.sources.moduleNames, reader: reader, cache: cache,
            toolchain: toolchain)
    }

    /// The compiler's own cache of C modules.
    var moduleCache: String { (cache.root + "/modules").resolved }

    /// The names in Sheen's API that are accepted, and have no meaning on Linux.
    func standIns() throws -> Set<String> {
        let files: [String] = try sheen.sources.files.filter { path in
            guard path.fileExtension == "swift" else { return false }
            let text: String = try fileText(atPath: path)
            return [SourceFacts.standInPhrase, "{ self }", " self\n"].contains { text.range(of: $0) != nil }
        }
        return Set(try tools.reader.files(at: files).flatMap(\.facts.standIns))
    }

    func libraries(_ wanted: Set<String>) throws -> SheenLibraries {
        try SheenLibraries(wanted, from: sheen, cache: cache)
    }
}
