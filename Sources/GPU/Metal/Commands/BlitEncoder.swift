import SheenSupport

final class BlitEncoder: CommandEncoder, MTLBlitCommandEncoder {
    private var blits: [Blit] = []

    func endEncoding() { end(with: .blit(exchange(&blits, with: []))) }

    func copy(
        from sourceBuffer: any MTLBuffer, sourceOffset: Int, to destinationBuffer: any MTLBuffer,
        destinationOffset: Int, size: Int
    ) {
        encode {
            let source = try bytes(sourceBuffer, sourceOffset, count: size, as: "copy: sourceBuffer")
            let destination = try bytes(
                destinationBuffer, destinationOffset, count: size, as: "copy: destinationBuffer")
            blits.append(.bytes(from: source, sourceOffset, to: destination, destinationOffset, count: size))
        }
    }

    func copy(
        from source: any MTLTexture, sourceSlice: Int, sourceLevel: Int, sourceOrigin: MTLOrigin, sourceSize: MTLSize,
        to destination: any MTLTexture, destinationSlice: Int, destinationLevel: Int, destinationOrigin: MTLOrigin
    ) {
        encode {
            let from = try pixels(source, sourceSlice, sourceLevel, sourceOrigin, sourceSize, as: "copy: sourceTexture")
            let to = try pixels(
                destination, destinationSlice, destinationLevel, destinationOrigin, sourceSize,
                as: "copy: destinationTexture")
            let (a, b) = (from.texture.shape.layout, to.texture.shape.layout)
            try require(
                a.format == b.format && a.type == b.type && a.isBGRA == b.isBGRA
                    && source.sampleCount == destination.sampleCount,
                "copy: sourceTexture (\(source.pixelFormat)) and destinationTexture (\(destination.pixelFormat)) differ in format or sampleCount"
            )
            blits.append(.pixels(from: from.texture, from.part, to: to.texture, to.part))
        }
    }

    func copy(
        from source: any MTLTexture, sourceSlice: Int, sourceLevel: Int, to destination: any MTLTexture,
        destinationSlice: Int, destinationLevel: Int, sliceCount: Int, levelCount: Int
    ) {
        encode {
            let shape = (try own(source, as: "sourceTexture") as Texture).shape
            try require(
                (0...shape.sliceCount).contains(sliceCount) && (0...shape.levelCount).contains(levelCount)
                    && sourceLevel >= 0,
                "copy: sourceTexture does not have \(sliceCount) slices and \(levelCount) levels from level \(sourceLevel)"
            )
            for level in 0..<levelCount {
                for slice in 0..<sliceCount {
                    copy(
                        from: source, sourceSlice: sourceSlice &+ slice, sourceLevel: sourceLevel &+ level,
                        sourceOrigin: MTLOrigin(),
                        sourceSize: shape.size(atLevel: sourceLevel &+ level), to: destination,
                        destinationSlice: destinationSlice &+ slice,
                        destinationLevel: destinationLevel &+ level, destinationOrigin: MTLOrigin())
                }
            }
        }
    }

    func copy(from source: any MTLTexture, to destination: any MTLTexture) {
        encode {
            let from = (try own(source, as: "sourceTexture") as Texture).shape
            let to = (try own(destination, as: "destinationTexture") as Texture).shape
            let down = (0..<from.levelCount).first { from.size(atLevel: $0) == to.size }
            let up = (0..<to.levelCount).first { to.size(atLevel: $0) == from.size }
            try require(
                down != nil || up != nil,
                "copy: no level of sourceTexture (\(from.size.text)) matches destinationTexture (\(to.size.text))")
            let (first, second) = (down ?? 0, up ?? 0)
            copy(
                from: source, sourceSlice: 0, sourceLevel: first, to: destination, destinationSlice: 0,
                destinationLevel: second,
                sliceCount: min(from.sliceCount, to.sliceCount),
                levelCount: min(from.levelCount - first, to.levelCount - second))
        }
    }

    func copy(
        from source: any MTLBuffer, sourceOffset: Int, sourceBytesPerRow: Int, sourceBytesPerImage: Int,
        sourceSize: MTLSize,
        to destination: any MTLTexture, destinationSlice: Int, destinationLevel: Int, destinationOrigin: MTLOrigin
    ) {
        encode {
            let to = try pixels(
                destination, destinationSlice, destinationLevel, destinationOrigin, sourceSize,
                as: "copy: destinationTexture")
            let rows = try PixelRows(
                size: sourceSize, of: to.texture.shape, bytesPerRow: sourceBytesPerRow,
                bytesPerImage: sourceBytesPerImage, as: "copy")
            let buffer = try bytes(source, sourceOffset, count: rows.span, as: "copy: sourceBuffer")
            blits.append(.upload(from: buffer, sourceOffset, rows, to: to.texture, to.part))
        }
    }

    func copy(
        from source: any MTLTexture, sourceSlice: Int, sourceLevel: Int, sourceOrigin: MTLOrigin, sourceSize: MTLSize,
        to destination: any MTLBuffer, destinationOffset: Int, destinationBytesPerRow: Int,
        destinationBytesPerImage: Int
    ) {
        encode {
            let from = try pixels(source, sourceSlice, sourceLevel, sourceOrigin, sourceSize, as: "copy: sourceTexture")
            let rows = try PixelRows(
                size: sourceSize, of: from.texture.shape, bytesPerRow: destinationBytesPerRow,
                bytesPerImage: destinationBytesPerImage, as: "copy")
            let buffer = try bytes(destination, destinationOffset, count: rows.span, as: "copy: destinationBuffer")
            blits.append(.download(from: from.texture, from.part, to: buffer, destinationOffset, rows))
        }
    }

    func fill(buffer: any MTLBuffer, range: Range<Int>, value: UInt8) {
        encode {
            let buffer: Buffer = try own(buffer, as: "buffer")
            try buffer.check(range, as: "fill")
            blits.append(.fill(buffer, range, value))
        }
    }

    func generateMipmaps(for texture: any MTLTexture) {
        encode {
            let texture: Texture = try own(texture, as: "texture")
            let layout = texture.shape.layout
            try require(
                layout.isColor && !layout.isInteger, "generateMipmaps: \(texture.pixelFormat) cannot be filtered")
            if texture.mipmapLevelCount > 1 { blits.append(.mipmaps(texture)) }
        }
    }

    // Every read by the CPU already follows the GPU's writes.
    func synchronize(resource: any MTLResource) {}
    func synchronize(texture: any MTLTexture, slice: Int, level: Int) {}

    private func bytes(_ buffer: any MTLBuffer, _ offset: Int, count: Int, as name: String) throws -> Buffer {
        let buffer: Buffer = try own(buffer, as: "buffer")
        try buffer.check(offset: offset, count: count, as: name)
        return buffer
    }

    private func pixels(
        _ texture: any MTLTexture, _ slice: Int, _ level: Int, _ origin: MTLOrigin, _ size: MTLSize, as name: String
    ) throws -> (texture: Texture, part: TexturePart) {
        let texture: Texture = try own(texture, as: "texture")
        return (
            texture, try texture.shape.part(MTLRegion(origin: origin, size: size), level: level, slice: slice, as: name)
        )
    }
}
