import AppInterface
import Foundation
import SheenSupport
import SourceFacts

/// Compiles as much of a module as can be, by cutting what the compiler refuses out of copies of its files.
///
/// Each round checks only the files that the last one may have changed the meaning of. When none is left the module is
/// compiled, which may find more.
struct PartialCompilation {
    /// Each round leaves something out, so they end. This only bounds the wait where a repair keeps failing.
    private static let roundLimit: Int = 100
    /// A sixteenth of the search that the compiler allows an expression. One with an error in it can use up all of
    /// that, which takes ten seconds, in every round until its turn comes.
    private static let shortSearch: String = "-solver-scope-threshold=65536"

    private let module: Module
    /// The compiler and its options, without those that say what to produce.
    private let command: [String]
    private let overlay: SourceOverlay
    private let tools: ProjectTools
    private let work: String
    /// What the modules that it imports have left out comes first.
    private var omissions: [Omission]
    /// What the driver runs to check the module, once it has been asked.
    private var frontend: [String] = []

    init(
        of module: Module, command: [String], overlay: SourceOverlay, tools: ProjectTools, work: String,
        earlier: [Omission]
    ) {
        self.module = module
        self.command = command.filter { $0 != "-suppress-warnings" } + ["-diagnostic-style", "llvm"]
        self.overlay = overlay
        self.tools = tools
        self.work = work
        omissions = earlier
    }

    /// `products` are the options that say what to produce. Returns what is left out.
    mutating func run(producing products: [String]) throws -> [Omission] {
        let inherited: Int = omissions.count
        // Code that does not parse is wrong on any system, and the compiler says how.
        var mayMend: Bool = !module.sources.contains(where: \.facts.hasSyntaxError)
        var unchecked: Set<String>?
        // Until nothing else is left to mend, an expression that takes long is passed over.
        var isHasty: Bool = true
        for _ in 0..<Self.roundLimit where mayMend {
            var words: [String] = try unchecked.map { try check($0) } ?? command + products
            if isHasty { words += (unchecked == nil ? ["-Xfrontend"] : []) + [Self.shortSearch] }
            let (status, _, text) = try tools.toolchain.tool(words).captured()
            var messages = CompilerMessages(text, sources: Set(overlay.copies.keys))
            let hasGivenUp: Bool = isHasty && messages.removeTimeouts()
            if messages.faults.isEmpty, unchecked == nil, status == 0 { return Array(omissions.dropFirst(inherited)) }
            if messages.faults.isEmpty, unchecked != nil || hasGivenUp {
                if status != 0, !hasGivenUp {
                    Log.warnOnce("files cannot be checked one by one, so this partial build is slow")
                }
                isHasty = false
                unchecked = nil
                continue
            }
            let isOwnFault: Bool =
                omissions.isEmpty && !module.isRemote
                && (messages.hasSlip(among: module.sources.words) || messages.hasPlainMismatch)
            var new: [Omission] = try isOwnFault ? [] : mend(messages.faults)
            let readers: [String: [Fault]] = try readersOfObjects(droppedBy: new)
            if !readers.isEmpty { new += try mend(readers) }
            mayMend = !new.isEmpty
            omissions += new
            unchecked = Set(messages.faults.keys).union(filesThatUse(new))
        }
        try tools.toolchain.tool(command.dropLast(2) + products).run(
            orFail: "\(module.name) does not compile, even in part")
        return Array(omissions.dropFirst(inherited))
    }

    private func mend(_ faults: [String: [Fault]]) throws -> [Omission] {
        let files: [MendRequest.File] = faults.sorted { $0.key < $1.key }.compactMap { path, faults in
            overlay.copies[path].map { MendRequest.File(path: path, copy: $0, faults: faults) }
        }
        let request: Data = try MendRequest(files: files, earlier: omissions).jsonData()
        return try tools.reader.mend(request: write(Array(request), to: work + "/mend.json"))
    }

    /// The properties that would trap, since no modifier puts their object in the environment any more.
    private func readersOfObjects(droppedBy omissions: [Omission]) throws -> [String: [Fault]] {
        var faults: [String: [Fault]] = [:]
        for omission in omissions where omission.kind == .modifier {
            guard let type = omission.type else { continue }
            let reader = try Regex(#"@EnvironmentObject\b.*:\s*\#(type)\b|@Environment\(\#(type)\.self\)"#)
            for file in module.sources where file.facts.words.contains(type) {
                let text: String = try fileText(atPath: overlay.copies[file.path] ?? file.path)
                for (index, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                    .enumerated()
                {
                    guard let start = line.firstRange(of: reader)?.lowerBound else { continue }
                    let message: String = Fault.stopMark + omission.cause.text
                    faults[file.path, default: []].append(
                        Fault(line: index + 1, column: line[..<start].utf8.count + 1, message: message))
                }
            }
        }
        return faults
    }

    private func filesThatUse(_ omissions: [Omission]) -> [String] {
        let visible: [Omission] = omissions.filter {
            [.declaration, .value, .conformance, .attribute].contains($0.kind)
        }
        let names = Set(
            visible.compactMap {
                [.conformance, .attribute].contains($0.kind) || $0.name == "init" ? $0.owner : $0.name
            })
        return module.sources.filter { !$0.facts.words.isDisjoint(with: names) }.map(\.path)
    }

    /// The driver cannot be asked to check only some files, but the command that it would run can. They are taken as
    /// far as SIL, where the compiler finds what is left without a value.
    private mutating func check(_ paths: Set<String>) throws -> [String] {
        if frontend.isEmpty {
            // Otherwise it names files in lists of its own, which are gone when it ends.
            let driver = Tool(command + ["-typecheck", "-driver-filelist-threshold", "1000000", "-###"])
            frontend = try driver.output(orFail: "the compiler does not run").shellWords.map(\.unquoted)
        }
        return frontend.flatMap { word -> [String] in
            if word == "-typecheck" { return ["-emit-sib"] }
            return paths.contains(word) ? ["-primary-file", word, "-o", work + "/checked.sib"] : [word]
        }
    }
}
