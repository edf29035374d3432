import SheenImages

/// The moment and the area that a shader is drawn for.
package struct ShaderFrame: Hashable, Sendable {
    package var size: PixelSize
    package var time: Double
    package var progress: Double
    package var timeStep: Double = 1.0 / 60
    package var index: Int = 0
    /// In pixels from the top left; `nil` is the centre.
    package var pointer: SIMD2<Double>?

    package init(size: PixelSize, time: Double = 0, progress: Double = 0) {
        self.size = size
        self.time = time
        self.progress = progress
    }
}
