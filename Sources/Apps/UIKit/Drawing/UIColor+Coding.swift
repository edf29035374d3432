import SheenViews

extension UIColor: NSSecureCoding {
    public static var supportsSecureCoding: Bool { true }

    /// iOS's keys for the light appearance, and then the same for the dark one.
    private static func keys(for style: UIUserInterfaceStyle) -> [String] {
        ["UIRed", "UIGreen", "UIBlue", "UIAlpha"].map { style == .dark ? $0 + "-Dark" : $0 }
    }

    /// A colour from an archive.
    public convenience init?(coder: NSCoder) {
        guard Self.keys(for: .light).allSatisfy(coder.containsValue) else { return nil }
        self.init { traits in
            let own: [String] = Self.keys(for: traits.userInterfaceStyle)
            let parts: [CGFloat] = (own.allSatisfy(coder.containsValue) ? own : Self.keys(for: .light)).map {
                CGFloat(coder.decodeFloat(forKey: $0))
            }
            return UIColor(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
        }
    }

    /// Writes both appearances.
    public func encode(with coder: NSCoder) {
        for style in [UIUserInterfaceStyle.light, .dark] {
            let color: RGBA = rgba(for: UITraitCollection(userInterfaceStyle: style))
            for (key, part) in zip(Self.keys(for: style), [color.red, color.green, color.blue, color.alpha]) {
                coder.encode(part, forKey: key)
            }
        }
    }
}
