import MetalCompiler
import SheenSupport

/// What a shader's numbers stand for, as far as the name, the type and the comments tell.
package enum ParameterMeaning: Hashable, Sendable {
    /// Seconds since the start; seconds since the last frame; the count of frames.
    case time, timeStep, frameIndex
    /// The picture's measures in pixels. `bounds` is x, y, width and height, and `texelSize` is 1 / size.
    case size, width, height, bounds, aspectRatio, texelSize
    /// Where the pointer is, in pixels from the top left.
    case pointer
    /// How far a transition has come, from 0 to 1.
    case progress
    /// Red, green, blue and perhaps alpha. A stitchable function's are premultiplied.
    case color
    /// 0 or 1.
    case toggle
    case plain
}

/// Tells what the parameters of one function mean from their names and types.
package struct MeaningGuesser {
    private let isStitchable: Bool
    /// Whether it is a transition in which nothing is called `progress`, so that a vaguer name must drive it.
    private let lacksProgress: Bool

    private static let surfaces: [String] = [
        "view", "viewport", "screen", "image", "layer", "canvas", "drawable", "texture", "tex", "window", "frame",
        "content", "output", "render", "target", "source", "container",
    ]

    package init(_ entry: EntryPoint, isTransition: Bool) {
        let names: [String] = entry.parameters.flatMap { [$0.name] + $0.inputs.map(\.name) }
        isStitchable = entry.isStitchable
        lacksProgress = isTransition && !names.contains { NameWords($0).contains(anyOf: ["progress"]) }
    }

    /// A place is taken for the pointer's only if it may be `inPoints`.
    package func meaning(of name: NameWords, type: DataType, hints: DeclarationHints, inPoints: Bool = true)
        -> ParameterMeaning
    {
        switch type {
        case .scalar(.bool): .toggle
        case .scalar(let kind):
            scalarMeaning(of: name, isReal: kind == .float || kind == .half, hasDefault: hints.defaultValue != nil)
        case .vector(let kind, let count, _): vectorMeaning(of: name, kind: kind, count: count, isInPoints: inPoints)
        default: .plain
        }
    }

    private func scalarMeaning(of name: NameWords, isReal: Bool, hasDefault: Bool) -> ParameterMeaning {
        let clocks = ["elapsed", "current", "global", "total", "animation", "anim", "shader", "time"]
        let switches = ["is", "has", "use", "uses", "enable", "enabled", "show", "invert", "vertical", "horizontal"]
        if name.isOne(of: ["deltatime", "timedelta", "timestep", "dt"]) { return .timeStep }
        if name.isOne(of: ["frame", "frameindex", "framecount", "framenumber"]) { return .frameIndex }
        if isReal, name.contains(anyOf: ["progress"]) { return .progress }
        let drivers = hasDefault ? ["t"] : ["t", "amount", "value", "percent"]
        if isReal, lacksProgress, name.isOne(of: drivers, qualifiedBy: ["effect"]) { return .progress }
        if name.isOne(of: ["time", "t", "timer", "seconds", "secs", "elapsed"], qualifiedBy: clocks) { return .time }
        let isRate: Bool = name.contains(anyOf: ["scale", "speed", "offset", "factor", "duration"])
        if isReal, lacksProgress, !isRate, name.contains(anyOf: ["time", "elapsed", "seconds"]) { return .time }
        if isReal, name.isOne(of: ["aspect", "ratio", "aspectratio"], qualifiedBy: Self.surfaces) {
            return .aspectRatio
        }
        // A stitchable function's bare `width` is usually that of a line.
        if name.words.count > 1 || !isStitchable {
            if name.isOne(of: ["width", "resolutionx"], qualifiedBy: Self.surfaces) { return .width }
            if name.isOne(of: ["height", "resolutiony"], qualifiedBy: Self.surfaces) { return .height }
        }
        return switches.contains(name.words.first ?? "") ? .toggle : .plain
    }

    private func vectorMeaning(
        of name: NameWords, kind: ScalarKind, count: Int, isInPoints: Bool
    ) -> ParameterMeaning {
        let sizes = ["size", "resolution", "res", "dimensions", "viewport", "bounds"]
        let rectangles = ["bounds", "rect", "frame", "viewport", "boundingrect", "boundingbox"]
        let places = ["position", "pos", "location", "point", "origin"]
        if count == 2, name.isOne(of: ["texelsize", "texel"]) { return .texelSize }
        if count < 4, name.isOne(of: sizes, qualifiedBy: Self.surfaces) { return .size }
        if count == 4, name.isOne(of: rectangles, qualifiedBy: Self.surfaces) { return .bounds }
        if name.contains(anyOf: ["mouse", "touch", "pointer", "cursor", "tap", "finger"]) { return .pointer }
        if count == 2 {
            let isPlace = isInPoints && name.isOne(of: places, qualifiedBy: ["drag"])
            return isStitchable && isPlace ? .pointer : .plain
        }
        let isNamedAsColor =
            name.joined.contains("colo") || name.contains(anyOf: ["clr", "tint", "background", "rgb", "rgba"])
        return kind == .half || (kind == .float && isNamedAsColor) ? .color : .plain
    }
}

extension ParameterMeaning {
    /// The numbers for a meaning that is a measure of the picture; `nil` for any other.
    package func measure(width: Double, height: Double) -> [Double]? {
        switch self {
        case .size: [width, height, 1]
        case .width: [width]
        case .height: [height]
        case .bounds: [0, 0, width, height]
        case .aspectRatio: [width / height]
        case .texelSize: [1 / width, 1 / height]
        default: nil
        }
    }
}
