final class DepthStencilState: MTLDepthStencilState, DeviceObject {
    let identity: Identity
    let depth: DepthTest
    let front: StencilTest
    let back: StencilTest

    init(_ descriptor: MTLDepthStencilDescriptor, device: Device) {
        identity = Identity(device, label: descriptor.label)
        depth = DepthTest(comparison: descriptor.depthCompareFunction, writes: descriptor.isDepthWriteEnabled)
        front = descriptor.frontFaceStencil.map(StencilTest.init) ?? StencilTest()
        back = descriptor.backFaceStencil.map(StencilTest.init) ?? StencilTest()
    }
}

struct DepthTest: Equatable, Sendable {
    var comparison: MTLCompareFunction = .always
    var writes: Bool = false
}

struct StencilTest: Equatable, Sendable {
    var comparison: MTLCompareFunction = .always
    var failure: MTLStencilOperation = .keep, depthFailure: MTLStencilOperation = .keep,
        pass: MTLStencilOperation = .keep
    var readMask: UInt32 = .max, writeMask: UInt32 = .max
    var reference: UInt32 = 0

    var hasEffect: Bool { comparison != .always || depthFailure != .keep || pass != .keep }
}

extension StencilTest {
    init(_ descriptor: MTLStencilDescriptor) {
        self.init(
            comparison: descriptor.stencilCompareFunction, failure: descriptor.stencilFailureOperation,
            depthFailure: descriptor.depthFailureOperation, pass: descriptor.depthStencilPassOperation,
            readMask: descriptor.readMask, writeMask: descriptor.writeMask)
    }
}
