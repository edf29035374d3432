import Testing
import simd

// Apps extend the matrix types by their Apple names.
extension float4x4 {
    fileprivate init(shift: float3) {
        self = matrix_identity_float4x4
        columns.3 = float4(shift, 1)
    }
}

struct SimdTests {
    @Test func layoutsAreMetals() {
        let strides: [Int] = [
            MemoryLayout<float2x2>.stride, MemoryLayout<float3x2>.stride, MemoryLayout<float3x3>.stride,
            MemoryLayout<float4x4>.stride, MemoryLayout<simd_quatf>.stride, MemoryLayout<simd_half4>.stride,
        ]
        #expect(strides == [16, 24, 48, 64, 16, 8])
        #expect(MemoryLayout<float3x3>.alignment == 16)
    }

    @Test func productsOfUnequalShapes() {
        let wide = float3x2(rows: [[1, 2, 3], [4, 5, 6]])
        let square: float2x2 = wide * wide.transpose
        let column: float2 = wide * float3(1, 0, -1)
        let row: float3 = float2(1, 1) * wide
        #expect(square == float2x2([14, 32], [32, 77]))
        #expect(column == [-2, -2])
        #expect(row == [5, 7, 9])
        #expect(wide[2, 0] == 3)
    }

    @Test func theRightFactorActsFirst() {
        var matrix = float4x4(shift: [1, 2, 3])
        matrix *= float4x4(diagonal: [2, 2, 2, 1])
        #expect(simd_mul(matrix, float4(1, 1, 1, 1)) == [3, 4, 5, 1])
        #expect(simd_mul(matrix, matrix.inverse) == matrix_identity_float4x4)
    }

    @Test func inverseAndDeterminant() {
        let matrix = double3x3(rows: [[0, 1, 2], [1, 0, 3], [4, -3, 8]])
        let expected = double3x3(rows: [[-4.5, 7, -1.5], [-2, 4, -1], [1.5, -2, 0.5]])
        #expect(simd_almost_equal_elements(matrix.inverse, expected, 1e-12))
        #expect(abs(matrix.determinant + 2) < 1e-12)
        #expect(float2x2([1, 2], [2, 4]).determinant == 0)
    }

    @Test func vectorFunctions() {
        #expect(cross(float3(1, 0, 0), float3(0, 1, 0)) == [0, 0, 1])
        #expect(normalize(double2(3, 4)) == [0.6, 0.8])
        #expect(reflect(float2(1, -1), n: [0, 1]) == [1, 1])
        #expect(refract(double2(0.8, -0.6), n: [0, 1], eta: 2) == [0, 0])
        #expect(clamp(float2(-1, 9), min: 0, max: 1) == [0, 1])
        #expect(mix(float2(0, 2), float2(4, 4), t: 0.5) == [2, 3])
        #expect(fract(float2(-0.25, 1.5)) == [0.75, 0.5])
        #expect(step(float2(0, 1), edge: [1, 1]) == [0, 1])
        #expect(abs(int2(-3, 2)) == [3, 2])
        #expect(simd_smoothstep(0, 4, 1.0) == 0.15625)
        #expect(smoothstep(float2(1, 9), edge0: [0, 0], edge1: [4, 4]) == [0.15625, 1])
        #expect(pow(exp2(float2(1, 2)), float2(3, 0.5)) == [8, 2])
    }

    @available(*, deprecated) @Test func oneNumberFillsAVector() { #expect(float3(2) == [2, 2, 2]) }

    @Test(arguments: [double3(1, 0, 0), double3(0, 0.8, 0.6), double3(0, 0, 1)], [0.5, 3.1])
    func rotationsSurviveTheMatrixForm(axis: double3, angle: Double) {
        let rotation = simd_quatd(angle: angle, axis: axis)
        let back = simd_quatd(double4x4(rotation))
        #expect(distance(back.vector, rotation.vector) < 1e-12)
    }

    @Test func quaternionsRotate() {
        let quarter = simd_quatd(from: [1, 0, 0], to: [0, 1, 0])
        let half: simd_quatd = quarter * quarter
        #expect(distance(half.act([1, 0, 5]), [-1, 0, 5]) < 1e-12)
        #expect(abs(simd_slerp(quarter, half, 0.5).angle - 0.75 * Double.pi) < 1e-12)
        #expect(distance(simd_quatd(from: [1, 0, 0], to: [-1, 0, 0]).act([1, 0, 0]), [-1, 0, 0]) < 1e-12)
    }
}
