/// Gathers text from very many short pieces, several times as fast as a `String` does.
struct TextBuffer {
    private var bytes: [UInt8] = Array(repeating: 0, count: 4096)
    private var count: Int = 0

    var string: String { String(decoding: bytes[..<count], as: UTF8.self) }

    static func += (buffer: inout TextBuffer, piece: String) {
        var piece: String = piece
        piece.withUTF8 { buffer.append(UnsafeRawBufferPointer($0)) }
    }

    private mutating func append(_ piece: UnsafeRawBufferPointer) {
        let (start, end) = (count, count + piece.count)
        if end > bytes.count { bytes += [UInt8](repeating: 0, count: end) }
        bytes.withUnsafeMutableBytes {
            UnsafeMutableRawBufferPointer(rebasing: $0[start..<end]).copyMemory(from: piece)
        }
        count = end
    }
}
