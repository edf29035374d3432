import SheenSupport

/// A stitchable function with its arguments. As a style it is `half4 f(float2 position, ...)`.
public struct Shader: Equatable, Sendable, ShapeStyle {
    /// A value for one of the parameters that follow the function's leading ones.
    public struct Argument: Equatable, Sendable {
        fileprivate enum Value: Equatable {
            case ready(ShaderCall.Argument)
            case color(Color)
            case colors([Color])
            case image(Image)
        }

        fileprivate let value: Value

        private static func floats(_ values: Float...) -> Argument { Argument(value: .ready(.floats(values))) }

        /// A `float`.
        public static func float<T: BinaryFloatingPoint>(_ x: T) -> Argument { floats(Float(x)) }

        /// A `float2`.
        public static func float2<T: BinaryFloatingPoint>(_ x: T, _ y: T) -> Argument { floats(Float(x), Float(y)) }

        /// A `float2`.
        public static func float2(_ point: CGPoint) -> Argument { float2(point.x, point.y) }

        /// A `float2`.
        public static func float2(_ size: CGSize) -> Argument { float2(size.width, size.height) }

        /// A `float2`.
        public static func float2(_ vector: CGVector) -> Argument { float2(vector.dx, vector.dy) }

        /// A `float3`.
        public static func float3<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T) -> Argument {
            floats(Float(x), Float(y), Float(z))
        }

        /// A `float4`.
        public static func float4<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T, _ w: T) -> Argument {
            floats(Float(x), Float(y), Float(z), Float(w))
        }

        /// A `device const float *` and an `int` count.
        public static func floatArray(_ array: [Float]) -> Argument { Argument(value: .ready(.floatArray(array))) }

        /// A `float4` of the view's x, y, width and height.
        public static var boundingRect: Argument { Argument(value: .ready(.boundingRect)) }

        /// A premultiplied `half4`.
        public static func color(_ color: Color) -> Argument { Argument(value: .color(color)) }

        /// A `device const half4 *` and an `int` count.
        public static func colorArray(_ array: [Color]) -> Argument { Argument(value: .colors(array)) }

        /// A `texture2d<half>`.
        public static func image(_ image: Image) -> Argument { Argument(value: .image(image)) }

        /// A `device const void *` and an `int` count of bytes.
        public static func data(_ data: Data) -> Argument { Argument(value: .ready(.data(data))) }
    }

    public var function: ShaderFunction
    public var arguments: [Argument]
    /// Sheen adds no noise to a shader's colours, and warns once when asked to.
    public var dithersColor: Bool = false {
        didSet { if dithersColor { Log.warnOnce("Shader.dithersColor is not supported") } }
    }

    /// `arguments` are those after the ones that the effect itself supplies.
    public init(function: ShaderFunction, arguments: [Argument]) {
        self.function = function
        self.arguments = arguments
    }

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        ResolvedStyle(.shader(resolved(in: environment)))
    }

    package func resolved(in environment: EnvironmentValues) -> ResolvedShader {
        let resolved: [ShaderCall.Argument] = arguments.map { argument in
            switch argument.value {
            case .ready(let argument): argument
            case .color(let color): .color(color.rgba(in: environment))
            case .colors(let colors): .colorArray(colors.map { $0.rgba(in: environment) })
            case .image(let image): .image(image.pixels(in: environment).picture)
            }
        }
        return ResolvedShader(function: function.reference, arguments: resolved)
    }
}

package struct ResolvedShader: NumberList, Sendable {
    package let function: FunctionReference
    package var arguments: [ShaderCall.Argument]

    package func call(in bounds: CGRect) -> ShaderCall { ShaderCall(function, arguments: arguments, bounds: bounds) }

    package mutating func visitNumbers(_ visit: (inout Double) -> Void) {
        func visited(_ values: [Float]) -> [Float] {
            var values = values
            for index in values.indices { values[index].visitNumber(visit) }
            return values
        }
        for index in arguments.indices {
            switch arguments[index] {
            case .floats(let values): arguments[index] = .floats(visited(values))
            case .floatArray(let values): arguments[index] = .floatArray(visited(values))
            case .color(var color):
                color.visitNumbers(visit)
                arguments[index] = .color(color)
            case .colorArray(var colors):
                colors.visitNumbers(visit)
                arguments[index] = .colorArray(colors)
            case .data, .image, .boundingRect: break
            }
        }
    }
}

extension View {
    /// Recolours each pixel with `half4 f(float2 position, half4 color, ...)`.
    public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
        shaded(shader, as: .colorEffect, maxSampleOffset: .zero, isEnabled: isEnabled)
    }

    /// Takes each pixel from the position that `float2 f(float2 position, ...)` returns.
    public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        shaded(shader, as: .distortionEffect, maxSampleOffset: maxSampleOffset, isEnabled: isEnabled)
    }

    /// Makes each pixel from the view's picture with `half4 f(float2 position, SwiftUI::Layer layer, ...)`.
    public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        shaded(shader, as: .layerEffect, maxSampleOffset: maxSampleOffset, isEnabled: isEnabled)
    }

    private func shaded(_ shader: Shader, as use: ShaderUse, maxSampleOffset: CGSize, isEnabled: Bool) -> some View {
        filtered { .shader(use, shader.resolved(in: $0), maxSampleOffset: maxSampleOffset, isEnabled: isEnabled) }
    }
}
