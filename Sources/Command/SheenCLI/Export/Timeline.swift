import AppBuilder
import ShaderRunner
import SheenImages

/// The moments of an animation.
struct Timeline {
    static let defaultDuration: Double = 2

    var start: Double
    var duration: Double
    /// Frames a second.
    var rate: Double

    var count: Int { max(1, Int((duration * rate).rounded())) }

    /// Time stops a frame short of the duration, so that a loop closes. Progress reaches 1, so that a transition ends.
    func frame(_ index: Int, size: PixelSize) -> ShaderFrame {
        var frame = ShaderFrame(
            size: size, time: start + Double(index) / rate, progress: Double(index) / Double(max(count - 1, 1)))
        frame.timeStep = 1 / rate
        frame.index = index
        return frame
    }

    /// A moment of an animation of the default length; unless `time` is given its middle, since many start blank.
    static func still(at time: Double?, size: PixelSize) -> ShaderFrame {
        let time = time ?? defaultDuration / 2
        return ShaderFrame(size: size, time: time, progress: min(max(time / defaultDuration, 0), 1))
    }

    /// Draws every frame into `output`. While one is drawn, the one before is read back and earlier ones are encoded.
    func export(_ renderer: ShaderRenderer, size: PixelSize, to output: Output) throws {
        try Interruption.watch {
            let sink = try output.makeSink(size: size, rate: rate)
            var bar = ProgressBar(counting: "frames")
            defer { bar.erase() }
            var drawing = try renderer.draw(frame(0, size: size))
            for index in 0..<count {
                let earlier = drawing
                if index + 1 < count { drawing = try renderer.draw(frame(index + 1, size: size)) }
                try sink.append(earlier.bitmap())
                try Interruption.check()
                bar.show(done: index + 1, of: count)
            }
            try sink.finish()
        }
    }
}
