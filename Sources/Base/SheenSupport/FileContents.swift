import Foundation

/// The bytes of a file or pipe. `limit` keeps a mistaken path, such as a device's, from using up memory.
package func fileContents(atPath path: String, limit: Int = 1 << 30) throws -> [UInt8] {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw SheenError(cannot: "read", path) }
    defer { close(descriptor) }
    var contents: [UInt8] = []
    var status = stat()
    if fstat(descriptor, &status) == 0 { contents.reserveCapacity(min(Int(status.st_size), limit)) }
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while contents.count <= limit {
        let count = read(descriptor, &chunk, 1 << 16)
        if count == 0 { return contents }
        if count < 0, errno != EINTR { throw SheenError(cannot: "read", path) }
        contents += chunk.prefix(max(count, 0))
    }
    throw SheenError("cannot read '\(path)': it is larger than \(limit >> 20) MiB")
}
