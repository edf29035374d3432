/// A map of colours. Each row weighs red, green, blue and alpha, and adds its fifth number.
public struct ColorMatrix: Equatable, Sendable {
    public var r1: Float = 1
    public var r2: Float = 0
    public var r3: Float = 0
    public var r4: Float = 0
    public var r5: Float = 0
    public var g1: Float = 0
    public var g2: Float = 1
    public var g3: Float = 0
    public var g4: Float = 0
    public var g5: Float = 0
    public var b1: Float = 0
    public var b2: Float = 0
    public var b3: Float = 1
    public var b4: Float = 0
    public var b5: Float = 0
    public var a1: Float = 0
    public var a2: Float = 0
    public var a3: Float = 0
    public var a4: Float = 1
    public var a5: Float = 0

    /// The map that changes nothing.
    public init() {}

    var transform: ColorTransform {
        var result = ColorTransform()
        (result.red, result.green) = (SIMD4(r1, r2, r3, r4), SIMD4(g1, g2, g3, g4))
        (result.blue, result.alpha) = (SIMD4(b1, b2, b3, b4), SIMD4(a1, a2, a3, a4))
        result.bias = SIMD4(r5, g5, b5, a5)
        return result
    }
}
