import Foundation

/// A file that appears whole or not at all: it is written under a hidden name beside its destination, and renamed.
package final class AtomicFile {
    /// Where the contents go until ``commit()``. Another program may write them.
    package let temporaryPath: String
    private let path: String
    /// `path` with its links followed, so that a link stays a link.
    private let destination: String
    private var isCommitted: Bool = false

    /// Fails at once if `path` cannot be written. The temporary file is removed unless it is committed.
    package init(path: String) throws {
        let target = URL(fileURLWithPath: path).resolvingSymlinksInPath()
        var existing = stat()
        let exists = stat(target.path, &existing) == 0
        if path.hasSuffix("/") || exists && existing.st_mode & S_IFMT != S_IFREG {
            throw SheenError("cannot write '\(path)': it is not a regular file")
        }
        if exists, access(target.path, W_OK) != 0 { throw SheenError(cannot: "write", path) }
        let name = ".sheen-\(String(UInt64.random(in: .min ... .max), radix: 36)).partial"
        let temporary = target.deletingLastPathComponent().appendingPathComponent(name).path
        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw SheenError(cannot: "write", path) }
        if exists { fchmod(descriptor, existing.st_mode & 0o777) }
        close(descriptor)
        self.path = path
        destination = target.path
        temporaryPath = temporary
    }

    /// Whether a file's name is that of one that is still being written, or whose writer was killed.
    package static func isTemporary(_ name: String) -> Bool { name.hasPrefix(".sheen-") && name.hasSuffix(".partial") }

    deinit {
        if !isCommitted { unlink(temporaryPath) }
    }

    /// Replaces the file at `path`. After any failure the old file is as it was.
    /// What cannot be made again is `isPrecious`: it reaches the disk first, so that a power cut leaves one or the other.
    package static func write(_ bytes: some ContiguousBytes, to path: String, isPrecious: Bool = false) throws {
        let file = try AtomicFile(path: path)
        try file.append(bytes, waitsForDisk: isPrecious)
        try file.commit()
    }

    package func append(_ bytes: some ContiguousBytes, waitsForDisk: Bool = false) throws {
        let descriptor = open(temporaryPath, O_WRONLY | O_APPEND | O_CLOEXEC)
        guard descriptor >= 0 else { throw SheenError(cannot: "write", path) }
        var code = bytes.withUnsafeBytes { writeAll($0, to: descriptor) }
        // Some file systems cannot be asked to.
        if code == 0, waitsForDisk, fsync(descriptor) != 0, errno != EINVAL { code = errno }
        guard close(descriptor) == 0, code == 0 else {
            throw SheenError(cannot: "write", path, code: code == 0 ? errno : code)
        }
    }

    package func commit() throws {
        guard rename(temporaryPath, destination) == 0 else { throw SheenError(cannot: "write", path) }
        isCommitted = true
    }
}

/// Writes every byte, through interruptions and short writes. Returns 0, or the `errno` of the failure.
package func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Int32 {
    guard let start = bytes.baseAddress else { return 0 }
    var done = 0
    while done < bytes.count {
        let count = write(descriptor, start + done, bytes.count - done)
        if count < 0, errno != EINTR { return errno }
        done += max(count, 0)
    }
    return 0
}
