import SheenAssets

/// How a symbol is coloured.
public struct SymbolRenderingMode: Hashable, Sendable {
    private let name: String

    /// In the foreground style.
    public static let monochrome: SymbolRenderingMode = SymbolRenderingMode(name: "monochrome")
    /// In the colour of the thing shown, where it has one.
    public static let multicolor: SymbolRenderingMode = SymbolRenderingMode(name: "multicolor")
    /// In the foreground style, with a paler enclosure.
    public static let hierarchical: SymbolRenderingMode = SymbolRenderingMode(name: "hierarchical")
    /// In the first foreground style, with the enclosure in the second.
    public static let palette: SymbolRenderingMode = SymbolRenderingMode(name: "palette")
}

extension Image {
    func symbolMode(in environment: EnvironmentValues) -> SymbolRenderingMode {
        let stated = symbolMode ?? (renderingMode == .original ? .multicolor : environment.symbolRenderingMode)
        return stated ?? (environment.hasPalette ? .palette : .monochrome)
    }
}

extension ImageElement {
    private static let enclosures: Set<Substring> = [
        "circle", "square", "rectangle", "triangle", "diamond", "octagon", "seal", "shield", "app",
    ]
    /// By the first word of a symbol's name.
    private static let naturalColors: [Substring: Color] = [
        "heart": .red, "trash": .red, "minus": .red, "xmark": .red, "flame": .orange, "flag": .orange, "pin": .orange,
        "star": .yellow, "sun": .yellow, "bolt": .yellow, "bell": .yellow, "sparkles": .yellow,
        "exclamationmark": .yellow,
        "leaf": .green, "plus": .green, "checkmark": .green, "phone": .green, "drop": .cyan, "folder": .cyan,
        "info": .blue,
    ]

    mutating func colour(
        symbolNamed name: String, weight: Int, mode: SymbolRenderingMode, in environment: EnvironmentValues
    ) {
        guard mode != .monochrome, let primary = style else { return }
        let words = name.split(separator: ".")
        let isEnclosed = words.count > 2 && words.last == "fill" && Self.enclosures.contains(words[words.count - 2])
        let shape = isEnclosed ? Symbol.named(words.suffix(2).joined(separator: "."), weight: weight) : nil
        let behind: ResolvedStyle
        if mode == .multicolor, let color = words.first.flatMap({ Self.naturalColors[$0] }) {
            behind = color._resolveStyle(in: environment)
            style = shape == nil ? behind : ResolvedStyle(.color(.white))
        } else if mode == .palette, environment.hasPalette {
            behind = HierarchicalShapeStyle.secondary._resolveStyle(in: environment)
        } else if mode == .hierarchical {
            behind = primary.opacity(0.25)
        } else {
            return
        }
        enclosure = shape.map { Enclosure(shape: $0, style: behind) }
    }
}

extension EnvironmentValues {
    private enum SymbolModeKey: EnvironmentKey {
        static var defaultValue: SymbolRenderingMode? { nil }
    }

    /// Naming two styles asks for a palette.
    fileprivate var hasPalette: Bool { foregroundStyles.last?.count ?? 0 > 1 }

    /// How symbols are coloured; `nil` goes by the number of foreground styles.
    public var symbolRenderingMode: SymbolRenderingMode? {
        get { self[SymbolModeKey.self] }
        set { self[SymbolModeKey.self] = newValue }
    }
}

extension View {
    /// Sets how symbols are coloured.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
        environment(\.symbolRenderingMode, mode)
    }
}
