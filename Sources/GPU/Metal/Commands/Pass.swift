/// What an encoder hands to the GL thread. It has been checked, so only the driver can still object.
enum Pass: Sendable {
    case render(RenderTarget, [Draw], inlineBytes: [UInt8])
    case compute([Dispatch], inlineBytes: [UInt8])
    case blit([Blit])
}

struct Draw: Sendable {
    var pipeline: RenderPipeline
    var program: Program
    var vertexArguments: ArgumentTable
    var fragmentArguments: ArgumentTable
    var raster: RasterState
    var call: Deferred<DrawCall>
    var computeForm: ComputeForm?
}

struct Dispatch: Sendable {
    var program: Program
    var arguments: ArgumentTable
    var grid: Deferred<Grid>
    /// The size of the program's groups.
    var localSize: SIMD3<Int>
    /// The threads that it runs; `nil` for the whole grid.
    var part: (start: SIMD3<Int>, end: SIMD3<Int>)?
}

/// The extent of a dispatch.
struct Grid: Sendable {
    var threadgroups: MTLSize
    var threads: MTLSize
}

/// A command's numbers, which for an indirect command are read from a buffer, and checked, when it is reached.
enum Deferred<Value: Sendable>: Sendable {
    case known(Value)
    case stored(in: Buffer, offset: Int, read: @Sendable (UnsafeRawPointer) throws -> Value)

    func value(in context: GLContext) throws -> Value {
        switch self {
        case .known(let value): value
        case .stored(let buffer, let offset, let read): try read(context.memory(of: buffer, willChange: false) + offset)
        }
    }
}

enum Blit: Sendable {
    case bytes(from: Buffer, Int, to: Buffer, Int, count: Int)
    case fill(Buffer, Range<Int>, UInt8)
    case pixels(from: Texture, TexturePart, to: Texture, TexturePart)
    case upload(from: Buffer, Int, PixelRows, to: Texture, TexturePart)
    case download(from: Texture, TexturePart, to: Buffer, Int, PixelRows)
    case mipmaps(Texture)
}
