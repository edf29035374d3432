import MetalCompiler
import ShaderBinding

/// A parameter of an entry point, or a member of one of its buffers, that takes numbers.
package struct NumericInput: Hashable, Sendable {
    package typealias Meaning = ParameterMeaning

    /// The parameter's name and the way to the member, as in `uniforms.light.color`. No two inputs share one.
    package var path: String
    /// For a list, the type of one element.
    package var type: DataType
    /// Whether the shader gets a pointer, so that any count of elements may be given.
    package var isList: Bool
    package var meaning: Meaning
    /// A span that suits a slider, for each scalar. Values outside it are allowed.
    package var range: ClosedRange<Double>
    /// The value when none is set and the frame supplies none.
    package var defaultValue: [Double]
    /// What the source's comments say about it.
    package var comment: String?
    package var location: Location

    package struct Location: Hashable, Sendable {
        package var buffer: Int
        package var offset: Int
        /// Where a stitchable function's list has its count, in ``Stitching/argumentBuffer``.
        var countOffset: Int?
    }

    /// The last part of ``path``.
    package var name: String { path.split(separator: ".").last.map(String.init) ?? path }

    /// The type without its arrays.
    package var element: DataType {
        var element = type
        while case .array(let inner, _) = element { element = inner }
        return element
    }

    /// Whether each frame supplies the value, so that it needs no control.
    package var followsFrame: Bool { ![.color, .toggle, .plain].contains(meaning) }

    /// The value in `frame` when none is set.
    package func value(in frame: ShaderFrame) -> [Double] {
        let (width, height) = (Double(frame.size.width), Double(frame.size.height))
        let pointer = frame.pointer ?? SIMD2(width / 2, height / 2)
        let numbers: [Double] =
            switch meaning {
            case .time: [frame.time]
            case .timeStep: [frame.timeStep]
            case .frameIndex: [Double(frame.index)]
            case .size, .width, .height, .bounds, .aspectRatio, .texelSize:
                meaning.measure(width: width, height: height) ?? []
            case .pointer: [pointer.x, pointer.y, 0, 0]
            case .progress: [frame.progress]
            case .color, .toggle, .plain: defaultValue
            }
        return isList ? Array(numbers.prefix(defaultValue.count)) : Array(numbers.prefix(type.scalarCount))
    }
}
