/// A colour as a picker moves through them. All components lie between 0 and 1.
struct HSBColor: Equatable {
    var hue: Double
    var saturation: Double
    var brightness: Double
    var opacity: Double

    var color: Color { Color(hue: hue, saturation: saturation, brightness: brightness, opacity: opacity) }

    var opaque: Color { Color(hue: hue, saturation: saturation, brightness: brightness) }

    /// `#RRGGBB`, with `AA` unless it is opaque.
    var hex: String {
        let rgb = color.resolve(in: EnvironmentValues())
        let bytes = [rgb.red, rgb.green, rgb.blue, rgb.opacity].map { Int(($0.clamped(to: 0...1) * 255).rounded()) }
        return "#" + bytes.prefix(bytes[3] == 255 ? 3 : 4).map { String(format: "%02X", $0) }.joined()
    }
}

extension HSBColor {
    init(_ color: Color.Resolved) {
        let (red, green, blue) = (Double(color.red), Double(color.green), Double(color.blue))
        let highest = max(red, green, blue)
        let range = highest - min(red, green, blue)
        let sector: Double =
            if range == 0 {
                0
            } else if highest == red {
                (green - blue) / range
            } else if highest == green {
                (blue - red) / range + 2
            } else {
                (red - green) / range + 4
            }
        self.init(
            hue: (sector < 0 ? sector + 6 : sector) / 6, saturation: highest > 0 ? range / highest : 0,
            brightness: highest, opacity: Double(color.opacity))
    }
}
