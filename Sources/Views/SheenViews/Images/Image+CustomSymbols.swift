import SheenAssets

extension Image {
    /// A custom symbol from an asset catalogue. `variableValue`, from 0 to 1, lights its layers of variable colour.
    public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
        self.init(name, bundle: bundle)
        self.variableValue = variableValue.map { $0 > 0 ? min($0, 1) : 0 }
    }

    /// A custom symbol that is partly lit, with what assistive technology calls it.
    public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil, label: Text) {
        self.init(name, variableValue: variableValue, bundle: bundle)
        self.label = .text(label)
    }

    /// A custom symbol that is partly lit, and says nothing to assistive technology.
    public init(decorative name: String, variableValue: Double?, bundle: Bundle? = nil) {
        self.init(name, variableValue: variableValue, bundle: bundle)
        label = nil
    }

    /// The template behind a custom symbol, in the environment's variant if the catalogue has that; `nil` for any
    /// other image.
    func symbolTemplate(in environment: EnvironmentValues) -> SymbolTemplate? {
        guard case .named(let name, let bundle) = source,
            let plain = AssetCatalog.symbol(named: name, in: bundle ?? .main)
        else { return nil }
        return AssetCatalog.symbol(named: environment.symbolVariants.applied(to: name), in: bundle ?? .main) ?? plain
    }

    /// Makes `element` show a custom symbol, whose first layers are in `style`.
    func show(
        _ template: SymbolTemplate, in element: inout ImageElement, font: FontDescription, style: ResolvedStyle,
        environment: EnvironmentValues
    ) {
        let mode: SymbolRenderingMode = symbolMode(in: environment)
        let layering: SymbolTemplate.Mode =
            mode == .monochrome ? .monochrome : mode == .multicolor ? .multicolor : .hierarchical
        let design = SymbolDesign(weight: font.weight, scale: environment.imageScale.design)
        let symbol: Symbol = template.symbol(design, mode: layering, value: variableValue)
        element.content = .symbol(symbol, fontSize: font.size, scale: 1)
        element.style = style
        element.layerStyles = symbol.layers.map { layer in
            switch layer.ink {
            case .level(0): nil
            case .level(let level) where mode == .palette:
                (level == 1 ? HierarchicalShapeStyle.secondary : .tertiary)._resolveStyle(in: environment)
            case .level(let level): style.opacity(level == 1 ? 0.5 : 0.25)
            case .color(let name, let fill): self.style(ofColorNamed: name, fill: fill, in: environment)
            }
        }
    }

    private func style(ofColorNamed name: String, fill: RGBA?, in environment: EnvironmentValues) -> ResolvedStyle? {
        guard name != "tintColor" else { return TintShapeStyle()._resolveStyle(in: environment) }
        guard case .named(_, let bundle) = source else { return nil }
        let isDark: Bool = environment.colorScheme == .dark
        let color: RGBA? =
            SystemColor.named(name, isDark: isDark)
            ?? AssetCatalog.color(named: name, in: bundle ?? .main, isDark: isDark) ?? fill
        return color.map { ResolvedStyle(.color($0)) }
    }
}

extension Image.Scale {
    var design: SymbolDesign.Scale {
        switch self {
        case .small: .small
        case .medium: .medium
        case .large: .large
        }
    }
}
