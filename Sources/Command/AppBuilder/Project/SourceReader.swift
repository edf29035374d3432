import Foundation
import SheenSupport
import SourceFacts

/// Reads Swift files through the program `sheen-survey`, each of them once.
final class SourceReader {
    private let program: () throws -> String
    private var known: [String: SourceFacts] = [:]

    /// `program` gives its path. That may take a build, so it is called only when there is something to read.
    init(program: @escaping () throws -> String) {
        self.program = program
    }

    func files(at paths: [String]) throws -> [SwiftFile] {
        let new: [String] = paths.filter { known[$0] == nil }
        if let closed = new.first(where: { access($0, R_OK) != 0 }) { throw SheenError(cannot: "read", closed) }
        if !new.isEmpty {
            let json: String = try Tool([program(), "read"] + new).output(
                orFail: "cannot read the Swift files of the app")
            let facts: [SourceFacts] = try JSONDecoder().decode([SourceFacts].self, from: Data(json.utf8))
            known.merge(zip(new, facts)) { $1 }
        }
        return paths.compactMap { path in known[path].map { SwiftFile(path: path, facts: $0) } }
    }

    /// Does one round of a partial build, as the `MendRequest` in a file asks.
    func mend(request path: String) throws -> [Omission] {
        let json: String = try Tool([program(), "mend", path]).output(orFail: "cannot leave out what does not compile")
        return try JSONDecoder().decode([Omission].self, from: Data(json.utf8))
    }
}
