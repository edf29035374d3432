import AppInterface
import Foundation
import SheenImages
import SheenSupport

/// What became of one picture.
package struct SnapshotResult {
    /// That of its baseline.
    package let path: String
    /// Why it has failed, in one line.
    package var problem: String?
    /// The paths of the baseline, the new picture and their difference, as far as a failed check has them.
    package var evidence: [(title: String, path: String)] = []
    package var findings: [AuditFinding] = []
}

/// Draws an app and its previews. Each gets a process of its own, so none is affected by another, or lost with it.
package struct SnapshotRun {
    private typealias Subject = (preview: Int?, title: String, name: String)

    /// Each takes some 150 MB.
    private static let concurrencyLimit: Int = 8

    private let app: BuiltApp
    private let plan: SnapshotPlan
    private let failures: String

    package init(folder: String, options: BuildOptions, plan: SnapshotPlan) throws {
        let output: String = plan.output
        if plan.check != nil {
            guard output.isFolder else {
                throw SheenError("there is no folder '\(output)' of pictures to compare with")
            }
            guard plan.check?.failures?.resolved != output.resolved else {
                throw SheenError("failures need another folder than the pictures that they are compared with")
            }
        } else if access(try makeFolder(output.resolved), W_OK) != 0 {
            throw SheenError(cannot: "write to", output)
        }
        app = try BuiltApp(folder: folder, options: options, for: .snapshot, output: output)
        self.plan = plan
        failures = plan.check?.failures ?? app.build.work + "/failures"
    }

    /// Tells `report` of each picture as soon as it is done.
    package func run(report: (SnapshotResult) throws -> Void) throws {
        let all: [Subject] = try subjects()
        for pattern in plan.only where !all.contains(where: { SnapshotPlan.matches([pattern], [$0.title, $0.name]) }) {
            throw SheenError(unknown: "preview", pattern, among: all.map(\.name))
        }
        if plan.check != nil { try removeOldFailures() }
        // As many are drawn at once as there are cores, and they are reported in order.
        var drawing: [(stem: String, run: IsolatedRun)] = []
        for subject in all where plan.includes([subject.title, subject.name]) {
            for variant in plan.variants {
                drawing.append((subject.name + variant.suffix, try begin(subject, in: variant)))
                guard drawing.count > min(ProcessInfo.processInfo.activeProcessorCount, Self.concurrencyLimit) else {
                    continue
                }
                let (stem, run) = drawing.removeFirst()
                try report(take(stem, from: run))
            }
        }
        for (stem, run) in drawing { try report(take(stem, from: run)) }
        let known: Set<String> = Set(all.map(\.name))
        let orphans: [String] = try SnapshotFile.all(in: plan.output) { file in
            let name = String(file.prefix { $0 != "." })
            return !known.contains(name) && plan.includes([name])
        }
        for file in orphans {
            let result = SnapshotResult(path: plan.output + file, problem: "its preview is gone; delete the picture")
            if plan.check != nil { try report(result) } else { Log.warnOnce("\(result.path): \(result.problem ?? "")") }
        }
    }

    private func subjects() throws -> [Subject] {
        let words: Set<String> = app.build.project.modules.flatMap(\.sources).words
        if app.hasApp, words.isDisjoint(with: ["Preview", "PreviewProvider"]) { return [(nil, "app", "app")] }
        let run = try IsolatedRun(of: app)
        let list: String = run.folder.path + "/previews.json"
        if let failure = try run.run(with: [LaunchRequest.variable: LaunchRequest.listPreviews(path: list).jsonText()])
        {
            throw SheenError("no snapshot was taken: \(failure)")
        }
        let titles: [String] = try withExtendedLifetime(run) { try [String](jsonFile: list) }
        let previews: [Subject] = SnapshotFile.names(for: titles).enumerated().map { ($0, titles[$0], $1) }
        return (app.hasApp ? [(nil, "app", "app")] : []) + previews
    }

    private func begin(_ subject: Subject, in variant: SnapshotPlan.Variant) throws -> IsolatedRun {
        let run = try IsolatedRun(of: app, language: variant.settings.language)
        var settings: SnapshotSettings = variant.settings
        settings.auditPath = plan.audits ? run.audit : nil
        let request: LaunchRequest = .snapshot(preview: subject.preview, settings: settings, path: run.picture)
        try run.begin(with: [LaunchRequest.variable: request.jsonText()])
        return run
    }

    private func take(_ stem: String, from run: IsolatedRun) throws -> SnapshotResult {
        var result = SnapshotResult(path: "\(plan.output)\(stem).png")
        let fresh: String = run.picture
        result.problem = try run.finish()
        if result.problem == nil, !fresh.exists { result.problem = "the program ended before it was drawn" }
        guard result.problem == nil else { return result }
        if plan.audits { result.findings = try [AuditFinding](jsonFile: run.audit) }
        let raw: RawPicture = try withExtendedLifetime(run) { try RawPicture(file: fresh) }
        let picture = Bitmap(width: raw.width, height: raw.height, alpha: .straight, bytes: raw.pixels)
        if let check = plan.check {
            try compare(picture, named: stem, tolerance: check.tolerance, &result)
        } else if try !SnapshotFile.writeUnlessForeign(picture, to: result.path) {
            result.problem = "a file that is not a snapshot is in the way; move it, or rename the preview"
        }
        return result
    }

    private func compare(_ new: Bitmap, named stem: String, tolerance: Double, _ result: inout SnapshotResult) throws {
        var pictures: [(title: String, kind: String, picture: Bitmap)] = [("Now", "new", new)]
        var problem: String = result.path.exists ? "it is not a readable picture" : "there is no such picture yet"
        if let old = try? Bitmap(contentsOfFile: result.path) {
            guard let found = PictureDifference(from: old, to: new, tolerance: tolerance) else { return }
            result.evidence = [("Baseline", result.path)]
            pictures.append(("Difference", "diff", found.picture))
            problem = found.summary
        }
        _ = try makeFolder(failures.resolved)
        for (title, kind, picture) in pictures {
            let path: String = "\(failures)/\(stem).\(kind).png"
            guard try SnapshotFile.writeUnlessForeign(picture, to: path) else {
                result.problem = "\(problem); \(path) is not a snapshot, and is left alone"
                return
            }
            result.evidence.append((title, path))
            result.problem = "\(problem); see \(path)"
        }
    }

    private func removeOldFailures() throws {
        guard failures.isFolder else { return }
        let old: [String] = try SnapshotFile.all(in: failures) { $0.hasSuffix(".new.png") || $0.hasSuffix(".diff.png") }
        for file in old { unlink("\(failures)/\(file)") }
    }
}

extension IsolatedRun {
    fileprivate var picture: String { folder.path + "/picture" }
    fileprivate var audit: String { folder.path + "/audit.json" }
}
