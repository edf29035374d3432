import SheenSupport

/// What a device is asked to be.
struct DeviceRequest: Sendable {
    /// `software`, `hardware`, or part of a device's name.
    var name: String = ProcessInfo.processInfo.environment["SHEEN_DEVICE"] ?? ""
    var limits: DeviceLimits = .fromEnvironment
    /// Leaves borders to llvmpipe's samplers, to test the path that GPUs take.
    var samplesLikeGPU: Bool = false
    /// Leaves llvmpipe its cap on loops, to test what happens where that cannot be lifted.
    var keepsDriversLoopCap: Bool = false

    var shading: Shading = .fromEnvironment
    var programCache: ProgramCache = .usual
    /// Called once, on the device's thread, if the GPU is reset.
    var onReset: @Sendable (MTLCommandBufferError) -> Void = { _ in }

    func accepts(_ device: Capabilities) -> Bool {
        switch name.lowercased() {
        case "": true
        case "software": device.isSoftware
        case "hardware": !device.isSoftware
        case let part: device.renderer.lowercased().contains(part)
        }
    }
}

extension GLContext {
    /// The first that works of: the GPU behind the display, any other GPU, and the CPU.
    static func open(_ request: DeviceRequest) throws -> GLContext {
        let devices = EGLSession.devices()
        let gpus = request.name == "software" ? [] : devices.filter { !$0.isSoftware }.map(\.platform)
        let own: [EGLPlatform] = NativeWindow.sample?.platform.map { [$0] } ?? []
        let hasX11 = ProcessInfo.processInfo.environment["DISPLAY"]?.isEmpty == false
        let displays = gpus.isEmpty ? [] : own.isEmpty && hasX11 ? [.x11] : own
        // X11 windows are filled faster through shared memory than through Mesa's software surfaces.
        let fallbacks = own + devices.filter(\.isSoftware).map(\.platform) + [.surfaceless]

        var names: Set<String> = []
        var failure = "no driver is installed"
        for (index, platform) in (displays + gpus + fallbacks).enumerated() {
            do {
                let context = GLContext(try EGLSession(platform), for: request)
                names.insert(context.capabilities.renderer)
                let isPoorDisplay = index < displays.count && context.capabilities.isSoftware
                if request.accepts(context.capabilities), !isPoorDisplay { return context }
            } catch {
                failure = "\(error)"
            }
        }
        guard names.isEmpty else {
            let found = names.sorted().joined(separator: "; ")
            throw SheenError(
                "SHEEN_DEVICE is '\(request.name)', which matches no device. Use 'software', 'hardware' or part of a name: \(found)"
            )
        }
        throw SheenError(
            "there is no OpenGL ES 3 device: \(failure). Install your GPU's driver, or Mesa, which also draws without a GPU: "
                + "sudo apt install libegl-mesa0 libgl1-mesa-dri")
    }
}
