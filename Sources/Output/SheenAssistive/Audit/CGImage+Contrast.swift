import SheenViews

extension CGImage {
    /// WCAG's ratio between the commonest colour in a rectangle, and the one that stands out most from that.
    /// It is `nil` where nothing is drawn. The rectangle is in a space in which the image has `size`.
    func contrast(in rect: CGRect, of size: CGSize) -> Double? {
        let scale: CGFloat = CGFloat(width) / size.width
        let area: CGRect = rect.applying(CGAffineTransform(scaleX: scale, y: scale))
            .intersection(CGRect(x: 0, y: 0, width: width, height: height))
        guard !area.isEmpty else { return nil }
        let bytes: [UInt8] = pixels
        var counts: [SIMD3<UInt8>: Int] = [:]
        for y in Int(area.minY)..<Int(area.maxY) {
            for x in Int(area.minX)..<Int(area.maxX) {
                let start: Int = (y * width + x) * 4
                counts[SIMD3(bytes[start], bytes[start + 1], bytes[start + 2]), default: 0] += 1
            }
        }
        guard counts.count > 1,
            let commonest = counts.max(by: { ($0.value, $0.key.luminance) < ($1.value, $1.key.luminance) })
        else { return nil }
        let ground: Double = commonest.key.luminance + 0.05
        return counts.keys.map { $0.luminance + 0.05 }.map { max($0 / ground, ground / $0) }.max()
    }
}

extension SIMD3<UInt8> {
    fileprivate var luminance: Double {
        func linear(_ channel: UInt8) -> Double {
            let value = Double(channel) / 255
            return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
        }
        return 0.2126 * linear(x) + 0.7152 * linear(y) + 0.0722 * linear(z)
    }
}
