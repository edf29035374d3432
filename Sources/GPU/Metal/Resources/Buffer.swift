import SheenSupport
import Synchronization

/// A buffer is host memory. The GL thread keeps a copy in step with it; see ``BufferObject``.
final class Buffer: MTLBuffer, DeviceObject {
    let identity: Identity
    let length: Int
    let resourceOptions: MTLResourceOptions
    /// The length rounded up so that a whole `uvec4` can be read at any offset.
    let allocatedSize: Int
    // As in Metal, it is the program's job not to touch bytes that a running command buffer uses.
    nonisolated(unsafe) let memory: UnsafeMutableRawPointer
    private let exposed: Atomic<Bool> = Atomic(false)

    init(device: Device, length: Int, options: MTLResourceOptions, bytes: UnsafeRawPointer?) throws {
        let limit = device.maxBufferLength
        try require((1...limit).contains(length), "makeBuffer: length is \(length), but must be from 1 to \(limit)")
        allocatedSize = length.roundedUp(to: 16) + 16
        guard let memory = calloc(allocatedSize, 1) else {
            throw SheenError("makeBuffer: no memory for \(length) bytes")
        }
        if let bytes { memory.copyMemory(from: bytes, byteCount: length) }
        (self.memory, self.length, resourceOptions, identity) = (memory, length, options, Identity(device))
    }

    deinit {
        free(memory)
        owner.thread.async { [id] in $0.deleteBuffer(id) }
    }

    /// Whether the program has the address, and so can change the bytes at any time.
    var isExposed: Bool { exposed.load(ordering: .acquiring) }

    func contents() -> UnsafeMutableRawPointer {
        exposed.store(true, ordering: .releasing)
        return memory
    }

    func didModifyRange(_ range: Range<Int>) {
        Log.warningOnFailure { try check(range, as: "didModifyRange") }
    }

    func check(_ range: Range<Int>, as name: String) throws {
        // The range's own count traps where it overflows.
        try check(offset: range.lowerBound, count: range.upperBound &- range.lowerBound, as: name)
    }

    /// Throws unless the buffer has `count` bytes at `offset`.
    func check(offset: Int, count: Int, as name: String) throws {
        try require(
            offset >= 0 && count >= 0 && offset <= length && count <= length - offset,
            "\(name) needs \(count) bytes at offset \(offset), but the buffer has \(length)")
    }
}

extension Int {
    func roundedUp(to step: Int) -> Int { (self + step - 1) / step * step }
}
