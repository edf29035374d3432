import Foundation
import SheenImages
import SheenSupport
import Synchronization

/// Streams frames to ffmpeg. The video is opaque: premultiplied frames lie over black.
final class VideoEncoder: FrameSink {
    /// A frame is sent from another thread, since ffmpeg takes it only when it is ready for it.
    private final class Shared: Sendable {
        let process: Mutex<ChildProcess>

        init(_ path: String, _ arguments: [String]) throws {
            process = Mutex(try ChildProcess(path, arguments))
        }
    }

    private let path: String
    private let file: AtomicFile
    private let ffmpeg: Shared
    /// Whether ffmpeg took each frame.
    private var deliveries: Conveyor<Bool> = Conveyor(width: 1)

    init(_ format: VideoFormat, path: String, size: PixelSize, rate: Double) throws {
        guard let program = Subprocess.find("ffmpeg") else {
            throw SheenError(
                "writing '\(path)' needs ffmpeg, which is not on the PATH; install it with `sudo apt install ffmpeg`, "
                    + "or write numbered frames with -o frame-%04d.png")
        }
        if format.encodedSize(for: size) != size {
            Log.warnOnce("an .mp4 needs even sides, so it is stretched to \(format.encodedSize(for: size))")
        }
        self.path = path
        file = try AtomicFile(path: path)
        let input = ["-f", "rawvideo", "-pix_fmt", "rgb0", "-s", "\(size)", "-framerate", rate.brief, "-i", "pipe:0"]
        let output = ["-f", format.rawValue, "-y", "file:" + file.temporaryPath]
        ffmpeg = try Shared(
            program, ["-loglevel", "error", "-xerror"] + input + format.encodingArguments(size: size) + output)
    }

    deinit {
        // It must be gone before its file is removed, or it might make the file anew.
        ffmpeg.process.withLock { $0.stop() }
    }

    func append(_ frame: Bitmap) throws {
        let wasTaken = try deliveries.add { [ffmpeg] in try ffmpeg.process.withLock { try $0.send(frame.bytes) } }
        if wasTaken == false { throw failure(try ffmpeg.process.withLock { try $0.finish() }) }
    }

    func finish() throws {
        let wasTaken = try deliveries.next() ?? true
        let result = try ffmpeg.process.withLock { try $0.finish() }
        // Some versions exit with 0 when the disk fills up at the very end.
        guard wasTaken, result.status == 0, result.output.isEmpty else { throw failure(result) }
        try file.commit()
    }

    private func failure(_ result: ChildProcess.Result) -> SheenError {
        let reason = result.output.replacingOccurrences(of: "file:" + file.temporaryPath, with: path)
        return SheenError(
            "ffmpeg could not write '\(path)': \(reason.isEmpty ? "it ended with status \(result.status)" : reason)")
    }
}
