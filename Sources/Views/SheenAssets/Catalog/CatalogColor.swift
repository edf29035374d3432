import CoreGraphics
import SheenDisplay

/// A colour as Xcode writes it: components in a colour space, or the name of a system colour.
struct CatalogColor: Decodable {
    /// `0.5`, `"0.500"`, `"128"` or `"0x80"`.
    struct Component: Decodable {
        var value: Double?
        /// Whether it is written as a whole number, and so counts to 255.
        var isByte: Bool = false

        init(from decoder: any Decoder) throws {
            let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
            guard let text = try? container.decode(String.self).trimmingCharacters(in: .whitespaces) else {
                value = try container.decode(Double.self)
                return
            }
            value = Double(text).flatMap { $0.isFinite ? $0 : nil }
            isByte = !text.contains(".")
        }
    }

    private enum CodingKeys: String, CodingKey {
        case space = "color-space"
        case components, reference
    }

    private static let spaces: [String: String] = [
        "srgb": CGColorSpace.sRGB, "extended-srgb": CGColorSpace.extendedSRGB, "display-p3": CGColorSpace.displayP3,
        "extended-linear-srgb": CGColorSpace.extendedLinearSRGB, "gray-gamma-22": CGColorSpace.genericGrayGamma2_2,
        "extended-gray": CGColorSpace.genericGrayGamma2_2,
    ]

    var space: String?
    var components: [String: Component]?
    var reference: String?

    func resolved(isDark: Bool) -> RGBA? {
        if let reference { return SystemColor.named(reference, isDark: isDark) }
        guard let components, let space = Self.spaces[space?.lowercased() ?? "srgb"].flatMap(CGColorSpace.init(name:))
        else { return nil }
        let names: [String] = space.model == .monochrome ? ["white"] : ["red", "green", "blue"]
        let values: [CGFloat] = names.compactMap { components[$0] }.compactMap { component in
            component.value.map { CGFloat(component.isByte ? $0 / 255 : $0) }
        }
        // Xcode writes alpha as a fraction whatever the notation, and "1" means opaque.
        let alpha: Double = components["alpha"]?.value ?? 1
        let opacity: CGFloat = CGFloat(alpha > 1 ? alpha / 255 : alpha)
        guard let color = CGColor(colorSpace: space, components: values + [opacity]) else { return nil }
        let channels = SIMD4<Float>(color.sRGBComponents).clamped(lowerBound: .zero, upperBound: .one)
        return RGBA(red: channels.x, green: channels.y, blue: channels.z, alpha: channels.w)
    }
}
