import SheenSupport

/// Colours at the points of a grid, which may be bent, blended across its patches.
public struct MeshGradient: ShapeStyle, Equatable {
    /// A point of the grid, with the control points of the four edges that meet there.
    public struct BezierPoint: Equatable, Sendable {
        public var position: SIMD2<Float>
        public var leadingControlPoint: SIMD2<Float>
        public var topControlPoint: SIMD2<Float>
        public var trailingControlPoint: SIMD2<Float>
        public var bottomControlPoint: SIMD2<Float>

        /// All five are fractions of the frame.
        public init(
            position: SIMD2<Float>, leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>,
            trailingControlPoint: SIMD2<Float>, bottomControlPoint: SIMD2<Float>
        ) {
            self.position = position
            self.leadingControlPoint = leadingControlPoint
            self.topControlPoint = topControlPoint
            self.trailingControlPoint = trailingControlPoint
            self.bottomControlPoint = bottomControlPoint
        }
    }

    /// The grid's points, row by row, as fractions of the frame.
    public enum Locations: Equatable, Sendable {
        case points([SIMD2<Float>])
        case bezierPoints([BezierPoint])
    }

    /// The colour of each point.
    public enum Colors: Equatable, Sendable {
        case colors([Color])
        case resolvedColors([Color.Resolved])
    }

    /// The points in a row.
    public var width: Int
    /// The points in a column.
    public var height: Int
    public var locations: Locations
    public var colors: Colors
    /// What shows where the mesh leaves the frame uncovered.
    public var background: Color
    /// Whether colours ease into each other, rather than change evenly.
    public var smoothsColors: Bool
    public var colorSpace: Gradient.ColorSpace

    /// Needs at least 2x2 points, and a colour for each. Otherwise it warns, and shows the background.
    public init(
        width: Int, height: Int, locations: Locations, colors: Colors, background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        (self.width, self.height, self.locations, self.colors) = (width, height, locations, colors)
        (self.background, self.smoothsColors, self.colorSpace) = (background, smoothsColors, colorSpace)
    }

    public init(
        width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .points(points), colors: .colors(colors), background: background,
            smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, points: [SIMD2<Float>], resolvedColors: [Color.Resolved], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .points(points), colors: .resolvedColors(resolvedColors),
            background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .bezierPoints(bezierPoints), colors: .colors(colors),
            background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    /// A mesh with curves of your own, and colours that are the same in every appearance.
    public init(
        width: Int, height: Int, bezierPoints: [BezierPoint], resolvedColors: [Color.Resolved],
        background: Color = .clear, smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .bezierPoints(bezierPoints),
            colors: .resolvedColors(resolvedColors), background: background, smoothsColors: smoothsColors,
            colorSpace: colorSpace)
    }

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        let given: [Color] =
            switch colors {
            case .colors(let colors): colors
            case .resolvedColors(let colors): colors.map { Color($0) }
            }
        guard let mesh = Mesh(self, colors: given.map { $0.rgba(in: environment) }) else {
            Log.warnOnce(
                "a \(width)x\(height) MeshGradient needs at least 2x2 points, and one point and one colour for each")
            return background._resolveStyle(in: environment)
        }
        let function = ShaderFunction(library: ShaderLibrary(id: .module(name: "SheenEffects")), name: "meshGradient")
        return Shader(function: function, arguments: [.boundingRect, .color(background)] + mesh.refined())
            ._resolveStyle(in: environment)
    }
}

extension MeshGradient: View {
    public typealias Body = _ShapeView<Rectangle, MeshGradient, EmptyView>
}
