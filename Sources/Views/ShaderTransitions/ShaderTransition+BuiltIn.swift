import SheenViews

extension ShaderTransition {
    /// The screen runs down in columns.
    public static var melt: ShaderTransition { melt() }
    /// Waves spread from the middle.
    public static var ripple: ShaderTransition { ripple() }
    /// The screen burns away behind a glowing edge.
    public static var burn: ShaderTransition { burn() }
    /// The screen turns like a page.
    public static var pageCurl: ShaderTransition { builtIn("pageCurl", duration: 0.9) }
    /// The screens are two sides of a turning cube.
    public static var cube: ShaderTransition { builtIn("cube", duration: 0.8, curve: .easeInOut) }
    /// Tiles turn over in a wave.
    public static var tiles: ShaderTransition { tiles() }
    /// Reeded glass passes over the screen.
    public static var glass: ShaderTransition { glass() }
    /// A rush through one screen onto the next.
    public static var warp: ShaderTransition { builtIn("warp", duration: 0.7) }

    /// The screen runs down in columns of `columnWidth` points.
    public static func melt(columnWidth: CGFloat = 6) -> ShaderTransition {
        builtIn("melt", duration: 1.1, values: ["columnWidth": .float(columnWidth)])
    }

    /// Waves spread from `origin`.
    public static func ripple(from origin: UnitPoint = .center) -> ShaderTransition {
        builtIn("ripple", duration: 1.1, curve: hurriedEnds, values: ["origin": .float2(origin.x, origin.y)])
    }

    /// The screen burns away behind an edge that glows in a colour.
    public static func burn(glow: Color = Color(red: 1, green: 0.42, blue: 0.08)) -> ShaderTransition {
        builtIn("burn", duration: 1.3, curve: hurriedEnds, values: ["glow": .color(glow)])
    }

    /// Tiles of about `side` points turn over in a wave.
    public static func tiles(side: CGFloat = 64) -> ShaderTransition {
        builtIn("tiles", duration: 1, values: ["side": .float(side)])
    }

    /// Glass with reeds of about `reedWidth` points passes over the screen.
    public static func glass(reedWidth: CGFloat = 28) -> ShaderTransition {
        builtIn("glass", duration: 1, values: ["reedWidth": .float(reedWidth)])
    }

    /// For a front that spends its first and last moments almost out of sight.
    private static let hurriedEnds: UnitCurve = .bezier(
        startControlPoint: UnitPoint(x: 0.1, y: 0.4), endControlPoint: UnitPoint(x: 0.9, y: 0.6))

    private static func builtIn(
        _ name: String, duration: TimeInterval, curve: UnitCurve = .linear, values: [String: Shader.Argument] = [:]
    ) -> ShaderTransition {
        let function = ShaderFunction(library: ShaderLibrary(id: .module(name: "ShaderTransitions")), name: name)
        return ShaderTransition(function, duration: duration, curve: curve, values: values)
    }
}
