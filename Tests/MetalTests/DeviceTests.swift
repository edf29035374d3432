import MetalCompiler
import Testing

@testable import Metal

struct DeviceTests {
    @Test func aDeviceIsChosenByKindOrName() throws {
        let software = try Device(DeviceRequest(name: "software"))
        #expect(software.isSoftware)
        #expect(try Device(DeviceRequest(name: software.name.uppercased())).name == software.name)
        let message = failure { _ = try Device(DeviceRequest(name: "abacus")) }
        #expect(message.hasPrefix("SHEEN_DEVICE is 'abacus'") && message.contains(software.name))
    }

    @Test func aDriversComplaintIsABugInSheen() throws {
        let function = try #require(Bench().function("cover", in: "") as? Function)
        var shader = try function.stage(Variant()).shader
        shader.glsl += "nonsense"
        let message = failure {
            _ = try Program([ProgramStage(function: function, shader: shader, type: .vertex)], device: function.owner)
        }
        #expect(message.hasPrefix("program_source:4:"))
        #expect(message.contains("vertex function 'cover'. This is a bug in Sheen"))
    }
}
