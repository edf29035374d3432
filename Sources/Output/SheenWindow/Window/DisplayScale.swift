import Foundation
import SheenSupport

enum DisplayScale {
    private static let range: ClosedRange<Double> = 0.5...8

    /// `SHEEN_SCALE`, when it is set to something usable.
    static func override(in environment: [String: String]) -> Double? {
        guard let text = environment["SHEEN_SCALE"], !text.isEmpty else { return nil }
        if let scale = Double(text), range.contains(scale) { return scale }
        Log.warnOnce("SHEEN_SCALE is '\(text)', but must be a number from \(range.lowerBound) to \(range.upperBound)")
        return nil
    }

    /// A compositor's scale, of which only sizes rounded to whole pixels are known. It comes in 120ths, and a ratio
    /// that wobbled with the size would have all text drawn anew at each step of a resize.
    static func ratio(ofPixels pixels: (width: Int, height: Int), to units: (width: Int, height: Int)) -> Double {
        let ratio = Double(max(1, pixels.width, pixels.height)) / Double(max(1, units.width, units.height))
        return max(1, (ratio * 120).rounded()) / 120
    }

    /// X11 has no scale of its own. Desktops state it as the resolution of text, in multiples of 96 dots an inch.
    static func from(xResources resources: String) -> Double {
        let line = resources.split(separator: "\n").first { $0.hasPrefix("Xft.dpi:") }
        let scale = line.flatMap { Double($0.dropFirst(8).trimmingCharacters(in: .whitespaces)) }.map { $0 / 96 } ?? 1
        return range.contains(scale) ? scale : 1
    }
}
