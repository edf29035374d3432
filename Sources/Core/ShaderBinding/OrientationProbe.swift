/// Transitions that come from OpenGL turn their coordinates over, and expect pictures to match. Nothing in a signature
/// tells, so a function is tried on a picture whose upper half is white.
package enum OrientationProbe {
    /// Of the pictures and of the frames, in pixels.
    package static let side: Int = 16

    private static let half: Int = side * side * 2

    /// `draw` gives the frame for a progress and two pictures. All are RGBA bytes, from the top row down.
    package static func needsFlippedPictures(
        _ draw: (_ progress: Double, _ from: [UInt8], _ to: [UInt8]) throws -> [UInt8]
    ) rethrows -> Bool {
        let clear = [UInt8](repeating: 0, count: 2 * half)
        let marked = [UInt8](repeating: 255, count: half) + clear[half...]
        // Only the picture that is due is given, since some functions distort one by the other.
        return try whiteMovedDown(in: draw(0, marked, clear)) + whiteMovedDown(in: draw(1, clear, marked)) > 0.25
    }

    /// From -1 when the frame shows the picture upright to 1 when it shows it upside down.
    private static func whiteMovedDown(in frame: [UInt8]) -> Double {
        let sums = [frame.prefix(half), frame.suffix(half)].map { $0.reduce(0) { $0 + Int($1) } }
        return Double(sums[1] - sums[0]) / Double(255 * half)
    }
}
