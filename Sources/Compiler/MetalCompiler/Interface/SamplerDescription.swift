/// A sampler's state. The defaults are Metal's.
package struct SamplerDescription: Hashable, Sendable {
    package enum Filter: Sendable {
        case nearest, linear
    }

    package enum Address: Sendable {
        case clampToEdge, `repeat`, mirroredRepeat, mirrorClampToEdge, clampToZero, clampToBorder
    }

    package enum Border: Sendable {
        case transparentBlack, opaqueBlack, opaqueWhite
    }

    package enum Comparison: Sendable {
        case never, less, equal, lessEqual, greater, notEqual, greaterEqual, always
    }

    package var minFilter: Filter = .nearest
    package var magFilter: Filter = .nearest
    /// `nil` samples the first level only.
    package var mipFilter: Filter?
    package var addressS: Address = .clampToEdge
    package var addressT: Address = .clampToEdge
    package var addressR: Address = .clampToEdge
    package var border: Border = .transparentBlack
    package var usesPixelCoordinates: Bool = false
    package var comparison: Comparison = .never
    package var levelRange: ClosedRange<Float> = 0...1000
    package var maxAnisotropy: Int = 1

    package init() {}

    /// Whether what lies beyond a border, if there is one, is transparent black.
    package var hasZeroBorder: Bool {
        border == .transparentBlack || ![addressS, addressT, addressR].contains(.clampToBorder)
    }

    /// Whether the shader has to do part of the work, because OpenGL ES 3.0 has no such sampler.
    /// The host then binds clamp-to-edge in place of each address mode that it lacks.
    package var needsEmulation: Bool {
        let native: [Address] = [.clampToEdge, .repeat, .mirroredRepeat]
        return usesPixelCoordinates || ![addressS, addressT, addressR].allSatisfy(native.contains)
    }
}
