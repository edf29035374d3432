extension GraphicsContext {
    /// How a gradient goes on beyond its ends, and is blended.
    public struct GradientOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let `repeat`: GradientOptions = GradientOptions(rawValue: 1)
        public static let mirror: GradientOptions = GradientOptions(rawValue: 2)
        public static let linearColor: GradientOptions = GradientOptions(rawValue: 4)
    }

    /// What a path is filled with.
    public struct Shading: Sendable {
        private let style: AnyShapeStyle
        /// Replaces the style's own paint, for a geometry in the canvas's points.
        private var adjust: @Sendable (Paint, CGRect) -> Paint = { paint, _ in paint }

        private init(_ style: some ShapeStyle) { self.style = AnyShapeStyle(style) }

        /// The foreground style of the canvas.
        public static var foreground: Shading { Shading(ForegroundStyle()) }

        /// A style, laid out in the box around each path.
        public static func style(_ style: some ShapeStyle) -> Shading { Shading(style) }

        /// A colour.
        public static func color(_ color: Color) -> Shading { Shading(color) }

        /// A colour from its components.
        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            Shading(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        /// A grey.
        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            Shading(Color(colorSpace, white: white, opacity: opacity))
        }

        /// A shader, whose `boundingRect` argument is `bounds`.
        public static func shader(_ shader: Shader, bounds: CGRect = .zero) -> Shading { Shading(shader.in(bounds)) }

        /// A mesh gradient over the box around each path.
        public static func meshGradient(_ mesh: MeshGradient) -> Shading { Shading(mesh) }

        /// Copies of an image, one of which starts at `origin`.
        public static func tiledImage(
            _ image: Image, origin: CGPoint = .zero, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1),
            scale: CGFloat = 1
        ) -> Shading {
            Shading(
                ImagePaint(image: image, sourceRect: sourceRect, scale: scale).in(CGRect(origin: origin, size: .zero)))
        }

        /// A gradient between two points.
        public static func linearGradient(
            _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
        ) -> Shading {
            Shading(gradient, .linear(start: startPoint, end: endPoint), options)
        }

        /// A gradient between two circles.
        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
            options: GradientOptions = []
        ) -> Shading {
            let round = CGSize(width: 1, height: 1)
            return Shading(
                gradient, .radial(center: center, startRadius: startRadius, endRadius: endRadius, stretch: round),
                options)
        }

        /// A gradient around a point.
        public static func conicGradient(
            _ gradient: Gradient, center: CGPoint, angle: Angle = Angle(), options: GradientOptions = []
        ) -> Shading {
            Shading(
                gradient, .angular(center: center, startAngle: angle.radians, endAngle: angle.radians + 2 * .pi),
                options)
        }

        private init(_ gradient: Gradient, _ geometry: GradientPaint.Geometry, _ options: GradientOptions) {
            self.init(gradient)
            adjust = { paint, bounds in
                guard case .gradient(var gradient) = paint else { return paint }
                gradient.geometry = geometry
                if options.contains(.linearColor) { gradient.blendInLinearLight() }
                if !options.isDisjoint(with: [.repeat, .mirror]) {
                    gradient.tile(over: bounds, mirroring: options.contains(.mirror))
                }
                return .gradient(gradient)
            }
        }

        /// What `fill` makes of the paint, with the shadows of the style.
        func draw(in environment: EnvironmentValues, bounds: @autoclosure () -> CGRect, _ fill: (Paint) -> DisplayItem)
            -> DisplayItem
        {
            let resolved = style._resolveStyle(in: environment)
            return resolved.finish(
                fill(resolved.color.map(Paint.color) ?? adjust(resolved.paint(in: bounds()), bounds())))
        }
    }

    /// A shading that is ready for repeated use, as every shading is.
    public func resolve(_ shading: Shading) -> Shading { shading }
}
