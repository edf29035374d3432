import CoreGraphics
import SheenDisplay

/// What to ask Pango for, and how to space the result. Lengths are fractions of the point size.
struct Typeface {
    /// In order of preference, with commas between.
    var families: String
    var weight: Int
    var stretch: Double
    var isItalic: Bool
    var hasSmallCaps: Bool
    var hasSmallUppercase: Bool
    var language: String?
    /// OpenType features, in the syntax of CSS.
    var features: String
    /// The standard designs all take San Francisco's line height, so that layouts made for it keep their rhythm.
    var ascent: CGFloat = 0.952
    var descent: CGFloat = 0.241
    /// Whether the font's own ascent and descent should replace those.
    var hasOwnLineHeight: Bool = false
    /// Whether this is Inter in the place of San Francisco.
    private var isSystem: Bool = false

    /// One of the system's designs. A named family gives the default design.
    init(standard font: FontDescription) {
        (weight, stretch, isItalic, hasSmallCaps) = (font.weight, font.stretch, font.isItalic, font.hasSmallCaps)
        hasSmallUppercase = font.hasSmallUppercase
        language = font.language
        var features: [String] = font.hasMonospacedDigits ? ["tnum"] : []
        switch font.family {
        case .serif: families = "Noto Serif,P052,Liberation Serif,serif"
        case .monospaced:
            families = "DejaVu Sans Mono,monospace"
            features.append("liga=0")
        case .system, .rounded, .named:
            families = font.family == .rounded ? "Nunito,Inter,sans-serif" : "Inter,sans-serif"
            isSystem = true
            // Inter would turn "->" into an arrow and the x of "2x3" into a sign.
            features.append("calt=0")
        }
        self.features = features.joined(separator: ",")
    }

    /// An installed family, as its designer spaced it.
    init(family: String, style: FontDescription) {
        var plain: FontDescription = style
        plain.family = style.family == .monospaced ? .monospaced : .serif
        self.init(standard: plain)
        families = family + ",Inter,sans-serif"
        hasOwnLineHeight = true
    }

    /// Inter's letters stand taller in the em than San Francisco's.
    var magnification: CGFloat { isSystem ? 0.96 : 1 }

    /// Points to add after each letter. Like San Francisco, the system font is loose when small and tight when large.
    func tracking(at size: CGFloat) -> CGFloat {
        guard isSystem else { return 0 }
        let knots: [(size: CGFloat, tracking: CGFloat)] = Self.systemTracking
        guard let next = knots.firstIndex(where: { $0.size > size }) else {
            return size * knots[knots.count - 1].tracking
        }
        let (low, high) = (knots[next - 1], knots[next])
        let fraction: CGFloat = (size - low.size) / (high.size - low.size)
        return size * (low.tracking + (high.tracking - low.tracking) * fraction)
    }

    private static let systemTracking: [(size: CGFloat, tracking: CGFloat)] = [
        (0, 0.05), (6, 0.05), (9, 0.03), (12, 0.012), (17, -0.012), (22, -0.023), (28, -0.028), (80, -0.036),
    ]
}
