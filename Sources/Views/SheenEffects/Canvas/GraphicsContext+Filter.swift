extension GraphicsContext {
    /// How a filter is applied.
    public struct FilterOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let linearColor: FilterOptions = FilterOptions(rawValue: 1)
    }

    /// How a blur treats edges.
    public struct BlurOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Keeps the edges solid.
        public static let opaque: BlurOptions = BlurOptions(rawValue: 1)
        public static let dithersResult: BlurOptions = BlurOptions(rawValue: 2)
    }

    /// Where a shadow is drawn.
    public struct ShadowOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Over what casts it.
        public static let shadowAbove: ShadowOptions = ShadowOptions(rawValue: 1)
        /// Without what casts it.
        public static let shadowOnly: ShadowOptions = ShadowOptions(rawValue: 2)
        /// Cast by the surroundings, inward.
        public static let invertsAlpha: ShadowOptions = ShadowOptions(rawValue: 4)
        public static let disablesGroup: ShadowOptions = ShadowOptions(rawValue: 8)
    }

    /// An effect on what is drawn.
    public struct Filter: Sendable {
        let effect: @Sendable (EnvironmentValues, CGRect) -> DisplayEffect?
        /// What is drawn, given a drawing and that drawing under the effect.
        private(set) var compose: @Sendable (DisplayItem, DisplayItem) -> DisplayItem = { $1 }

        private init(effect: @escaping @Sendable (EnvironmentValues, CGRect) -> DisplayEffect?) { self.effect = effect }

        private init(resolving filter: @escaping @Sendable (EnvironmentValues) -> ViewFilter) {
            self.init(effect: { filter($0).effect(in: $1) })
        }

        private init(_ filter: ViewFilter) { self.init(resolving: { _ in filter }) }

        /// Adds `amount` to each channel; 0 changes nothing.
        public static func brightness(_ amount: Double) -> Filter { Filter(.brightness(amount)) }

        /// Scales each channel's distance from mid grey; 1 changes nothing.
        public static func contrast(_ amount: Double) -> Filter { Filter(.contrast(amount)) }

        /// 0 gives grey, and 1 changes nothing.
        public static func saturation(_ amount: Double) -> Filter { Filter(.saturation(amount)) }

        /// 1 gives grey, and 0 changes nothing.
        public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }

        /// Turns each colour round the colour wheel.
        public static func hueRotation(_ angle: Angle) -> Filter { Filter(.hueRotation(radians: angle.radians)) }

        /// Gives black that is as opaque as the colour was bright.
        public static var luminanceToAlpha: Filter { Filter(.luminanceToAlpha) }

        /// White changes nothing.
        public static func colorMultiply(_ color: Color) -> Filter {
            Filter(resolving: { .multiply(color.rgba(in: $0)) })
        }

        /// 1 gives the negative, and 0.5 a flat grey.
        public static func colorInvert(_ amount: Double = 1) -> Filter {
            var matrix = ColorMatrix()
            let (scale, bias) = (Float(1 - 2 * amount), Float(amount))
            (matrix.r1, matrix.g2, matrix.b3) = (scale, scale, scale)
            (matrix.r5, matrix.g5, matrix.b5) = (bias, bias, bias)
            return colorMatrix(matrix)
        }

        /// Maps each colour through a matrix.
        public static func colorMatrix(_ matrix: ColorMatrix) -> Filter {
            Filter(effect: { _, _ in .colorMatrix(matrix.transform) })
        }

        /// A Gaussian blur whose standard deviation is `radius` points.
        public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
            Filter(.blur(radius: radius, isOpaque: options.contains(.opaque)))
        }

        /// Gives `color` where alpha lies in a range, and nothing elsewhere.
        public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
            Filter(effect: { environment, _ in .alphaThreshold(min: min, max: max, color: color.rgba(in: environment)) }
            )
        }

        /// Moves the drawing, perhaps in perspective.
        public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
            Filter(effect: { _, _ in .transform(matrix) })
        }

        /// Lengths are in points.
        public static func shadow(
            color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
            blendMode: BlendMode = .normal, options: ShadowOptions = []
        ) -> Filter {
            let isApart: Bool = blendMode != .normal || !options.isDisjoint(with: [.shadowAbove, .shadowOnly])
            let placement: Shadow.Placement = options.contains(.invertsAlpha) ? .inside : isApart ? .alone : .behind
            let shadow = ShadowStyle(
                color: color, radius: radius, offset: CGSize(width: x, height: y), placement: placement)
            var filter = Filter(resolving: { shadow.filter(in: $0) })
            guard placement == .alone else { return filter }
            filter.compose = { caster, cast in
                let blended: DisplayItem = blendMode == .normal ? cast : cast.under(.blend(blendMode.displayed))
                if options.contains(.shadowOnly) { return blended }
                return DisplayItem(
                    DisplayNode(.group(options.contains(.shadowAbove) ? [caster, blended] : [blended, caster])))
            }
            return filter
        }

        /// What `colorEffect` does.
        public static func colorShader(_ shader: Shader) -> Filter { Filter(shader, as: .colorEffect, reach: .zero) }

        /// What `distortionEffect` does.
        public static func distortionShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
            Filter(shader, as: .distortionEffect, reach: maxSampleOffset)
        }

        /// What `layerEffect` does.
        public static func layerShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
            Filter(shader, as: .layerEffect, reach: maxSampleOffset)
        }

        private init(_ shader: Shader, as use: ShaderUse, reach: CGSize) {
            self.init(resolving: { .shader(use, shader.resolved(in: $0), maxSampleOffset: reach, isEnabled: true) })
        }
    }
}

private typealias ViewFilter = Filter
