import Foundation
import SheenSupport

/// A file's contents as UTF-8, with line feeds whatever its lines ended in.
final class SourceText {
    private static let longestSignature: Int = 1000

    let path: String
    let bytes: [UInt8]
    let isBuiltIn: Bool

    private lazy var lineStarts: [Int] = [0] + bytes.indices.filter { bytes[$0] == .newline }.map { $0 + 1 }

    init(path: String, contents: [UInt8]) {
        self.path = path
        isBuiltIn = path.hasPrefix("<")
        bytes = Self.withLineFeeds(contents)
    }

    /// The line, counted from 1, that holds `offset`.
    func lineNumber(at offset: Int) -> Int {
        lineStarts.partitionPoint { $0 > offset }
    }

    func line(_ number: Int) -> ArraySlice<UInt8> {
        guard number >= 1, number <= lineStarts.count else { return [] }
        return bytes[lineStarts[number - 1]..<(number < lineStarts.count ? lineStarts[number] - 1 : bytes.count)]
    }

    func mentions(_ name: String) -> Bool { !continuations(after: name).isEmpty }

    /// Whether the name is somewhere followed by parentheses and a brace, as in a function's definition.
    func seemsToDefine(_ name: String) -> Bool {
        continuations(after: name).contains { rest in
            var depth = 0
            for byte in rest.prefix(Self.longestSignature) {
                if byte == UInt8(ascii: "(") { depth += 1 }
                if byte == UInt8(ascii: ")") { depth -= 1 }
                if depth < 0 || byte == UInt8(ascii: ";") || byte == UInt8(ascii: "{") {
                    return depth == 0 && byte == UInt8(ascii: "{") && rest.first { $0 > 32 } == UInt8(ascii: "(")
                }
            }
            return false
        }
    }

    /// What follows each place where `name` stands.
    private func continuations(after name: String) -> [ArraySlice<UInt8>] {
        let (text, wanted) = (Data(bytes), Data(name.utf8))
        let ends = sequence(first: 0) { text.range(of: wanted, in: $0..<text.count)?.upperBound }
        return ends.dropFirst().map { bytes[$0...] }
    }

    private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
        let carriageReturn: UInt8 = 13
        guard bytes.contains(carriageReturn) else { return bytes }
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        var previous: UInt8 = 0
        for byte in bytes {
            if byte != .newline || previous != carriageReturn {
                result.append(byte == carriageReturn ? .newline : byte)
            }
            previous = byte
        }
        return result
    }
}

extension UInt8 {
    static var newline: UInt8 { 10 }
}

extension Array {
    subscript(safe index: Int) -> Element? { index >= 0 && index < count ? self[index] : nil }
}
