import CoreGraphics

/// One of the 27 forms of a symbol: a weight at a scale.
package struct SymbolDesign: Hashable, Sendable {
    package enum Scale: String, CaseIterable, Sendable {
        case small = "S"
        case medium = "M"
        case large = "L"

        /// The size relative to `medium`, as Apple's guide to custom symbols gives it.
        var factor: CGFloat {
            switch self {
            case .small: 0.783
            case .medium: 1
            case .large: 1.29
            }
        }
    }

    private static let weightNames: [String] = [
        "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
    ]

    /// For each weight, how far its points lie from `Regular-S` toward `Ultralight-S` and toward `Black-S`. The figures
    /// are fitted to templates that the SF Symbols app filled in. Larger scales lean lighter, so lines keep their width.
    private static let blends: [Scale: (lighter: [CGFloat], heavier: [CGFloat])] = [
        .small: ([1, 0.774, 0.333, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0.18, 0.318, 0.5, 0.764, 1]),
        .medium: (
            [1.068, 0.868, 0.477, 0.182, 0.148, 0.123, 0.089, 0.039, -0.005],
            [0, 0, 0, 0, 0.165, 0.291, 0.458, 0.7, 0.916]
        ),
        .large: (
            [1.135, 0.962, 0.625, 0.37, 0.3, 0.247, 0.177, 0.075, -0.016],
            [0, 0, 0, 0, 0.131, 0.231, 0.363, 0.555, 0.726]
        ),
    ]

    static let all: [SymbolDesign] = Scale.allCases.flatMap { scale in
        (1...9).map { SymbolDesign(weight: $0 * 100, scale: scale) }
    }

    /// From 0, for ultralight, to 8.
    private let weightIndex: Int
    let scale: Scale

    /// `weight` runs from 100 to 900.
    package init(weight: Int, scale: Scale) {
        weightIndex = (min(max(weight, 100), 900) + 50) / 100 - 1
        self.scale = scale
    }

    /// Its group's id in a template, such as `Regular-M`.
    var name: String { "\(Self.weightNames[weightIndex])-\(scale.rawValue)" }

    /// The designs that the others can be worked out from.
    static let sources: [SymbolDesign] = [100, 400, 900].map { SymbolDesign(weight: $0, scale: .small) }

    /// The share that each of ``sources`` has in this design, before it is scaled.
    var shares: [CGFloat] {
        let lighter: CGFloat = Self.blends[scale]?.lighter[weightIndex] ?? 0
        let heavier: CGFloat = Self.blends[scale]?.heavier[weightIndex] ?? 0
        return [lighter, 1 - lighter - heavier, heavier]
    }

    /// How poorly another design stands in for this one. Scaling costs less than any step in weight.
    func distance(to other: SymbolDesign) -> CGFloat {
        CGFloat(abs(weightIndex - other.weightIndex)) + abs(scale.factor - other.scale.factor)
    }
}
