internal import CPango
import Foundation

/// Finds where words may be hyphenated, by the patterns that the system's `hyphen-*` packages install.
@MainActor
enum Hyphenator {
    private static let folder: String = "/usr/share/hyphen"
    /// The longest run of letters that counts as a word.
    static let lengthLimit: Int = 100
    private static var dictionaries: [String: UnsafeMutablePointer<HyphenDict>?] = [:]

    /// Byte offsets into `word`, in order. A language with no patterns has none.
    static func points(in word: ArraySlice<UInt8>, language: String?) -> [Int] {
        guard word.count <= lengthLimit else { return [] }
        let letters: [CChar] = String(decoding: word, as: UTF8.self).lowercased().utf8.map {
            CChar(truncatingIfNeeded: $0)
        }
        guard letters.count == word.count, let dictionary = dictionary(for: language ?? "en") else { return [] }
        var marks: [CChar] = Array(repeating: 0, count: letters.count + 5)
        // These tell of the few words whose spelling changes at a hyphen, which are not broken there.
        var replacements: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
        var (positions, cuts): (UnsafeMutablePointer<Int32>?, UnsafeMutablePointer<Int32>?)
        hnj_hyphen_hyphenate2(dictionary, letters, Int32(letters.count), &marks, nil, &replacements, &positions, &cuts)
        defer {
            for index in letters.indices { free(replacements?[index]) }
            free(replacements)
            free(positions)
            free(cuts)
        }
        // There is a mark after each character.
        let starts: [Int] = letters.indices.dropFirst().filter { !UTF8.isContinuation(UInt8(bitPattern: letters[$0])) }
        return starts.enumerated().filter { marks[$0.offset] & 1 != 0 && replacements?[$0.offset] == nil }.map(
            \.element)
    }

    private static func dictionary(for tag: String) -> UnsafeMutablePointer<HyphenDict>? {
        if let known = dictionaries[tag] { return known }
        let prefix: String = "hyph_" + tag.prefix(while: \.isLetter) + "_"
        let name: String? = (try? FileManager.default.contentsOfDirectory(atPath: folder))?.filter {
            $0.hasPrefix(prefix)
        }.max()
        let loaded: UnsafeMutablePointer<HyphenDict>? = name.flatMap { hnj_hyphen_load(folder + "/" + $0) }
        dictionaries[tag] = .some(loaded)
        return loaded
    }
}
