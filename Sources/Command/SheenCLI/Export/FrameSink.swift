import Foundation
import SheenImages
import SheenSupport

/// Takes an animation's frames in order. Nothing at the destination changes until ``finish()``.
protocol FrameSink {
    func append(_ frame: Bitmap) throws
    func finish() throws
}

/// Writes each frame as a PNG. Compressing one takes far longer than drawing it, so every core compresses.
final class FrameFiles: FrameSink {
    private let path: (Int) -> String
    private var encodings: Conveyor<[UInt8]>
    private var files: [AtomicFile] = []

    init(size: PixelSize, path: @escaping (Int) -> String) {
        let framesInMemory = Bitmap.maximumArea / (size.width * size.height)
        encodings = Conveyor(width: min(ProcessInfo.processInfo.activeProcessorCount, framesInMemory))
        self.path = path
    }

    func append(_ frame: Bitmap) throws {
        if let png = try encodings.add({ try frame.encodedAsPNG() }) { try write(png) }
    }

    func finish() throws {
        while let png = try encodings.next() { try write(png) }
        for file in files { try file.commit() }
    }

    private func write(_ png: [UInt8]) throws {
        let file = try AtomicFile(path: path(files.count))
        try file.append(png)
        files.append(file)
    }
}
