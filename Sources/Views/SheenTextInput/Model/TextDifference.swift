import Foundation

/// The one stretch of bytes in which two texts differ.
struct TextDifference {
    /// Bytes are compared this many at a time, until a block differs.
    private static let block: Int = 1024

    /// The stretch in each text. Both start at one offset, and they may cut a character in two.
    let old: Range<Int>
    let new: Range<Int>

    init(from before: String, to after: String) {
        var (before, after) = (before, after)
        let (head, tail): (Int, Int) = before.withUTF8 { a in after.withUTF8 { b in Self.sharedEnds(a, b) } }
        old = head..<before.utf8.count - tail
        new = head..<after.utf8.count - tail
    }

    private static func sharedEnds(_ a: UnsafeBufferPointer<UInt8>, _ b: UnsafeBufferPointer<UInt8>) -> (Int, Int) {
        guard let first = a.baseAddress, let second = b.baseAddress else { return (0, 0) }
        let most: Int = min(a.count, b.count)
        var (head, tail): (Int, Int) = (0, 0)
        for step in [block, 1] {
            while head + step <= most, memcmp(first + head, second + head, step) == 0 { head += step }
        }
        for step in [block, 1] {
            while head + tail + step <= most,
                memcmp(first + a.count - tail - step, second + b.count - tail - step, step) == 0
            {
                tail += step
            }
        }
        return (head, tail)
    }
}

extension String {
    func bytes(in offsets: Range<Int>) -> Substring.UTF8View {
        let start: Index = utf8.index(startIndex, offsetBy: offsets.lowerBound)
        return utf8[start..<utf8.index(start, offsetBy: offsets.count)]
    }
}
