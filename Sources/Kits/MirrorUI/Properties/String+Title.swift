extension String {
    /// An identifier as a label: `my_property24` is "My Property 24", and `baseURL` is "Base URL".
    package var asTitle: String {
        let characters = Array(self)
        var words: [String] = []
        for (index, character) in characters.enumerated() where !character.separatesWords {
            let previous: Character = index > 0 ? characters[index - 1] : "_"
            let following = characters.dropFirst(index + 1).prefix(2).prefix(while: \.isLowercase)
            // The last capital of a run starts the next word, unless all that follows is a plural's "s".
            let endsAcronym = !following.isEmpty && following != ["s"]
            let startsWord =
                character.isNumber
                ? !previous.isNumber
                : character.isUppercase && (previous.isLowercase || endsAcronym)
            if startsWord || previous.separatesWords {
                words.append(character.uppercased())
            } else {
                words[words.count - 1].append(character)
            }
        }
        return words.isEmpty ? self : words.joined(separator: " ")
    }
}

extension Character {
    fileprivate var separatesWords: Bool { "_.[]` ".contains(self) }
}
