import SheenAssets
import SheenViews

/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

/// A colour, which may adapt to the light and dark appearance.
public final class UIColor: NSObject, Sendable, _ExpressibleByColorLiteral {
    fileprivate let color: Color

    /// The same colour as a SwiftUI one.
    public init(_ color: Color) {
        self.color = color
    }

    /// A colour from components between 0 and 1.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
    }

    /// A colour from components in Display P3.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
    }

    /// A grey.
    public convenience init(white: CGFloat, alpha: CGFloat) { self.init(Color(white: white, opacity: alpha)) }

    /// A colour from hue, saturation and brightness between 0 and 1.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
    }

    /// The same colour as a Core Graphics one.
    public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

    /// A colour from an asset catalogue, if it has one of that name.
    public convenience init?(
        named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
    ) {
        guard AssetCatalog.color(named: name, in: bundle ?? .main, isDark: false) != nil else { return nil }
        self.init(Color(name, bundle: bundle))
    }

    /// A colour from an asset catalogue.
    public convenience init(resource: ColorResource) { self.init(Color(resource)) }

    /// A colour that adapts. `dynamicProvider` is asked at once about both appearances.
    public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        func variant(_ style: UIUserInterfaceStyle) -> RGBA {
            let traits = UITraitCollection(userInterfaceStyle: style)
            return dynamicProvider(traits).rgba(for: traits)
        }
        self.init(Color(light: variant(.light), dark: variant(.dark)))
    }

    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(Color(Color.Resolved(red: red, green: green, blue: blue, opacity: alpha)))
    }

    /// The colour with another alpha in place of its own.
    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor { traits in
            var color = rgba(for: traits)
            color.alpha = alpha > 0 ? Float(min(alpha, 1)) : 0
            return UIColor(Color(color))
        }
    }

    /// The colour as it is in one appearance.
    public func resolvedColor(with traits: UITraitCollection) -> UIColor { UIColor(Color(rgba(for: traits))) }

    /// The colour as it is in the current appearance.
    public var cgColor: CGColor {
        let (red, green, blue, alpha) = components
        return CGColor(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Reads the components in the current appearance.
    @discardableResult
    public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?,
        alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let own = components
        for (result, value) in [(red, own.red), (green, own.green), (blue, own.blue), (alpha, own.alpha)] {
            result?.pointee = value
        }
        return true
    }

    /// Reads the hue, saturation and brightness in the current appearance.
    @discardableResult
    public func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let (red, green, blue, opacity) = components
        let most = max(red, green, blue)
        let range = most - min(red, green, blue)
        let (lead, base): (CGFloat, CGFloat) =
            most == red ? (green - blue, 6) : most == green ? (blue - red, 2) : (red - green, 4)
        hue?.pointee = range > 0 ? (base + lead / range).truncatingRemainder(dividingBy: 6) / 6 : 0
        saturation?.pointee = most > 0 ? range / most : 0
        brightness?.pointee = most
        alpha?.pointee = opacity
        return true
    }

    /// Reads the grey that is as light as the colour.
    @discardableResult
    public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let (red, green, blue, opacity) = components
        let weighted: [CGFloat] = [0.2126 * red, 0.7152 * green, 0.0722 * blue]
        white?.pointee = weighted.reduce(0, +)
        alpha?.pointee = opacity
        return true
    }

    public override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.color == color }

    public override var hash: Int { color.hashValue }

    private var components: (red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        let color = rgba(for: .current)
        return (CGFloat(color.red), CGFloat(color.green), CGFloat(color.blue), CGFloat(color.alpha))
    }

    func rgba(for traits: UITraitCollection) -> RGBA { color.rgba(in: traits.environment) }
}

extension Color {
    /// The same colour as a UIKit one.
    public init(uiColor: UIColor) {
        self = uiColor.color
    }

    /// The same colour as a UIKit one.
    public init(_ color: UIColor) {
        self = color.color
    }
}
