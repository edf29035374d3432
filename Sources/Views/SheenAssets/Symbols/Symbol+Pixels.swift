import CoreGraphics

extension Symbol {
    /// Rows are sampled this many times. Along a row, coverage is exact.
    private static let samplesPerRow: Int = 8

    /// The symbol in black, for what needs pixels, such as a shader's texture. `em` is the font size in pixels.
    package func image(em: CGFloat) -> CGImage {
        let em: CGFloat = em >= 1 ? min(em, 1024) : 1
        let (width, height): (Int, Int) = (Int((size.width * em).rounded(.up)), Int((size.height * em).rounded(.up)))
        var alpha: [CGFloat] = Array(repeating: 0, count: width * height)
        for layer in layers {
            let edges = layer.outline.subpaths.flatMap { $0.applying(CGAffineTransform(scaleX: em, y: em)).edges }
            let weight: CGFloat = layer.opacity / CGFloat(Self.samplesPerRow)
            for sample in 0..<height * Self.samplesPerRow {
                let y: CGFloat = (CGFloat(sample) + 0.5) / CGFloat(Self.samplesPerRow)
                let row: Int = sample / Self.samplesPerRow * width
                for (left, right) in Self.spans(at: y, of: edges, evenOdd: layer.evenOdd) {
                    for x in stride(from: max(Int(left), 0), to: min(Int(right) + 1, width), by: 1) {
                        alpha[row + x] += (min(right, CGFloat(x + 1)) - max(left, CGFloat(x))) * weight
                    }
                }
            }
        }
        let pixels: [UInt8] = alpha.flatMap { [0, 0, 0, UInt8((min(max($0, 0), 1) * 255).rounded())] }
        return CGImage(width: width, height: height, premultipliedPixels: pixels)
    }

    /// The parts of a horizontal line that lie inside.
    private static func spans(at y: CGFloat, of edges: [(from: CGPoint, to: CGPoint)], evenOdd: Bool) -> [(
        CGFloat, CGFloat
    )] {
        var crossings: [(x: CGFloat, turn: Int)] = []
        for (from, to) in edges where (from.y <= y) != (to.y <= y) {
            crossings.append((from.mixed(with: to, by: (y - from.y) / (to.y - from.y)).x, to.y > from.y ? 1 : -1))
        }
        crossings.sort { $0.x < $1.x }
        var winding: Int = 0
        return zip(crossings, crossings.dropFirst()).compactMap { left, right in
            winding += left.turn
            return (evenOdd ? !winding.isMultiple(of: 2) : winding != 0) ? (left.x, right.x) : nil
        }
    }
}
