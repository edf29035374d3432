/// The form of a symbol: filled, enclosed or slashed.
public struct SymbolVariants: Hashable, Sendable {
    private var isFilled: Bool = false
    private var isSlashed: Bool = false
    private var shape: String?

    public static let none: SymbolVariants = SymbolVariants()
    public static let circle: SymbolVariants = SymbolVariants(shape: "circle")
    public static let square: SymbolVariants = SymbolVariants(shape: "square")
    public static let rectangle: SymbolVariants = SymbolVariants(shape: "rectangle")
    public static let fill: SymbolVariants = SymbolVariants(isFilled: true)
    public static let slash: SymbolVariants = SymbolVariants(isSlashed: true)

    /// These variants, inside a circle.
    public var circle: SymbolVariants { adding(.circle) }
    /// These variants, inside a square.
    public var square: SymbolVariants { adding(.square) }
    /// These variants, inside a rectangle.
    public var rectangle: SymbolVariants { adding(.rectangle) }
    /// These variants, filled.
    public var fill: SymbolVariants { adding(.fill) }
    /// These variants, struck through.
    public var slash: SymbolVariants { adding(.slash) }

    /// Whether this form includes another.
    public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

    fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
        SymbolVariants(
            isFilled: isFilled || other.isFilled, isSlashed: isSlashed || other.isSlashed, shape: other.shape ?? shape)
    }

    /// The name of a symbol in this form.
    func applied(to name: String) -> String {
        guard self != .none else { return name }
        var words = name.split(separator: ".").map(String.init)
        let wasFilled = words.last == "fill"
        if wasFilled { words.removeLast() }
        let isEnclosed = ["circle", "square", "rectangle"].contains(words.last)
        if isSlashed, !words.contains("slash") {
            words.insert("slash", at: words.count - (isEnclosed && words.count > 1 ? 1 : 0))
        }
        if let shape, !isEnclosed { words.append(shape) }
        return (words + (isFilled || wasFilled ? ["fill"] : [])).joined(separator: ".")
    }
}

extension EnvironmentValues {
    private enum SymbolVariantsKey: EnvironmentKey {
        static var defaultValue: SymbolVariants { .none }
    }

    /// The form that symbols take.
    public var symbolVariants: SymbolVariants {
        get { self[SymbolVariantsKey.self] }
        set { self[SymbolVariantsKey.self] = newValue }
    }
}

extension View {
    /// Adds to the form that symbols take.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        modifyingEnvironment { $0.symbolVariants = $0.symbolVariants.adding(variant) }
    }
}
