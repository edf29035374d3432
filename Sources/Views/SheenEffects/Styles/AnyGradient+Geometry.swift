/// A gradient whose colours depend on the environment, in one of the standard geometries.
private struct PlacedGradient<Style: ShapeStyle>: ShapeStyle {
    let gradient: AnyGradient
    let place: @Sendable (Gradient) -> Style

    func resolve(in environment: EnvironmentValues) -> Style { place(gradient.resolve(in: environment)) }
}

extension ShapeStyle where Self == LinearGradient {
    /// Lays a gradient such as `Color.gradient` between two points.
    public static func linearGradient(_ gradient: AnyGradient, startPoint: UnitPoint, endPoint: UnitPoint)
        -> some ShapeStyle
    {
        PlacedGradient(gradient: gradient) { Self(gradient: $0, startPoint: startPoint, endPoint: endPoint) }
    }
}

extension ShapeStyle where Self == RadialGradient {
    /// Lays a gradient such as `Color.gradient` between two circles, whose radii are in points.
    public static func radialGradient(
        _ gradient: AnyGradient, center: UnitPoint = .center, startRadius: CGFloat = 0, endRadius: CGFloat
    ) -> some ShapeStyle {
        PlacedGradient(gradient: gradient) {
            Self(gradient: $0, center: center, startRadius: startRadius, endRadius: endRadius)
        }
    }
}

extension ShapeStyle where Self == AngularGradient {
    /// Lays a gradient such as `Color.gradient` round a point, between two angles.
    public static func angularGradient(
        _ gradient: AnyGradient, center: UnitPoint = .center, startAngle: Angle, endAngle: Angle
    ) -> some ShapeStyle {
        PlacedGradient(gradient: gradient) {
            Self(gradient: $0, center: center, startAngle: startAngle, endAngle: endAngle)
        }
    }

    /// Lays a gradient such as `Color.gradient` once round a point, starting at `angle`.
    public static func conicGradient(_ gradient: AnyGradient, center: UnitPoint = .center, angle: Angle = .zero)
        -> some ShapeStyle
    {
        PlacedGradient(gradient: gradient) { Self(gradient: $0, center: center, angle: angle) }
    }
}
