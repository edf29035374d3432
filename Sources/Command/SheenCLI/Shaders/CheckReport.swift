import AppBuilder
import Foundation
import Metal
import MetalCompiler
import ShaderRunner

/// What `sheen check` has found. A header that several files include is reported once.
struct CheckReport {
    private struct Entry: Encodable {
        var name: String
        var stage: String
        var file: String
        var line: Int
        var compiles: Bool
        var errors: [Message]
    }

    private struct Message: Encodable {
        var severity: String
        var message: String
        var file: String
        var line: Int
        var column: Int
        var notes: [Message]

        init(_ diagnostic: Diagnostic) {
            (severity, message) = (diagnostic.severity.rawValue, diagnostic.message)
            (file, line, column) = (diagnostic.position.file, diagnostic.position.line, diagnostic.position.column)
            notes = diagnostic.notes.map(Message.init)
        }
    }

    var app: AppReport?
    private var entries: [Entry] = []
    private var diagnostics: [Diagnostic] = []
    private var seenEntries: Set<String> = []
    private var seenDiagnostics: Set<Diagnostic> = []

    var summary: String { "\(entries.count(where: \.compiles)) of \(entries.count) entry points compile" }

    var hasErrors: Bool { diagnostics.contains { $0.severity == .error } || app?.isComplete == false }

    /// Checks a library's entry points. Returns the diagnostics that are new.
    mutating func add(_ library: any MTLLibrary) -> [Diagnostic] {
        var found = library.compiled.diagnostics
        for entry in library.compiled.entryPoints {
            let place = entry.position
            let file = URL(fileURLWithPath: place.file).standardized.path
            guard seenEntries.insert("\(file):\(place.line):\(entry.name)").inserted else { continue }
            let errors = Self.errors(of: entry, in: library)
            found += errors ?? []
            entries.append(
                Entry(
                    name: entry.name, stage: entry.stage.name, file: place.file, line: place.line,
                    compiles: errors == nil, errors: errors?.map(Message.init) ?? []))
        }
        let new = found.filter { seenDiagnostics.insert($0).inserted }
        diagnostics += new
        return new
    }

    func json() throws -> String {
        struct Document: Encodable {
            var compiled: Int
            var total: Int
            var entryPoints: [Entry]
            var diagnostics: [Message]
            var app: AppReport?
        }
        let document = Document(
            compiled: entries.count(where: \.compiles), total: entries.count, entryPoints: entries,
            diagnostics: diagnostics.map(Message.init), app: app)
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(document), as: UTF8.self)
    }

    private static func errors(of entry: EntryPoint, in library: any MTLLibrary) -> [Diagnostic]? {
        do {
            try library.diagnosedFunction(for: entry).validate()
            return nil
        } catch let error as CompileError {
            return error.diagnostics
        } catch {
            return [entry.error(message(for: error))]
        }
    }
}

extension EntryPoint.Stage {
    fileprivate var name: String {
        switch self {
        case .stitchable(let kind): "\(kind)"
        case .vertex, .fragment, .kernel, .unsupported: "\(self)"
        }
    }
}
