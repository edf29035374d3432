import SheenSupport

extension GraphicsContext {
    /// How a drawing combines with what is there already. The raw values are those of `CGBlendMode`.
    public struct BlendMode: RawRepresentable, Hashable, Sendable {
        public let rawValue: Int32

        public init(rawValue: Int32) { self.rawValue = rawValue }

        // These do what a view's blend modes of the same names do.
        public static let normal: BlendMode = BlendMode(rawValue: 0)
        public static let multiply: BlendMode = BlendMode(rawValue: 1)
        public static let screen: BlendMode = BlendMode(rawValue: 2)
        public static let overlay: BlendMode = BlendMode(rawValue: 3)
        public static let darken: BlendMode = BlendMode(rawValue: 4)
        public static let lighten: BlendMode = BlendMode(rawValue: 5)
        public static let colorDodge: BlendMode = BlendMode(rawValue: 6)
        public static let colorBurn: BlendMode = BlendMode(rawValue: 7)
        public static let softLight: BlendMode = BlendMode(rawValue: 8)
        public static let hardLight: BlendMode = BlendMode(rawValue: 9)
        public static let difference: BlendMode = BlendMode(rawValue: 10)
        public static let exclusion: BlendMode = BlendMode(rawValue: 11)
        public static let hue: BlendMode = BlendMode(rawValue: 12)
        public static let saturation: BlendMode = BlendMode(rawValue: 13)
        public static let color: BlendMode = BlendMode(rawValue: 14)
        public static let luminosity: BlendMode = BlendMode(rawValue: 15)
        public static let sourceAtop: BlendMode = BlendMode(rawValue: 20)
        public static let destinationOver: BlendMode = BlendMode(rawValue: 21)
        public static let destinationOut: BlendMode = BlendMode(rawValue: 23)
        public static let plusDarker: BlendMode = BlendMode(rawValue: 26)
        public static let plusLighter: BlendMode = BlendMode(rawValue: 27)
        /// Erases: under a path whatever its shading, and under anything else as far as that is opaque.
        public static let clear: BlendMode = BlendMode(rawValue: 16)

        /// Replaces what is under the drawing.
        public static let copy: BlendMode = BlendMode(rawValue: 17)
        /// Replaces what is under the drawing, as far as that was opaque.
        public static let sourceIn: BlendMode = BlendMode(rawValue: 18)
        /// Keeps what is under the drawing as far as the drawing is opaque.
        public static let destinationIn: BlendMode = BlendMode(rawValue: 22)
        /// Puts the drawing behind what is there, and keeps both as far as the drawing is opaque.
        public static let destinationAtop: BlendMode = BlendMode(rawValue: 24)

        var displayed: SheenDisplay.BlendMode {
            switch self {
            case .normal: return .normal
            case .multiply: return .multiply
            case .screen: return .screen
            case .overlay: return .overlay
            case .darken: return .darken
            case .lighten: return .lighten
            case .colorDodge: return .colorDodge
            case .colorBurn: return .colorBurn
            case .softLight: return .softLight
            case .hardLight: return .hardLight
            case .difference: return .difference
            case .exclusion: return .exclusion
            case .hue: return .hue
            case .saturation: return .saturation
            case .color: return .color
            case .luminosity: return .luminosity
            case .sourceAtop: return .sourceAtop
            case .destinationOver: return .destinationOver
            case .destinationOut, .clear: return .destinationOut
            case .plusDarker: return .plusDarker
            case .plusLighter: return .plusLighter
            default:
                Log.warnOnce("a canvas has no blend mode \(rawValue), and draws normally")
                return .normal
            }
        }
    }
}
