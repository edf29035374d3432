import Foundation
import SheenSupport

/// Linked programs on disk, as their driver wrote them. Anything that goes wrong is a miss.
///
/// Drivers have caches too, but Mesa builds its table of GLSL's functions before it looks in its own. A run that finds
/// all its programs here never pays the time or the memory for that.
struct ProgramCache: Sendable {
    struct Binary: Equatable {
        var format: UInt32
        var bytes: [UInt8]
    }

    static let usual: ProgramCache = ProgramCache(folder: UserFolder.cache.path + "/programs")

    let folder: String
    /// When there are more entries than this, the older half goes.
    var capacity: Int = 1000

    /// An entry holds a checksum of the rest, then the whole key, the format and the bytes.
    func binary(for key: [UInt8]) -> Binary? {
        guard let entry = try? fileContents(atPath: path(for: key), limit: 64 << 20) else { return nil }
        let rest = entry.dropFirst(8)
        let value = rest.dropFirst(key.count)
        guard value.count > 4, rest.starts(with: key), entry.starts(with: Self.bytes(of: Self.hash(rest))) else {
            return nil
        }
        let format = value.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) }
        return Binary(format: format, bytes: Array(value.dropFirst(4)))
    }

    /// An entry appears whole or not at all, so runs can share the folder.
    func store(_ binary: Binary, for key: [UInt8]) {
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        let rest = key + Self.bytes(of: binary.format) + binary.bytes
        try? AtomicFile.write(Self.bytes(of: Self.hash(rest[...])) + rest, to: path(for: key))
        trim()
    }

    private func trim() {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder), names.count > capacity else {
            return
        }
        let entries = names.map { name in
            var status = stat()
            lstat("\(folder)/\(name)", &status)
            return (status.st_mtim.tv_sec, status.st_mtim.tv_nsec, name)
        }
        for (_, _, name) in entries.sorted(by: <).dropLast(capacity / 2) { unlink("\(folder)/\(name)") }
    }

    private func path(for key: [UInt8]) -> String { "\(folder)/\(String(Self.hash(key[...]), radix: 16))" }

    private static func bytes(of number: some FixedWidthInteger) -> [UInt8] { withUnsafeBytes(of: number, Array.init) }

    /// FNV-1a. Pointers and a plain loop keep it fast in debug builds too.
    private static func hash(_ bytes: ArraySlice<UInt8>) -> UInt64 {
        bytes.withUnsafeBufferPointer { buffer in
            guard var byte = buffer.baseAddress else { return 0 }
            let end = byte + buffer.count
            var hash: UInt64 = 0xCBF2_9CE4_8422_2325
            while byte != end {
                hash = (hash ^ UInt64(byte.pointee)) &* 0x100_0000_01B3
                byte += 1
            }
            return hash
        }
    }
}
