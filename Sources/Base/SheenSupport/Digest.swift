/// A short name for some words. It is FNV-1a, which unlike `Hasher` is the same in every run.
///
/// The folders of apps with no identifier are named by it, so it must never change.
package func digest(of words: [String]) -> String {
    var hash: UInt64 = 0xCBF2_9CE4_8422_2325
    for byte in words.joined(separator: "\0").utf8 { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
    return String(hash, radix: 36)
}
