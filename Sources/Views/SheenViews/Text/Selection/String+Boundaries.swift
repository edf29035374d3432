/// Characters, words and paragraphs by UTF-8 offset, as text layouts count. Any offset is safe to pass.
extension String {
    private enum CharacterKind {
        case word, space, newline, other
    }

    /// The start of the character that holds `offset`.
    package func characterIndex(at offset: Int) -> Index {
        let clamped = Swift.min(Swift.max(offset, 0), utf8.count)
        return index(utf8.index(startIndex, offsetBy: clamped), offsetBy: 0)
    }

    package func offset(of index: Index) -> Int { utf8.distance(from: startIndex, to: index) }

    package subscript(offsets offsets: Range<Int>) -> Substring {
        self[characterIndex(at: offsets.lowerBound)..<characterIndex(at: offsets.upperBound)]
    }

    /// The next or the previous boundary between characters.
    package func characterBoundary(from offset: Int, forward: Bool) -> Int {
        let start = characterIndex(at: offset)
        return self.offset(
            of: index(start, offsetBy: forward ? 1 : -1, limitedBy: forward ? endIndex : startIndex) ?? start)
    }

    /// The end of the next word, or the start of the previous one.
    package func wordBoundary(from offset: Int, forward: Bool) -> Int {
        let word = skip(from: characterIndex(at: offset), forward: forward) { kind(at: $0) != .word }
        return self.offset(of: skip(from: word, forward: forward) { kind(at: $0) == .word })
    }

    /// What a double click selects: a word, a run of spaces, or one other character.
    package func word(around offset: Int) -> Range<Int> {
        var position = characterIndex(at: offset)
        if position > startIndex, position == endIndex || kind(at: position) != .word {
            let before = index(before: position)
            let endsLine = position == endIndex || kind(at: position) == .newline
            if kind(at: before) == .word || (endsLine && kind(at: before) != .newline) { position = before }
        }
        let start = self.offset(of: position)
        guard position < endIndex else { return start..<start }
        let wanted = kind(at: position)
        guard wanted == .word || wanted == .space else { return start..<characterBoundary(from: start, forward: true) }
        return extent(around: position) { kind(at: $0) == wanted }
    }

    /// What a triple click selects, without its line break.
    package func paragraph(around offset: Int) -> Range<Int> {
        extent(around: characterIndex(at: offset)) { !self[$0].isNewline }
    }

    private func extent(around position: Index, while matches: (Index) -> Bool) -> Range<Int> {
        let start = skip(from: position, forward: false, while: matches)
        return offset(of: start)..<offset(of: skip(from: position, forward: true, while: matches))
    }

    private func skip(from start: Index, forward: Bool, while matches: (Index) -> Bool) -> Index {
        var position = start
        while position != (forward ? endIndex : startIndex) {
            let next = forward ? index(after: position) : index(before: position)
            guard matches(forward ? position : next) else { break }
            position = next
        }
        return position
    }

    private func kind(at position: Index) -> CharacterKind {
        let character = self[position]
        if character.isLetter || character.isNumber || character == "_" { return .word }
        if character.isWhitespace { return character.isNewline ? .newline : .space }
        // "don't" and "3.14" are each one word.
        guard let before = self[..<position].last, let after = self[index(after: position)...].first else {
            return .other
        }
        let joinsLetters = "'’".contains(character) && before.isLetter && after.isLetter
        return joinsLetters || (".,".contains(character) && before.isNumber && after.isNumber) ? .word : .other
    }
}
