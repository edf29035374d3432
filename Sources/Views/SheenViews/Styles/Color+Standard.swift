import SheenAssets

extension Color {
    public static let red: Color = .system("systemRed")
    public static let orange: Color = .system("systemOrange")
    public static let yellow: Color = .system("systemYellow")
    public static let green: Color = .system("systemGreen")
    public static let mint: Color = .system("systemMint")
    public static let teal: Color = .system("systemTeal")
    public static let cyan: Color = .system("systemCyan")
    public static let blue: Color = .system("systemBlue")
    public static let indigo: Color = .system("systemIndigo")
    public static let purple: Color = .system("systemPurple")
    public static let pink: Color = .system("systemPink")
    public static let brown: Color = .system("systemBrown")
    public static let gray: Color = .system("systemGray")
    public static let white: Color = Color(RGBA.white)
    public static let black: Color = Color(RGBA.black)
    public static let clear: Color = Color(RGBA.clear)
    /// The colour of text.
    public static let primary: Color = .system("label")
    /// The colour of less important text.
    public static let secondary: Color = .system("secondaryLabel")
    /// The colour of controls: the one set by `accentColor(_:)`, or the catalogue's `AccentColor`, or blue.
    public static let accentColor: Color = Color(source: .accent)

    fileprivate static let appAccent: Color = {
        let name: String = Bundle.main.infoDictionary?["NSAccentColorName"] as? String ?? "AccentColor"
        return AssetCatalog.color(named: name, in: .main, isDark: false) == nil ? .blue : Color(name)
    }()
}

/// The standard colours, where a style is wanted.
extension ShapeStyle where Self == Color {
    public static var red: Color { Color.red }
    public static var orange: Color { Color.orange }
    public static var yellow: Color { Color.yellow }
    public static var green: Color { Color.green }
    public static var mint: Color { Color.mint }
    public static var teal: Color { Color.teal }
    public static var cyan: Color { Color.cyan }
    public static var blue: Color { Color.blue }
    public static var indigo: Color { Color.indigo }
    public static var purple: Color { Color.purple }
    public static var pink: Color { Color.pink }
    public static var brown: Color { Color.brown }
    public static var gray: Color { Color.gray }
    public static var white: Color { Color.white }
    public static var black: Color { Color.black }
    public static var clear: Color { Color.clear }
}

extension EnvironmentValues {
    private enum AccentColorKey: EnvironmentKey {
        static var defaultValue: Color { .appAccent }
    }

    /// Never `Color.accentColor` itself.
    package var accentColor: Color {
        get { self[AccentColorKey.self] }
        set { if newValue.source != .accent { self[AccentColorKey.self] = newValue } }
    }
}

extension View {
    /// Sets what `Color.accentColor` stands for.
    public func accentColor(_ accentColor: Color?) -> some View {
        modifyingEnvironment { $0.accentColor = accentColor ?? .appAccent }
    }
}
