/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
    /// What a custom detent knows of its sheet.
    @dynamicMemberLookup
    public struct Context {
        /// The height of a large sheet.
        public let maxDetentValue: CGFloat
        let environment: EnvironmentValues

        /// A value of the sheet's environment.
        public subscript<Value>(dynamicMember keyPath: KeyPath<EnvironmentValues, Value>) -> Value {
            environment[keyPath: keyPath]
        }
    }

    private struct Custom: Hashable, Sendable {
        let type: any CustomPresentationDetent.Type

        static func == (lhs: Custom, rhs: Custom) -> Bool { lhs.type == rhs.type }

        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type)) }
    }

    private enum Rule: Hashable {
        case fraction(CGFloat)
        case height(CGFloat)
        case custom(Custom)
    }

    private let rule: Rule

    /// About half the window.
    public static let medium: PresentationDetent = fraction(0.53)
    /// Nearly all the window.
    public static let large: PresentationDetent = fraction(1)

    /// A share of the height of a large sheet.
    public static func fraction(_ fraction: CGFloat) -> PresentationDetent {
        PresentationDetent(rule: .fraction(fraction.isNaN ? 1 : fraction))
    }

    /// A height in points.
    public static func height(_ height: CGFloat) -> PresentationDetent {
        PresentationDetent(rule: .height(height.isNaN ? .infinity : height))
    }

    /// A height that a type works out.
    public static func custom<Detent: CustomPresentationDetent>(_ type: Detent.Type) -> PresentationDetent {
        PresentationDetent(rule: .custom(Custom(type: type)))
    }

    func height(in context: Context) -> CGFloat? {
        let height: CGFloat? =
            switch rule {
            case .fraction(let fraction): fraction * context.maxDetentValue
            case .height(let height): height
            case .custom(let custom): custom.type.height(in: context)
            }
        return height.map { $0 > 24 ? min($0, context.maxDetentValue) : 24 }
    }
}

/// A sheet height of your own.
public protocol CustomPresentationDetent: SendableMetatype {
    typealias Context = PresentationDetent.Context

    /// The height; `nil` leaves the detent out.
    static func height(in context: Context) -> CGFloat?
}
