import UIKit

/// The look of a run of a page's text. It starts as iOS's does: Times at 12 points.
struct HTMLStyle {
    /// Of the size around them, by the defaults of HTML's standard.
    private static let headingSizes: [String: CGFloat] = [
        "h1": 2, "h2": 1.5, "h3": 1.17, "h4": 1, "h5": 0.83, "h6": 0.67,
    ]

    var link: URL?
    private(set) var keepsSpaces: Bool = false
    private var face: UIFont? = UIFont(name: "Times New Roman", size: 12)
    private var size: CGFloat = 12
    private var traits: UIFontDescriptor.SymbolicTraits = []
    private var color: UIColor?
    private var lines: Set<NSAttributedString.Key> = []

    var attributes: [NSAttributedString.Key: Any] {
        let plain: UIFontDescriptor = (face ?? .systemFont(ofSize: size)).fontDescriptor
        var result: [NSAttributedString.Key: Any] = [
            .font: UIFont(descriptor: plain.withSymbolicTraits(traits) ?? plain, size: size)
        ]
        result[.foregroundColor] = color
        result[.link] = link
        for line in lines { result[line] = NSUnderlineStyle.single.rawValue }
        return result
    }

    /// The look inside an element of some name.
    func within(_ name: String) -> HTMLStyle {
        var style: HTMLStyle = self
        style.size *= Self.headingSizes[name] ?? 1
        style.keepsSpaces = keepsSpaces || name == "pre"
        switch name {
        case "b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6": style.traits.insert(.traitBold)
        case "i", "em", "cite": style.traits.insert(.traitItalic)
        case "code", "pre", "tt", "kbd": style.traits.insert(.traitMonoSpace)
        case "u", "ins": style.lines.insert(.underlineStyle)
        case "s", "strike", "del": style.lines.insert(.strikethroughStyle)
        default: break
        }
        return style
    }

    /// Takes the fonts and hexadecimal colours among some of CSS's declarations.
    mutating func apply(_ declarations: String) {
        for match in declarations.matches(of: /([\w-]+)\s*:\s*([^;!]*[^;!\s])/) {
            let value: Substring = match.2
            switch match.1 {
            case "font-family": face = Self.face(among: value)
            case "font-size": size = length(value) ?? size
            case "font-weight": set(.traitBold, to: value.hasPrefix("bold") || Int(value) ?? 0 >= 600)
            case "font-style": set(.traitItalic, to: value == "italic")
            case "color": color = Self.color(value) ?? color
            default: break
            }
        }
    }

    private mutating func set(_ trait: UIFontDescriptor.SymbolicTraits, to isOn: Bool) {
        traits = isOn ? traits.union(trait) : traits.subtracting(trait)
    }

    private func length(_ value: Substring) -> CGFloat? {
        let units: [Substring: CGFloat] = ["": 1, "px": 1, "pt": 4 / 3, "em": size, "%": size / 100]
        guard let match = value.wholeMatch(of: /([\d.]+)(.*)/), let number = Double(match.1) else { return nil }
        return units[match.2].map { $0 * number }
    }

    /// `nil` is the system font.
    private static func face(among families: Substring) -> UIFont? {
        let names: [String] = families.split(separator: ",").map {
            $0.trimmingCharacters(in: CharacterSet(charactersIn: " '\""))
        }
        return names.prefix { $0 != "-apple-system" && $0 != "system-ui" }.lazy.compactMap {
            UIFont(name: $0, size: 12)
        }.first
    }

    private static func color(_ value: Substring) -> UIColor? {
        guard let digits = value.wholeMatch(of: /#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})/)?.1,
            let number = Int(digits.count == 3 ? digits.map { "\($0)\($0)" }.joined() : String(digits), radix: 16)
        else { return nil }
        let parts: [CGFloat] = [16, 8, 0].map { CGFloat(number >> $0 & 0xFF) / 255 }
        return UIColor(red: parts[0], green: parts[1], blue: parts[2], alpha: 1)
    }
}
