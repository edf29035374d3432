/// What one frame cost.
package struct PaintStatistics: Hashable, Sendable {
    package var drawCalls: Int = 0
    /// Quads in all draw calls.
    package var instances: Int = 0
    /// Textures other than the target that were drawn into.
    package var offscreenPasses: Int = 0
    package var repaintedPixels: Int = 0
    package var glyphsRasterized: Int = 0
    package var atlasUploads: Int = 0
    /// Textures that the painter holds after the frame.
    package var liveTextures: Int = 0
    /// The bytes of those that hold pictures.
    package var pictureBytes: Int = 0

    package init() {}
}
