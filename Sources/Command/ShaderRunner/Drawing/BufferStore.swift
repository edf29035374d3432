import Metal
import SheenImages
import SheenSupport

/// Keeps large buffers, and those that the shader writes, on the GPU from frame to frame.
final class BufferStore {
    private let device: any MTLDevice
    private var kept: [Int: (bytes: [UInt8], length: Int, buffer: any MTLBuffer)] = [:]

    /// The most that Metal takes without a buffer object.
    private static let inlineLimit: Int = 4096
    private static let scratchLimit: Int = 64 << 20

    init(device: any MTLDevice) {
        self.device = device
    }

    /// A buffer that the shader writes has room for an element for each pixel.
    func contents(_ bytes: [Int: [UInt8]], of inputs: ShaderInputs, size: PixelSize) throws -> [Int: Bindings.Contents]
    {
        var contents: [Int: Bindings.Contents] = [:]
        for (index, bytes) in bytes where !bytes.isEmpty {
            let written = inputs.buffers.first { $0.index == index && $0.isWritten }
            if written == nil, bytes.count <= Self.inlineLimit {
                contents[index] = .bytes(bytes)
                continue
            }
            let room = min((written?.size ?? 0) * size.width * size.height, Self.scratchLimit)
            contents[index] = .buffer(try buffer(at: index, holding: bytes, length: max(bytes.count, room)))
        }
        return contents
    }

    private func buffer(at index: Int, holding bytes: [UInt8], length: Int) throws -> any MTLBuffer {
        if let earlier = kept[index], earlier.length == length, earlier.bytes == bytes { return earlier.buffer }
        guard let buffer = device.makeBuffer(length: length) else {
            throw SheenError("the GPU cannot hold a buffer of \(length) bytes")
        }
        buffer.contents().copyMemory(from: bytes, byteCount: bytes.count)
        kept[index] = (bytes, length, buffer)
        return buffer
    }
}
