import Metal
import MetalCompiler
import SheenImages
import SheenSupport

/// Draws a stitchable function, a fragment function or a kernel over a whole picture, once or frame after frame.
package final class ShaderRenderer {
    package let entry: EntryPoint
    package var arguments: ShaderArguments
    /// Whether the view's picture is stretched to the frame. Otherwise it lies at the top left, pixel for pixel.
    package var stretchesLayer: Bool = false

    private let device: any MTLDevice
    private let queue: any MTLCommandQueue
    private let pass: any ShaderPass
    private let textures: TextureStore
    private let buffers: BufferStore
    /// Used in turn, so that one frame can be read or shown while the next is drawn.
    private var targets: [any MTLTexture] = []
    private var backdrop: (any MTLTexture)?

    /// Throws the compiler's diagnostics if the entry point does not compile. `constants` holds the values of
    /// function constants, by index.
    package init(_ entry: EntryPoint, in library: any MTLLibrary, constants: [Int: [Double]] = [:]) throws {
        guard entry.stage != .vertex else {
            throw SheenError("'\(entry.name)' is a vertex function, which draws nothing by itself")
        }
        let inputs = try ShaderInputs(entry)
        let function = try library.diagnosedFunction(for: entry, constants: constants)
        device = library.device
        guard let queue = device.makeCommandQueue() else { throw SheenError("the GPU gives no command queue") }
        self.entry = entry
        self.queue = queue
        arguments = ShaderArguments(inputs)
        textures = TextureStore(device: device)
        buffers = BufferStore(device: device)
        pass = try entry.stage == .kernel ? KernelPass(function, inputs: inputs) : FragmentPass(function)
    }

    package var inputs: ShaderInputs { arguments.inputs }

    /// Whether what is drawn has its colour multiplied by alpha.
    package var alpha: Bitmap.Alpha { entry.isStitchable ? .premultiplied : .straight }

    /// Gives an input a picture, or with `nil` its default.
    package func setImage(_ input: ImageInput, to bitmap: Bitmap?) {
        textures.set(input, to: bitmap)
    }

    /// The picture that an input has in frames of `size`.
    package func picture(for input: ImageInput, size: PixelSize) throws -> Bitmap {
        try textures.picture(for: input, size: size)
    }

    /// Puts a picture behind what the shader draws. It must be as large as the frames.
    package func setBackdrop(_ bitmap: Bitmap?) throws {
        guard entry.stage != .kernel else { throw SheenError("a kernel cannot draw over a second picture") }
        backdrop = try bitmap.map { try device.makeTexture($0.converted(to: alpha), type: .picture) }
    }

    /// Starts drawing a frame, and returns without waiting. Its texture is drawn into again by the call after next.
    package func draw(_ frame: ShaderFrame) throws -> DrawnFrame {
        guard let commands = queue.makeCommandBuffer() else { throw SheenError("the GPU gives no command buffer") }
        let target = try nextTarget(frame.size)
        var bindings = Bindings()
        for input in inputs.images {
            if entry.stage == .kernel, input == inputs.output {
                if input.isRead { commands.copy(try textures.texture(for: input, size: frame.size), to: target) }
                bindings.textures[input.index] = target
            } else {
                bindings.textures[input.index] = try textures.texture(for: input, size: frame.size)
            }
        }
        var bytes = arguments.buffers(for: frame)
        if entry.isStitchable {
            let layer = stretchesLayer ? nil : bindings.textures[Stitching.layerTexture]
            let (width, height) = (layer?.width ?? target.width, layer?.height ?? target.height)
            let values: [Float] = [1 / Float(width), 1 / Float(height), 0, 0, 1, 0, 0, 0]
            bytes[Stitching.frameBuffer] = values.withUnsafeBytes(Array.init)
        }
        bindings.buffers = try buffers.contents(bytes, of: inputs, size: frame.size)
        for case .sampler(let index) in entry.parameters.map(\.role) { bindings.samplers[index] = textures.sampler }

        if let backdrop { commands.copy(backdrop, to: target) }
        try pass.encode(bindings, into: target, blending: backdrop == nil ? nil : alpha, commands: commands)
        commands.commit()
        return DrawnFrame(texture: target, alpha: alpha, commands: commands)
    }

    private func nextTarget(_ size: PixelSize) throws -> any MTLTexture {
        targets.removeAll { $0.width != size.width || $0.height != size.height }
        let target = try targets.count == 2 ? targets.removeFirst() : device.makeTarget(size, component: pass.component)
        targets.append(target)
        return target
    }
}

/// A frame that the GPU has been given to draw.
package struct DrawnFrame {
    /// Four 8-bit channels, with no gamma conversion.
    package let texture: any MTLTexture
    let alpha: Bitmap.Alpha
    let commands: any MTLCommandBuffer

    /// Returns when the frame has been drawn.
    package func wait() throws {
        commands.waitUntilCompleted()
        if let error = commands.error { throw error }
    }

    /// Waits for the frame and reads it back.
    package func bitmap() throws -> Bitmap {
        try wait()
        let (width, height) = (texture.width, texture.height)
        let bytes = [UInt8](unsafeUninitializedCapacity: width * height * 4) { buffer, count in
            guard let start = buffer.baseAddress else { return }
            texture.getBytes(start, bytesPerRow: width * 4, from: MTLRegionMake2D(0, 0, width, height), mipmapLevel: 0)
            count = width * height * 4
        }
        return Bitmap(width: width, height: height, alpha: alpha, bytes: bytes)
    }
}

extension MTLCommandBuffer {
    fileprivate func copy(_ source: any MTLTexture, to destination: any MTLTexture) {
        let size = MTLSize(
            width: min(source.width, destination.width), height: min(source.height, destination.height), depth: 1)
        let blit = makeBlitCommandEncoder()
        blit?.copy(
            from: source, sourceSlice: 0, sourceLevel: 0, sourceOrigin: MTLOrigin(), sourceSize: size, to: destination,
            destinationSlice: 0, destinationLevel: 0, destinationOrigin: MTLOrigin())
        blit?.endEncoding()
    }
}
