import SourceFacts

/// Why an edit cannot be patched into the running program.
struct NeedsRestart: Error, Equatable, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }

    fileprivate init(_ declaration: Declaration, _ event: String) {
        description = "\(declaration.noun) '\(declaration.fullName)' \(event)"
    }
}

/// Decides from their syntax whether some edited files can be patched in, and with what.
///
/// A patch replaces code and adds declarations. It is right only if the code that it leaves alone would compile to the
/// same thing, so whatever might change that code's meaning is refused.
struct PatchPlan {
    /// What the program has of one file.
    struct Loaded {
        /// The file as it last was.
        var current: [Declaration] = []
        /// What has been taken out of the file, and is still in the program.
        var dormant: [Declaration] = []
    }

    /// Protocols and raw types whose every requirement is among `requirements`.
    private static let plainSupertypes: Set<String> = [
        "App", "ButtonStyle", "CaseIterable", "Codable", "Decodable", "Double", "Encodable", "Equatable", "Hashable",
        "Identifiable", "Int", "ObservableObject", "PreviewProvider", "Sendable", "String", "View", "ViewModifier",
    ]
    /// The compiler finds these by name, where no code mentions them.
    private static let requirements: Set<String> = [
        "!=", "==", "Body", "CodingKeys", "ID", "RawValue", "allCases", "body", "callAsFunction", "encode", "hash",
        "hashValue", "id", "main", "makeBody", "objectWillChange", "previews", "projectedValue", "rawValue",
        "wrappedValue",
    ]

    /// By path, in the order of each file.
    private(set) var replaced: [String: [Declaration]] = [:]
    private(set) var added: [String: [Declaration]] = [:]
    /// The files whose previews are all given anew.
    private(set) var previewFiles: [String] = []
    /// What the program will have once it is patched.
    private(set) var loaded: [String: Loaded]

    private let edited: [String: [Declaration]]
    private let sources: [SwiftFile]
    private var unchanged: [String: [Declaration]] = [:]

    /// - Parameters:
    ///   - edited: The declarations of each edited file; none for one that has gone.
    ///   - loaded: Has at least the edited files that are not new.
    ///   - sources: All the app's files as they are now.
    init(edited: [String: [Declaration]], loaded: [String: Loaded], sources: [SwiftFile]) throws(NeedsRestart) {
        self.edited = edited
        self.loaded = loaded
        self.sources = sources
        var removed: [(path: String, declaration: Declaration)] = []
        let paths: [String] = edited.keys.sorted()
        for path in paths { removed += try compare(path).map { (path, $0) } }
        for path in paths {
            for declaration in added[path] ?? [] { try checkAdding(declaration, to: path, before: loaded) }
        }
        for (path, declaration) in removed { try checkRemoving(declaration, from: path) }
        try checkDormant()
        for path in paths { try checkTypes(in: path, before: loaded[path] ?? Loaded()) }
    }

    var isEmpty: Bool { previewFiles.isEmpty && [replaced, added].allSatisfy { $0.values.allSatisfy(\.isEmpty) } }

    /// Sorts one file's declarations, and returns those that it has lost.
    private mutating func compare(_ path: String) throws(NeedsRestart) -> [Declaration] {
        let old: Loaded = loaded[path] ?? Loaded()
        let new: [Declaration] = edited[path] ?? []
        let known = Dictionary((old.current + old.dormant).map { ($0.key, $0) }) { first, _ in first }
        for declaration in new where declaration.kind != .preview {
            guard let former = known[declaration.key] else {
                // It comes with the text of its new type.
                if declaration.scope.containers.allSatisfy({ known[$0] != nil }) {
                    added[path, default: []].append(declaration)
                }
                continue
            }
            if former.fingerprint == declaration.fingerprint || declaration.kind == .type {
                unchanged[path, default: []].append(declaration)
            } else if declaration.kind != .code {
                throw NeedsRestart(declaration, "has changed")
            } else if former.resultShape != declaration.resultShape {
                throw NeedsRestart(declaration, "may now return another type")
            } else {
                replaced[path, default: []].append(declaration)
            }
        }
        func previews(_ all: [Declaration]) -> [String] {
            all.filter { $0.kind == .preview }.map { $0.key + $0.fingerprint }
        }
        if previews(old.current) != previews(new) {
            previewFiles.append(path)
            added[path, default: []] += new.filter { $0.kind == .preview }
        }
        let keys = Set(new.map(\.key))
        let isGone: (Declaration) -> Bool = { $0.kind != .preview && !keys.contains($0.key) }
        loaded[path] = Loaded(current: new, dormant: (old.current + old.dormant).filter(isGone))
        return old.current.filter { isGone($0) && $0.scope.containers.allSatisfy(keys.contains) }
    }

