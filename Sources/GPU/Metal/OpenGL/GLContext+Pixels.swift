internal import COpenGLES
import SheenSupport

enum ChannelOrder {
    case rgba, bgra
}

extension GLContext {
    /// Stores `pixels`, which have no gaps.
    func write(_ pixels: consuming [UInt8], to texture: TextureObject, _ part: TexturePart) {
        guard !part.size.isEmpty else { return }
        let layout = texture.shape.layout
        if layout.isBGRA { pixels.withUnsafeMutableBytes { sheen_swap_red_and_blue($0.baseAddress, $0.count / 4) } }
        statistics.uploadedBytes += pixels.count
        state.edit(texture)
        let (level, x, y) = (GLint(part.level), GLint(part.origin.x), GLint(part.origin.y))
        let (width, height) = (GLsizei(part.size.width), GLsizei(part.size.height))
        if texture.isLayered {
            let (z, depth) = (GLint(part.origin.z), GLsizei(part.size.depth))
            glTexSubImage3D(
                texture.target.gl, level, x, y, z, width, height, depth, layout.format.gl, layout.type.gl, pixels)
        } else {
            glTexSubImage2D(
                texture.target(ofSlice: part.origin.z), level, x, y, width, height, layout.format.gl, layout.type.gl,
                pixels)
        }
    }

    /// Reads pixels in the texture's own format, or in another `order` if it has four 8-bit channels.
    func read(
        _ texture: TextureObject, _ part: TexturePart, into start: UnsafeMutableRawPointer, _ rows: PixelRows,
        order: ChannelOrder? = nil
    ) throws {
        guard !part.size.isEmpty else { return }
        var layout = texture.shape.layout
        if let order { layout.isBGRA = order == .bgra }
        for (index, image) in part.images.enumerated() {
            try beginReading(texture, image)
            try readImage(image, as: layout, into: start + index * rows.bytesPerImage, rows)
        }
        try checkDriver(after: "reading a texture of \(texture.shape.pixelFormat)")
    }

    func copy(_ source: TextureObject, _ from: TexturePart, to destination: TextureObject, _ to: TexturePart) throws {
        guard !from.size.isEmpty else { return }
        if capabilities.hasES32 {
            return glCopyImageSubData(
                source.name, source.target.gl, GLint(from.level), GLint(from.origin.x), GLint(from.origin.y),
                GLint(from.origin.z),
                destination.name, destination.target.gl, GLint(to.level), GLint(to.origin.x), GLint(to.origin.y),
                GLint(to.origin.z),
                GLsizei(from.size.width), GLsizei(from.size.height), GLsizei(from.size.depth))
        }
        let (a, b) = (source.shape.layout, destination.shape.layout)
        for (first, second) in zip(from.images, to.images) {
            if a.internalFormat == b.internalFormat, source !== destination {
                try blit(source, first, to: destination, second)
            } else {
                write(try pixels(of: source, first, order: a.isBGRA == b.isBGRA ? nil : .rgba), to: destination, second)
            }
        }
    }

    /// A copy of the pixels, with no gaps.
    func pixels(of texture: TextureObject, _ part: TexturePart, order: ChannelOrder? = nil) throws -> [UInt8] {
        let rows = PixelRows(size: part.size, bytesPerPixel: texture.shape.layout.bytesPerPixel)
        var pixels = [UInt8](repeating: 0, count: rows.span)
        try read(texture, part, into: &pixels, rows, order: order)
        return pixels
    }

    private func readImage(
        _ part: TexturePart, as layout: PixelLayout, into start: UnsafeMutableRawPointer, _ rows: PixelRows
    ) throws {
        func read(_ format: Int32, _ type: Int32, rowLength: Int, into address: UnsafeMutableRawPointer) {
            glPixelStorei(GL_PACK_ROW_LENGTH.gl, GLint(clamping: rowLength))
            glReadPixels(
                GLint(part.origin.x), GLint(part.origin.y), GLsizei(part.size.width), GLsizei(part.size.height),
                format.gl, type.gl, address)
        }
        let (width, height) = (part.size.width, part.size.height)
        // A GPU swaps for nothing, but llvmpipe takes three times as long as for a plain copy.
        let driverSwaps =
            layout.isBGRA && !capabilities.isSoftware && capabilities.extensions.contains("GL_EXT_read_format_bgra")
        func swapRows() {
            for row in 0..<height { sheen_swap_red_and_blue(start + row * rows.bytesPerRow, width) }
        }
        let isDirect = canReadDirectly(layout)
        if isDirect, rows.bytesPerRow % layout.bytesPerPixel == 0 {
            read(
                driverSwaps ? GL_BGRA_EXT : layout.format, layout.type,
                rowLength: rows.bytesPerRow / layout.bytesPerPixel, into: start)
            if layout.isBGRA, !driverSwaps { swapRows() }
            return
        }
        try require(
            isDirect || layout.channels != 3, "\(capabilities.renderer) cannot read packed floating-point pixels")
        let wide =
            isDirect ? (format: layout.format, type: layout.type, size: layout.bytesPerPixel) : layout.alwaysReadable
        let staging = UnsafeMutableRawPointer.allocate(byteCount: width * height * wide.size, alignment: 16)
        defer { staging.deallocate() }
        read(wide.format, wide.type, rowLength: 0, into: staging)
        for row in 0..<height {
            let (source, destination) = (staging + row * width * wide.size, start + row * rows.bytesPerRow)
            if isDirect {
                destination.copyMemory(from: source, byteCount: rows.rowLength)
            } else {
                layout.narrow(width, from: source, to: destination)
            }
        }
        if layout.isBGRA { swapRows() }
    }

    /// OpenGL ES reads four wide channels, and one other layout that the driver picks for the framebuffer.
    private func canReadDirectly(_ layout: PixelLayout) -> Bool {
        let always = layout.alwaysReadable
        if !layout.isColor || (layout.format, layout.type) == (always.format, always.type) { return true }
        return Capabilities.integer(GL_IMPLEMENTATION_COLOR_READ_FORMAT) == layout.format
            && Capabilities.integer(GL_IMPLEMENTATION_COLOR_READ_TYPE) == layout.type
    }
}

extension TexturePart {
    /// Each slice or depth plane by itself.
    fileprivate var images: [TexturePart] {
        (0..<size.depth).map {
            TexturePart(
                level: level, origin: MTLOriginMake(origin.x, origin.y, origin.z + $0),
                size: MTLSizeMake(size.width, size.height, 1))
        }
    }
}

extension PixelLayout {
    fileprivate var alwaysReadable: (format: Int32, type: Int32, size: Int) {
        switch kind {
        case .float: (GL_RGBA, GL_FLOAT, 16)
        case .unsigned: (GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16)
        case .signed: (GL_RGBA_INTEGER, GL_INT, 16)
        default: (GL_RGBA, type, bytesPerPixel / channels * 4)
        }
    }

    /// Converts pixels from the ``alwaysReadable`` layout. Integers are little-endian, so their first bytes are kept.
    fileprivate func narrow(_ count: Int, from source: UnsafeRawPointer, to destination: UnsafeMutableRawPointer) {
        let (wide, narrow) = (alwaysReadable.size / 4, bytesPerPixel / channels)
        for index in 0..<count * channels {
            let value = source + (index / channels * 4 + index % channels) * wide
            if type == GL_HALF_FLOAT {
                destination.storeBytes(
                    of: Float16(value.load(as: Float.self)), toByteOffset: index * 2, as: Float16.self)
            } else {
                (destination + index * narrow).copyMemory(from: value, byteCount: narrow)
            }
        }
    }
}
