import DataCompression
import Testing

struct CompressionTests {
    /// What Python's zlib makes of "ab" 50 times over, with no header.
    private let deflated = Data([75, 76, 74, 164, 57, 4, 0])

    @Test func zlibIsBareDeflate() throws {
        let text = Data(String(repeating: "ab", count: 50).utf8)
        #expect(try NSData(data: deflated).decompressed(using: .zlib) as Data == text)
        #expect(try NSData(data: text).compressed(using: .zlib) as Data == deflated)
    }

    @Test(arguments: [0, 1 << 16, 300_000]) func anyLengthComesBack(count: Int) throws {
        let data = NSData(data: Data((0..<count).map { UInt8(truncatingIfNeeded: $0 * $0 / 7) }))
        #expect(try data.compressed(using: .zlib).decompressed(using: .zlib) == data)
    }

    @Test func damageAndOtherAlgorithmsThrow() {
        #expect(throws: NSError.self) { try NSData(data: deflated.dropLast(2)).decompressed(using: .zlib) }
        #expect(throws: NSError.self) { try NSData(data: deflated).compressed(using: .lzfse) }
    }
}
