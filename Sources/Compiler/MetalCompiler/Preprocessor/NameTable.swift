/// An interned spelling.
struct Name: Hashable {
    var index: Int32
}

extension Name {
    init(_ kind: TokenKind) {
        index = Int32(kind.ordinal)
    }
}

/// Interns spellings, so that later passes compare integers. Punctuators and keywords come first.
final class NameTable {
    private static let kinds: [TokenKind] = TokenKind.allCases

    private var texts: [String] = []
    private var hashes: [UInt32] = []
    /// Open addressing; -1 is empty.
    private var slots: [Int32] = Array(repeating: -1, count: 1024)

    init() {
        for kind in Self.kinds { _ = intern(kind.rawValue) }
    }

    subscript(name: Name) -> String { texts[Int(name.index)] }

    /// The punctuator or keyword that `name` spells.
    func kind(of name: Name) -> TokenKind? { Self.kinds[safe: Int(name.index)] }

    func intern(_ text: String) -> Name {
        var text = text
        return text.withUTF8 { intern($0) }
    }

    func intern(_ bytes: UnsafeBufferPointer<UInt8>) -> Name {
        var hash: UInt32 = 2_166_136_261
        var offset = 0
        while offset < bytes.count {
            hash = (hash ^ UInt32(bytes[offset])) &* 16_777_619
            offset += 1
        }
        var slot = Int(hash) & (slots.count - 1)
        while slots[slot] >= 0 {
            let index = Int(slots[slot])
            if hashes[index] == hash, Self.text(texts[index], is: bytes) {
                return Name(index: slots[slot])
            }
            slot = (slot + 1) & (slots.count - 1)
        }
        let name = Name(index: Int32(texts.count))
        slots[slot] = name.index
        texts.append(String(decoding: bytes, as: UTF8.self))
        hashes.append(hash)
        if texts.count * 2 > slots.count { grow() }
        return name
    }

    /// Bytes that are not UTF-8 were mended when they were stored, and only they need a string made to compare.
    private static func text(_ text: String, is bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        var text = text
        return text.withUTF8 { $0.elementsEqual(bytes) } || text == String(decoding: bytes, as: UTF8.self)
    }

    private func grow() {
        slots = Array(repeating: -1, count: slots.count * 4)
        for (index, hash) in hashes.enumerated() {
            var slot = Int(hash) & (slots.count - 1)
            while slots[slot] >= 0 { slot = (slot + 1) & (slots.count - 1) }
            slots[slot] = Int32(index)
        }
    }
}

/// A value for each name, found without hashing.
struct NameMap<Value> {
    private var values: [Value?] = []

    subscript(name: Name) -> Value? {
        get { Int(name.index) < values.count ? values[Int(name.index)] : nil }
        set {
            let missing = Int(name.index) + 1 - values.count
            if missing > 0 { values += repeatElement(nil, count: missing + 256) }
            values[Int(name.index)] = newValue
        }
    }
}
