extension Image {
    /// Where the top of a picture's pixels belongs.
    public enum Orientation: UInt8, CaseIterable, Sendable {
        case up = 0
        case upMirrored = 2
        case down = 6
        case downMirrored = 4
        case left = 1
        case leftMirrored = 3
        case right = 7
        case rightMirrored = 5
    }
}

extension CGImage {
    /// The pixels turned as `orientation` says they should be shown.
    package func upright(from orientation: Image.Orientation) -> CGImage {
        guard orientation != .up else { return self }
        let isTurned = [.left, .leftMirrored, .right, .rightMirrored].contains(orientation)
        let reversesColumns = [.upMirrored, .down, .left, .rightMirrored].contains(orientation)
        let reversesRows = [.downMirrored, .down, .right, .rightMirrored].contains(orientation)
        let (newWidth, newHeight) = isTurned ? (height, width) : (width, height)
        var turned: [UInt8] = []
        turned.reserveCapacity(pixels.count)
        for y in 0..<newHeight {
            for x in 0..<newWidth {
                var (column, row) = isTurned ? (y, x) : (x, y)
                if reversesColumns { column = width - 1 - column }
                if reversesRows { row = height - 1 - row }
                let start = (row * width + column) * 4
                turned += pixels[start..<start + 4]
            }
        }
        return CGImage(width: newWidth, height: newHeight, premultipliedPixels: turned)
    }
}