    /// This comes last, since a member gives a better reason than its type does.
    private func checkTypes(in path: String, before old: Loaded) throws(NeedsRestart) {
        for type in unchanged[path] ?? [] where type.kind == .type {
            let former: Declaration? = (old.current + old.dormant).first { $0.key == type.key }
            if former?.fingerprint != type.fingerprint { throw NeedsRestart(type, "has changed") }
        }
    }

    private func checkAdding(_ new: Declaration, to path: String, before old: [String: Loaded]) throws(NeedsRestart) {
        guard new.kind != .import, new.kind != .preview else { return }
        let newTypes: [String] = added.values.joined().filter { $0.kind == .type }.map(\.fullName)
        if let owner = new.scope.owner, newTypes.contains(where: { "\(owner).".hasPrefix($0 + ".") }) { return }
        guard new.kind != .fixed else { throw NeedsRestart(new, "is new") }
        let namesakes: [Declaration] = old.flatMap { other, file in
            (file.current + file.dormant).filter { $0.fullName == new.fullName && (other == path || !$0.isPrivate) }
        }
        guard namesakes.isEmpty else { throw NeedsRestart(new, "is declared in another way or place") }
        guard !mayBeCalledUnnamed(new) else { throw NeedsRestart(new, "is new, and may meet a requirement") }

        // A member of one of the app's own types can be meant only where that type is.
        let owner: String? = new.ownerName.flatMap { name in
            sources.contains { $0.facts.types.contains(name) } ? name : nil
        }
        let isNamedByUnchanged: Bool = unchanged.contains { other, declarations in
            (other == path || !new.isPrivate)
                && declarations.contains { user in
                    user.names.contains(new.name)
                        && owner.map { user.ownerName == $0 || user.names.contains($0) } != false
                }
        }
        let words: [String] = [new.name, owner].compactMap(\.self)
        let isNamedElsewhere: Bool =
            !new.isPrivate && sources.contains { edited[$0.path] == nil && $0.facts.words.isSuperset(of: words) }
        if isNamedByUnchanged || isNamedElsewhere { throw NeedsRestart(new, "is new, and other code uses that name") }
    }

    private func checkRemoving(_ old: Declaration, from path: String) throws(NeedsRestart) {
        let goneTypes: [String] = loaded.values.flatMap(\.dormant).filter { $0.kind == .type }.map(\.fullName)
        if let owner = old.scope.owner, goneTypes.contains(owner) { return }
        let isHarmless: Bool = old.kind != .fixed && old.kind != .import && !mayBeCalledUnnamed(old)
        guard isHarmless, !isNamed(old, in: path) else { throw NeedsRestart(old, "has gone") }
    }

    /// A patch could still call what an earlier edit has taken out, which the compiler would refuse.
    private func checkDormant() throws(NeedsRestart) {
        for (path, file) in loaded {
            let types: [String] = file.dormant.filter { $0.kind == .type }.map(\.fullName)
            for old in file.dormant where !types.contains(old.scope.owner ?? "") && isNamed(old, in: path) {
                throw NeedsRestart(old, "has gone")
            }
        }
    }

    private func isNamed(_ declaration: Declaration, in path: String) -> Bool {
        sources.contains { ($0.path == path || !declaration.isPrivate) && $0.facts.words.contains(declaration.name) }
    }

    /// Whether it may be an override, a protocol's requirement or an operator, whose callers need not name it.
    private func mayBeCalledUnnamed(_ declaration: Declaration) -> Bool {
        if declaration.isOverride || declaration.name.first.map({ $0.isLetter || $0 == "_" }) != true { return true }
        guard let owner = declaration.ownerName else { return false }
        if Self.requirements.contains(declaration.name) { return true }
        return !declaration.isPrivate
            && sources.contains { !Self.plainSupertypes.isSuperset(of: $0.facts.inheritance[owner] ?? []) }
    }
}

extension Declaration {
    /// The `B` of a member of `A.B<C>`.
    fileprivate var ownerName: String? { scope.owner?.prefix { $0 != "<" }.split(separator: ".").last.map(String.init) }
}
