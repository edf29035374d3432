import SheenSupport
import SheenViews

/// A change from one picture to another, drawn by a Metal fragment function. Sheen only.
///
/// The function takes the two pictures as its first two textures, and a `progress` from 0 to 1 or a `time` in seconds.
///
///     ShaderTransition(ShaderLibrary.wipe, duration: 0.8, values: ["softness": .float(0.1)])
public struct ShaderTransition: Equatable, Sendable {
    /// The function that colours each pixel.
    public var fragment: ShaderFunction
    /// The function that places the corners; `nil` covers the view.
    public var vertex: ShaderFunction?
    /// Seconds from start to end.
    public var duration: TimeInterval
    /// How progress follows time.
    public var curve: UnitCurve
    /// Numbers, colours and images for the parameters, or struct members, of the same names.
    public var values: [String: Shader.Argument]
    private var isReversed: Bool = false

    /// A transition drawn by `fragment`.
    public init(
        _ fragment: ShaderFunction, vertex: ShaderFunction? = nil, duration: TimeInterval = 1,
        curve: UnitCurve = .linear, values: [String: Shader.Argument] = [:]
    ) {
        self.fragment = fragment
        self.vertex = vertex
        self.duration = duration
        self.curve = curve
        self.values = values
    }

    /// The same transition, taking `duration` seconds.
    public func duration(_ duration: TimeInterval) -> ShaderTransition {
        var result = self
        result.duration = duration
        return result
    }

    /// The transition played backward, so that it undoes itself.
    public func reversed() -> ShaderTransition {
        var result = self
        result.isReversed.toggle()
        return result
    }

    /// A duration that always comes to an end.
    package var playingTime: Double { duration > 0 && duration.isFinite ? duration : 0 }

    /// The transition ready to draw, or `nil` with a warning that says why it cannot run and what shows `instead`.
    @MainActor package func prepared(in environment: EnvironmentValues, on graph: Graph, instead: String)
        -> PreparedTransition?
    {
        guard let shaders = graph.services.shaders else { return nil }
        do {
            let pass = try pass(in: environment)
            try shaders.prepare(pass)
            return PreparedTransition(pass: pass, curve: curve, isReversed: isReversed)
        } catch {
            Log.warnOnce("the transition '\(fragment.name)' cannot run, so \(instead) shows instead: \(error)")
            return nil
        }
    }

    private func pass(in environment: EnvironmentValues) throws(SheenError) -> TransitionPass {
        var pass = TransitionPass(
            fragment: fragment.reference, vertex: vertex?.reference, progress: 0, duration: playingTime)
        let resolved = Shader(function: fragment, arguments: Array(values.values)).resolved(in: environment)
        for (name, argument) in zip(values.keys, resolved.arguments) {
            switch argument {
            case .floats(let numbers), .floatArray(let numbers): pass.values[name] = numbers.map(Double.init)
            case .color(let color): pass.values[name] = color.channels
            case .colorArray(let colors): pass.values[name] = colors.flatMap(\.channels)
            case .image(let picture): pass.pictures[name] = picture
            case .data, .boundingRect: throw SheenError("'\(name)' must be numbers, colours or an image")
            }
        }
        return pass
    }
}

extension RGBA {
    fileprivate var channels: [Double] { (0..<4).map { Double(premultiplied[$0]) } }
}
