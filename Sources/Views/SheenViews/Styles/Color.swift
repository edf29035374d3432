import SheenAssets
import SheenSupport

/// A colour, which may adapt to the environment. As a view it fills its frame.
public struct Color: Hashable, Sendable {
    /// The spaces that components can be given in.
    public enum RGBColorSpace: Sendable {
        case sRGB, sRGBLinear, displayP3
    }

    package enum Source: Hashable, Sendable {
        case adaptive(light: RGBA, dark: RGBA)
        case accent
    }

    package let source: Source
    private(set) var opacityFactor: Double = 1
    /// For one of the system's backgrounds, 0 to 2 from primary to tertiary.
    private var surfaceLevel: UInt8?

    package init(source: Source) {
        self.source = source
    }

    package init(light: RGBA, dark: RGBA) {
        source = .adaptive(light: light, dark: dark)
    }

    package init(_ color: RGBA) {
        self.init(light: color, dark: color)
    }

    /// A colour from components between 0 and 1.
    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        func unit(_ value: Double) -> Float { value > 0 ? Float(min(value, 1)) : 0 }
        var color = SIMD3(red, green, blue)
        if colorSpace != .sRGB,
            let space = CGColorSpace(name: colorSpace == .displayP3 ? CGColorSpace.displayP3 : CGColorSpace.linearSRGB)
        {
            color = space.sRGB(from: color)
        }
        self.init(RGBA(red: unit(color.x), green: unit(color.y), blue: unit(color.z), alpha: unit(opacity)))
    }

    /// A grey.
    public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
    }

    /// A colour from hue, saturation and brightness between 0 and 1.
    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        func channel(_ offset: Double) -> Double {
            let sector = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
    }

    /// A colour from an asset catalogue. An unknown name is clear, with a warning.
    public init(_ name: String, bundle: Bundle? = nil) {
        let light = AssetCatalog.color(named: name, in: bundle ?? .main, isDark: false)
        let dark = AssetCatalog.color(named: name, in: bundle ?? .main, isDark: true)
        if light == nil { Log.warnOnce("no colour is named '\(name)' in the asset catalogues") }
        self.init(light: light ?? .clear, dark: dark ?? .clear)
    }

    /// The same colour as a Core Graphics one.
    public init(cgColor: CGColor) {
        let components = cgColor.sRGBComponents
        self.init(red: components.x, green: components.y, blue: components.z, opacity: components.w)
    }

    /// The colour, made more transparent.
    public func opacity(_ opacity: Double) -> Color {
        var result = self
        result.opacityFactor *= opacity > 0 ? min(opacity, 1) : 0
        return result
    }

    /// The colour before any `opacity(_:)`.
    var unfaded: Color {
        var result = self
        result.opacityFactor = 1
        return result
    }

    package func rgba(in environment: EnvironmentValues) -> RGBA {
        switch source {
        case .adaptive(let light, let dark):
            guard light != dark else { return light.opacity(opacityFactor) }
            let adaptation: ColorAdaptation = environment[ColorAdaptation.self]
            if adaptation.contrast == .increased,
                let stronger = SystemColor.withIncreasedContrast(
                    light: light, dark: dark, isDark: adaptation.scheme == .dark)
            {
                return stronger.opacity(opacityFactor)
            }
            guard adaptation.scheme == .dark else { return light.opacity(opacityFactor) }
            guard let surfaceLevel, environment.isElevated else { return dark.opacity(opacityFactor) }
            return RGBA(hex: [0x1C1C1E, 0x2C2C2E, 0x3A3A3C][Int(surfaceLevel)]).opacity(opacityFactor)
        case .accent:
            return environment.accentColor.rgba(in: environment).opacity(opacityFactor)
        }
    }

    /// One of UIKit's colours, such as `systemGray6` or `separator`.
    package static func system(_ name: String) -> Color {
        var color = Color(
            light: SystemColor.named(name, isDark: false) ?? .clear,
            dark: SystemColor.named(name, isDark: true) ?? .clear)
        if name.hasSuffix("Background") {
            color.surfaceLevel = ["system", "secondary", "tertiary"].firstIndex(where: name.hasPrefix).map { UInt8($0) }
        }
        return color
    }
}

extension EnvironmentValues {
    private enum ElevationKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    /// Whether the view is on a sheet, where the dark backgrounds are each a step lighter.
    package var isElevated: Bool {
        get { self[ElevationKey.self] }
        set { self[ElevationKey.self] = newValue }
    }
}

extension Color: ShapeStyle {
    /// A colour's components in one environment, in sRGB.
    public struct Resolved: ShapeStyle, Hashable, Codable {
        public var red: Float
        public var green: Float
        public var blue: Float
        public var opacity: Float

        /// Components run from 0 to 1, and are not premultiplied.
        public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
            self.red = red
            self.green = green
            self.blue = blue
            self.opacity = opacity
        }

        public func resolve(in environment: EnvironmentValues) -> Color { Color(self) }
    }

    /// A colour that does not adapt.
    public init(_ resolved: Resolved) {
        self.init(
            red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
            opacity: Double(resolved.opacity))
    }

    public func resolve(in environment: EnvironmentValues) -> Resolved {
        let color = rgba(in: environment)
        return Resolved(red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        ResolvedStyle(.color(rgba(in: environment)))
    }
}

extension Color: View, ElementView {
    public var body: Never { neverBody("Color") }

    package func element(in environment: EnvironmentValues) -> ShapeElement<Rectangle> {
        ShapeElement(shape: Rectangle(), style: _resolveStyle(in: environment), mode: .fill(FillStyle()))
    }
}
