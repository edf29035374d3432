/// An identifier as lower-case words, without the prefixes that only mark a uniform: `uTouchPos` is "touch", "pos".
package struct NameWords {
    package let words: [String]

    package init(_ name: String) {
        var words: [String] = []
        var previous: Character = "_"
        for character in name {
            if character.isLetter {
                if !previous.isLetter || (character.isUppercase && previous.isLowercase) { words.append("") }
                words[words.count - 1] += character.lowercased()
            }
            previous = character
        }
        let hasPrefix = words.count > 1 && ["u", "i", "k", "m", "f", "ui", "in"].contains(words[0])
        self.words = hasPrefix ? Array(words.dropFirst()) : words
    }

    /// All the words, run together.
    package var joined: String { words.joined() }

    package func contains(anyOf candidates: [String]) -> Bool { words.contains(where: candidates.contains) }

    /// Whether the name is one of `nouns`, after nothing but some of `qualifiers`.
    package func isOne(of nouns: [String], qualifiedBy qualifiers: [String] = []) -> Bool {
        nouns.contains(joined)
            || nouns.contains(words.last ?? "") && words.dropLast().allSatisfy(qualifiers.contains)
    }
}
