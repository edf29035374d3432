import FoundationEssentials
import SourceFacts
import SwiftSyntax

/// Does one round of a partial build on one file.
struct Mender {
    private struct Step {
        let repair: Repair
        let diagnosis: Diagnosis
        /// Where the error is, in bytes.
        let position: Int
    }

    private let file: MendRequest.File
    private let tree: SourceFileSyntax
    private let lines: SourceLocationConverter

    /// Rewrites the copies, and returns what it has left out.
    static func mend(_ request: MendRequest) throws -> [Omission] {
        let menders: [Mender] = try request.files.map(Mender.init)
        // Declarations come first, since code that uses one is repaired by what has become of it.
        let definite: [(step: Step, mender: Mender)] = menders.flatMap { mender in
            mender.steps(after: request.earlier, known: request.earlier, takesVague: false).map { ($0, mender) }
        }
        let removed: [Omission] = definite.filter { $0.step.repair.kind == .declaration }.map { $1.omission($0) }
        // A vague error is often the echo of a definite one, in the same file or in a declaration that it uses.
        let hasNewInterface: Bool = definite.contains { $0.step.repair.changesInterface }
        return try menders.flatMap { mender in
            let takesVague: Bool = !hasNewInterface && !definite.contains { $0.mender.file.path == mender.file.path }
            return try mender.apply(
                mender.steps(after: request.earlier + removed, known: request.earlier, takesVague: takesVague))
        }
    }

    private init(_ file: MendRequest.File) throws {
        self.file = file
        tree = try SourceFileSyntax(path: file.copy)
        lines = SourceLocationConverter(fileName: file.path, tree: tree)
    }

    /// The repairs for this round, none of which overlap. The compiler had seen only what is `known` left out.
    private func steps(after omissions: [Omission], known: [Omission], takesVague: Bool) -> [Step] {
        var pending: [(start: Syntax, diagnosis: Diagnosis)] = file.faults.compactMap { fault in
            let token: TokenSyntax? = tree.token(at: lines.position(ofLine: fault.line, column: fault.column))
            return token.map { (Syntax($0), Diagnosis(fault.message, earlier: known)) }
        }
        pending.removeAll { !takesVague && !$0.diagnosis.isDefinite }
        var steps: [Step] = []
        var seen: Set<SyntaxIdentifier> = []
        while let (start, diagnosis) = pending.popLast() {
            guard let repair = RepairFinder(diagnosis: diagnosis, omissions: omissions).repair(at: start) else {
                continue
            }
            steps.append(Step(repair: repair, diagnosis: diagnosis, position: start.bytes.lowerBound))
            pending += repair.dependents.filter { seen.insert($0.id).inserted }.map {
                ($0, Diagnosis(following: diagnosis.cause))
            }
        }
        // The larger of two that overlap takes in the other. Of equals, the one that names the first cause counts.
        var chosen: [Step] = []
        let ordered: [Step] = steps.sorted {
            (-$0.repair.range.count, $0.diagnosis.cause.isIndirect ? 1 : 0, $0.position) < (
                -$1.repair.range.count, $1.diagnosis.cause.isIndirect ? 1 : 0, $1.position
            )
        }
        for step in ordered where !chosen.contains(where: { $0.repair.range.overlaps(step.repair.range) }) {
            chosen.append(step)
        }
        return chosen.sorted { $0.position < $1.position }
    }

    private func apply(_ steps: [Step]) throws -> [Omission] {
        guard !steps.isEmpty else { return [] }
        try Data(tree.syntaxTextBytes.applying(steps.flatMap(\.repair.replacements))).write(
            to: URL(filePath: file.copy))
        return steps.map(omission)
    }

    private func omission(_ step: Step) -> Omission {
        var cause: Omission.Cause = step.diagnosis.cause
        // A modifier is the same one whichever view lacks it.
        if step.repair.kind == .modifier, let name = step.repair.name, cause.text.hasSuffix("." + name),
            !cause.text.contains(/Scene|^Window/)
        {
            cause = Omission.Cause("View." + name, isIndirect: cause.isIndirect)
        }
        return Omission(
            step.repair.kind, name: step.repair.name, owner: step.repair.node.ownerName, type: step.repair.type,
            path: file.path,
            line: lines.location(for: AbsolutePosition(utf8Offset: step.position)).line, cause: cause)
    }
}
