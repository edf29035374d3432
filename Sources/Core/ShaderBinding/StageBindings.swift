import MetalCompiler
import SheenDisplay
import SheenSupport

/// What to bind for one function, by index.
package struct StageBindings: Equatable, Sendable {
    package enum TextureSource: Equatable, Sendable {
        case picture(Picture)
        /// A transition's two pictures.
        case from, to
    }

    package var buffers: [Int: [UInt8]] = [:]
    package var textures: [Int: TextureSource] = [:]
    /// Each takes a sampler that filters linearly and clamps to the edge.
    package var samplers: [Int] = []
}

/// What to bind and draw for a vertex and a fragment function.
package struct PassBindings: Equatable, Sendable {
    package var vertex: StageBindings
    package var fragment: StageBindings
    /// Six vertices as two triangles, rather than a strip of four.
    package var drawsTriangles: Bool = false
}

extension EntryPoint {
    func require(_ wanted: Stage) throws(SheenError) {
        guard stage != wanted else { return }
        throw SheenError("'\(name)' is used as \(wanted.summary), but it is \(stage.summary)")
    }

    func unsupplied(_ parameter: Parameter, because reason: String) -> SheenError {
        SheenError("'\(name)' takes '\(parameter.name)', but \(reason)")
    }
}

extension EntryPoint.Stage {
    fileprivate var summary: String {
        switch self {
        case .vertex: "a vertex function"
        case .fragment: "a fragment function"
        case .kernel: "a kernel"
        case .stitchable(.color): "a colorEffect, 'half4 f(float2 position, half4 color, ...)'"
        case .stitchable(.distortion): "a distortionEffect, 'float2 f(float2 position, ...)'"
        case .stitchable(.layer): "a layerEffect, 'half4 f(float2 position, SwiftUI::Layer layer, ...)'"
        case .stitchable(.fill): "a shape style, 'half4 f(float2 position, ...)'"
        case .unsupported: "a function that cannot run here"
        }
    }
}
