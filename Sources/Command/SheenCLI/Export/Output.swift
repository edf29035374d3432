import Foundation
import SheenImages
import SheenSupport

/// What `-o` asks for, as its name tells.
enum Output: Equatable {
    case still(path: String)
    case frames(FramePattern)
    case video(VideoFormat, path: String)

    /// An animation to a plain `.png` gets numbers before the extension.
    init(path: String, wantsAnimation: Bool) throws {
        let suffix = (path as NSString).pathExtension.lowercased()
        if let format = VideoFormat(rawValue: suffix) {
            self = .video(format, path: path)
        } else if suffix != "png" {
            throw UsageError("'\(path)' must end in .png, .mp4, .webm, .gif or .html")
        } else if let pattern = FramePattern(path) {
            self = .frames(pattern)
        } else if wantsAnimation {
            self = .frames(FramePattern(prefix: path.dropLast(4) + "-", digits: 4, suffix: String(path.suffix(4))))
        } else {
            self = .still(path: path)
        }
    }

    /// `rate`, or the nearest that the format plays properly.
    func supportedRate(_ rate: Double) -> Double {
        guard case .video(.gif, _) = self, rate > 50 else { return rate }
        Log.warnOnce("a GIF plays at 50 frames a second at most, so that is what it gets")
        return 50
    }

    /// Opens the destination, so that it fails before the first frame is drawn.
    func makeSink(size: PixelSize, rate: Double) throws -> any FrameSink {
        switch self {
        case .still(let path): FrameFiles(size: size) { _ in path }
        case .frames(let pattern): FrameFiles(size: size, path: pattern.path)
        case .video(let format, let path): try VideoEncoder(format, path: path, size: size, rate: rate)
        }
    }
}

/// A file name with a place for the frame's number, written `%d` or `%04d`.
struct FramePattern: Equatable {
    var prefix: String
    var digits: Int
    var suffix: String

    func path(_ index: Int) -> String {
        prefix + String(repeating: "0", count: max(0, digits - String(index).count)) + String(index) + suffix
    }
}

extension FramePattern {
    init?(_ path: String) {
        guard let place = path.range(of: "%(0[1-9])?d(?=[^/]*$)", options: .regularExpression) else { return nil }
        let digits = Int(path[place].filter(\.isNumber)) ?? 1
        self.init(prefix: String(path[..<place.lowerBound]), digits: digits, suffix: String(path[place.upperBound...]))
    }
}
