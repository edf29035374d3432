internal import COpenGLES

/// A vertex format in OpenGL's terms.
struct VertexLayout: Equatable, Sendable {
    var type: Int32
    var count: Int
    var size: Int
    var isNormalized: Bool

    var isInteger: Bool { !isNormalized && type != GL_FLOAT && type != GL_HALF_FLOAT }
}

extension VertexLayout {
    /// Each scalar format, and the vector of two that those of three and four follow.
    private static let families:
        [(one: MTLVertexFormat, two: MTLVertexFormat, type: Int32, size: Int, isNormalized: Bool)] = [
            (.uchar, .uchar2, GL_UNSIGNED_BYTE, 1, false),
            (.ucharNormalized, .uchar2Normalized, GL_UNSIGNED_BYTE, 1, true),
            (.char, .char2, GL_BYTE, 1, false), (.charNormalized, .char2Normalized, GL_BYTE, 1, true),
            (.ushort, .ushort2, GL_UNSIGNED_SHORT, 2, false),
            (.ushortNormalized, .ushort2Normalized, GL_UNSIGNED_SHORT, 2, true),
            (.short, .short2, GL_SHORT, 2, false), (.shortNormalized, .short2Normalized, GL_SHORT, 2, true),
            (.half, .half2, GL_HALF_FLOAT, 2, false), (.float, .float2, GL_FLOAT, 4, false),
            (.int, .int2, GL_INT, 4, false), (.uint, .uint2, GL_UNSIGNED_INT, 4, false),
        ]

    init?(_ format: MTLVertexFormat) {
        if format == .int1010102Normalized || format == .uint1010102Normalized {
            let type = format == .int1010102Normalized ? GL_INT_2_10_10_10_REV : GL_UNSIGNED_INT_2_10_10_10_REV
            self.init(type: type, count: 4, size: 4, isNormalized: true)
            return
        }
        let family = Self.families.first {
            $0.one == format || ($0.two.rawValue...$0.two.rawValue + 2).contains(format.rawValue)
        }
        guard let family else { return nil }
        let count = family.one == format ? 1 : Int(format.rawValue - family.two.rawValue) + 2
        self.init(type: family.type, count: count, size: family.size * count, isNormalized: family.isNormalized)
    }
}
