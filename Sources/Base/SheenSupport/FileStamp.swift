import Glibc

/// What changes when a file is written, replaced or removed. Links are followed.
package struct FileStamp: Hashable, Sendable, CustomStringConvertible {
    package let description: String

    package init(_ path: String) {
        var status = stat()
        let exists: Bool = stat(path, &status) == 0
        let time: timespec = status.st_mtim
        description = exists ? "\(status.st_ino) \(status.st_size) \(time.tv_sec).\(time.tv_nsec)" : "missing"
    }
}
