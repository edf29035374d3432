import Foundation
import SheenSupport

/// Gives every inclusion of a file its own range of locations, and remembers which macro made which token.
final class SourceMap {
    private struct Inclusion {
        var text: SourceText
        var start: Int32
        var includer: Location?
    }

    private struct Expansion {
        var spelling: Location
        var use: Location
        var macro: Name
    }

    private static let longestQuotedLine: Int = 1000
    private static let mostNotes: Int = 12

    let names: NameTable = NameTable()
    private var inclusions: [Inclusion] = []
    private var expansions: [Expansion] = []
    private var nextStart: Int = 0

    init() {
        _ = add(SourceText(path: "<built-in>", contents: []), includedAt: nil)
    }

    /// The location of the text's first byte, or `nil` when locations have run out.
    func add(_ text: SourceText, includedAt includer: Location?) -> Location? {
        guard nextStart + text.bytes.count < Int32.max else { return nil }
        let start = Int32(nextStart)
        inclusions.append(Inclusion(text: text, start: start, includer: includer))
        nextStart += text.bytes.count + 1
        return Location(raw: start)
    }

    func expansion(of spelling: Location, by macro: Name, at use: Location) -> Location {
        expansions.append(Expansion(spelling: spelling, use: use, macro: macro))
        return Location(raw: -Int32(truncatingIfNeeded: expansions.count))
    }

    func position(of location: Location) -> SourcePosition {
        let (inclusion, offset) = resolve(location)
        let number = inclusion.text.lineNumber(at: offset)
        let before = inclusion.text.line(number).prefix(upTo: offset)
        let column =
            before.count > Self.longestQuotedLine ? before.count : String(decoding: before, as: UTF8.self).count
        return SourcePosition(file: inclusion.text.path, line: number, column: column + 1)
    }

    func isInStandardLibrary(_ location: Location) -> Bool { resolve(location).inclusion.text.isBuiltIn }

    func diagnostic(for problem: Problem) -> Diagnostic {
        var notes: [Problem.Note] = []
        var location = problem.location
        while location.raw < 0 {
            let step = expansions[Int(-location.raw) - 1]
            let note = Problem.Note(message: "expanded from macro '\(names[step.macro])'", location: step.spelling)
            notes.insert(note, at: 0)
            location = step.use
        }
        var includer = resolve(location).inclusion.includer
        while let site = includer {
            notes.append(Problem.Note(message: "in file included from here", location: site))
            includer = resolve(site).inclusion.includer
        }
        var result = message(problem.message, problem.kind == .warning ? .warning : .error, at: location)
        let shown = notes.prefix(Self.mostNotes) + problem.notes.prefix(Self.mostNotes)
        result.notes = shown.map { message($0.message, .note, at: $0.location) }
        return result
    }

    /// The comment that follows the declaration at `location` on its line or, failing that, fills the line above.
    /// Where declarations share a line, a comment belongs to the one next to it.
    func comment(near location: Location) -> String? {
        let (inclusion, offset) = resolve(location)
        let number = inclusion.text.lineNumber(at: offset)
        let rest = inclusion.text.line(number).suffix(from: offset).prefix(Self.longestQuotedLine)
        let above = inclusion.text.line(number - 1).prefix(Self.longestQuotedLine).drop { $0 <= 32 }
        let before = inclusion.text.line(number).prefix(upTo: offset).suffix(Self.longestQuotedLine)
        let hasOneAbove = above.first == UInt8(ascii: "/") && !before.contains(where: "(,;{".utf8.contains)
        return Self.comment(in: Self.upToNextDeclaration(rest)) ?? (hasOneAbove ? Self.comment(in: above) : nil)
    }

    /// `line`, cut short if a second declaration comes before any comment.
    private static func upToNextDeclaration(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        guard line.contains(UInt8(ascii: "/")) else { return line }
        var (depth, hasEnded) = (0, false)
        for index in line.indices {
            switch Character(Unicode.Scalar(line[index])) {
            case "/" where line[index...].starts(with: "//".utf8) || line[index...].starts(with: "/*".utf8): return line
            case "(", "{", "[": depth += 1
            case ")", "}", "]": depth -= 1
            case ",", ";": hasEnded = hasEnded || depth <= 0
            case let other where hasEnded && other.isLetter: return line[..<index]
            default: break
            }
        }
        return line
    }

    private static func comment(in line: ArraySlice<UInt8>) -> String? {
        let (slash, star) = (UInt8(ascii: "/"), UInt8(ascii: "*"))
        let starts = line.indices.dropLast()
        guard let start = starts.first(where: { line[$0] == slash && [slash, star].contains(line[$0 + 1]) })
        else { return nil }
        let end =
            line[start + 1] == star ? starts.first { $0 > start && line[$0] == star && line[$0 + 1] == slash } : nil
        let body = line[start..<(end ?? line.endIndex)].drop { $0 == slash || $0 == star }
        let text = String(decoding: body, as: UTF8.self).trimmingCharacters(in: .whitespaces)
        return text.isEmpty ? nil : text
    }

    private func message(_ text: String, _ severity: Diagnostic.Severity, at location: Location) -> Diagnostic {
        let position = position(of: location)
        let line = resolve(location).inclusion.text.line(position.line)
        let printable = line.count > Self.longestQuotedLine ? [] : line.map { $0 < 32 && $0 != 9 ? 32 : $0 }
        let quoted = String(decoding: printable, as: UTF8.self)
        return Diagnostic(severity: severity, message: text, position: position, sourceLine: quoted)
    }

    private func resolve(_ location: Location) -> (inclusion: Inclusion, offset: Int) {
        var location = location
        while location.raw < 0 { location = expansions[Int(-location.raw) - 1].use }
        let inclusion = inclusions[inclusions.partitionPoint { $0.start > location.raw } - 1]
        return (inclusion, min(Int(location.raw - inclusion.start), inclusion.text.bytes.count))
    }
}
