internal import CDisplayServers
import SheenSupport

/// Reads the damaged pixels straight into memory that the X server shares.
///
/// For llvmpipe this is one copy, where an EGL surface takes a blit and then sends the whole frame down a socket.
final class X11ImagePresenter: Presenter {
    let waitsForDisplay: Bool = false
    private unowned let context: GLContext
    /// A connection of this thread's own: a window's id is good on any.
    private let connection: OpaquePointer
    private let window: xcb_window_t
    private let graphics: xcb_gcontext_t
    private let depth: UInt8
    private let staging: StagingTexture
    private var segment: (id: xcb_shm_seg_t, memory: UnsafeMutableRawPointer, length: Int)?
    private var size: MTLSize = MTLSize()
    private var hasGap: Bool = false
    /// Answered once the server has read the last frame.
    private var receipt: xcb_get_input_focus_cookie_t?

    init(window: xcb_window_t, context: GLContext) throws {
        guard let connection = xcb_connect(nil, nil) else { throw SheenError("cannot connect to the X server") }
        let geometry = xcb_get_geometry_reply(connection, xcb_get_geometry(connection, window), nil)
        defer { free(geometry) }
        guard let depth = geometry?.pointee.depth, depth == 24 || depth == 32 else {
            xcb_disconnect(connection)
            throw SheenError("cannot draw to the X11 window: the display needs 24-bit colour")
        }
        (self.context, self.connection, self.window, self.depth) = (context, connection, window, depth)
        (graphics, staging) = (xcb_generate_id(connection), StagingTexture(context: context))
        xcb_create_gc(connection, graphics, window, 0, nil)
    }

    func present(_ frame: Frame) throws {
        let texture = try staging.eightBitTexture(of: frame)
        awaitServer()
        var damage = frame.damage
        if size != frame.visible.size {
            (size, damage) = (frame.visible.size, nil)
            detachSegment()
            attachSegment()
        }
        guard damage != nil, let scroll = frame.scroll else {
            return try send(damage ?? [MTLScissorRect(width: size.width, height: size.height)], of: texture)
        }
        for (from, to) in scroll.copies {
            xcb_copy_area(
                connection, window, window, graphics, Int16(from.x), Int16(from.y), Int16(to.x), Int16(to.y),
                UInt16(from.width), UInt16(from.height))
        }
        try send(scroll.repainted, of: texture)
    }

    /// The server cannot copy what another window covers, or what lies off the screen.
    func hasMissedPixels() -> Bool {
        awaitServer()
        return exchange(&hasGap, with: false)
    }

    func close() {
        awaitServer()
        detachSegment()
        staging.delete()
        xcb_disconnect(connection)
    }

    private func send(_ rects: [MTLScissorRect], of texture: TextureObject) throws {
        for rect in rects {
            let rect = rect.clamped(width: size.width, height: size.height)
            let part = TexturePart(
                origin: MTLOriginMake(rect.x, rect.y, 0), size: MTLSizeMake(rect.width, rect.height, 1))
            if !part.size.isEmpty { try send(part, of: texture) }
        }
        receipt = xcb_get_input_focus(connection)
        xcb_flush(connection)
    }

    private func send(_ part: TexturePart, of texture: TextureObject) throws {
        let format = UInt8(XCB_IMAGE_FORMAT_Z_PIXMAP.rawValue)
        let (x, y, width, height) = (part.origin.x, part.origin.y, UInt16(part.size.width), part.size.height)
        var rows = PixelRows(size: part.size, bytesPerPixel: 4)
        if let segment {
            rows.bytesPerRow = size.width * 4
            try context.read(texture, part, into: segment.memory + y * rows.bytesPerRow + x * 4, rows, order: .bgra)
            xcb_shm_put_image(
                connection, window, graphics, UInt16(size.width), UInt16(size.height), UInt16(x), UInt16(y), width,
                UInt16(height),
                Int16(x), Int16(y), depth, format, 0, segment.id, 0)
            return
        }
        // A remote server shares no memory, and limits the size of a request.
        let pixels = try context.pixels(of: texture, part, order: .bgra)
        let step = max(1, (Int(xcb_get_maximum_request_length(connection)) * 4 - 64) / rows.rowLength)
        for top in stride(from: 0, to: height, by: step) {
            let count = min(step, height - top)
            _ = pixels[(top * rows.rowLength)...].withUnsafeBufferPointer {
                xcb_put_image(
                    connection, format, window, graphics, width, UInt16(count), Int16(x), Int16(y + top), 0, depth,
                    UInt32(count * rows.rowLength), $0.baseAddress)
            }
        }
    }

    private func awaitServer() {
        if let receipt = exchange(&receipt, with: nil) { free(xcb_get_input_focus_reply(connection, receipt, nil)) }
        while let event = xcb_poll_for_event(connection) {
            if event.pointee.response_type == XCB_GRAPHICS_EXPOSURE { hasGap = true }
            free(event)
        }
    }

    /// Only a local socket carries descriptors, and a server takes them from version 1.2 of the extension.
    private var canShareMemory: Bool {
        var address = sockaddr()
        var length = socklen_t(MemoryLayout<sockaddr>.size)
        getsockname(xcb_get_file_descriptor(connection), &address, &length)
        let presence = xcb_query_extension_reply(connection, xcb_query_extension(connection, 7, "MIT-SHM"), nil)
        defer { free(presence) }
        guard address.sa_family == AF_UNIX, presence?.pointee.present == 1,
            let version = xcb_shm_query_version_reply(connection, xcb_shm_query_version(connection), nil)
        else { return false }
        defer { free(version) }
        return (version.pointee.major_version, version.pointee.minor_version) >= (1, 2)
    }

    /// The server gets a descriptor. A System V id would name another segment in another IPC namespace.
    private func attachSegment() {
        guard canShareMemory else { return }
        let length: Int = size.width * size.height * 4
        let descriptor: Int32 = sheen_memory_file()
        guard descriptor >= 0 else { return }
        guard ftruncate(descriptor, length) == 0,
            let memory = mmap(nil, length, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0), memory != MAP_FAILED
        else {
            Glibc.close(descriptor)
            return
        }
        let id = xcb_generate_id(connection)
        // Sending the descriptor closes it.
        if let error = xcb_request_check(connection, xcb_shm_attach_fd_checked(connection, id, descriptor, 1)) {
            free(error)
            munmap(memory, length)
        } else {
            segment = (id, memory, length)
        }
    }

    private func detachSegment() {
        guard let segment = exchange(&segment, with: nil) else { return }
        xcb_shm_detach(connection, segment.id)
        munmap(segment.memory, segment.length)
    }
}
