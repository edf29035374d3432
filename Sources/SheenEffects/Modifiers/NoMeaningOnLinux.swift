// What is here is accepted and changes nothing, because what it is about does not exist in a Linux window.

/// How an iPad's pointer marks a view.
public struct HoverEffect: Sendable {
    public static let automatic: HoverEffect = HoverEffect()
    public static let highlight: HoverEffect = HoverEffect()
    public static let lift: HoverEffect = HoverEffect()
}

/// A vibration or sound.
public struct SensoryFeedback: Equatable, Sendable {
    /// How heavy an impact feels.
    public struct Weight: Equatable, Sendable {
        private let step: Int

        public static let light: Self = Self(step: 0)
        public static let medium: Self = Self(step: 1)
        public static let heavy: Self = Self(step: 2)
    }

    /// How hard an impact feels.
    public struct Flexibility: Equatable, Sendable {
        private let step: Int

        public static let rigid: Self = Self(step: 0)
        public static let solid: Self = Self(step: 1)
        public static let soft: Self = Self(step: 2)
    }

    private let name: String

    public static let success: Self = Self(name: "success")
    public static let warning: Self = Self(name: "warning")
    public static let error: Self = Self(name: "error")
    public static let selection: Self = Self(name: "selection")
    public static let increase: Self = Self(name: "increase")
    public static let decrease: Self = Self(name: "decrease")
    public static let start: Self = Self(name: "start")
    public static let stop: Self = Self(name: "stop")
    public static let alignment: Self = Self(name: "alignment")
    public static let levelChange: Self = Self(name: "levelChange")
    public static let pathComplete: Self = Self(name: "pathComplete")
    public static let impact: Self = Self(name: "impact")

    public static func impact(weight: Weight = .medium, intensity: Double = 1) -> Self { impact }
    public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { impact }
}

extension View {
    // MARK: Notches, status bars and home indicators

    public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
    public func statusBar(hidden: Bool) -> some View { self }
    public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }
    public func defersSystemGestures(on edges: Edge.Set) -> some View { self }

    // MARK: Haptics, and the pointers of iPads and headsets

    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }

    public func sensoryFeedback<Value: Equatable>(
        _ feedback: SensoryFeedback, trigger: Value, condition: @escaping (Value, Value) -> Bool
    ) -> some View { self }

    public func sensoryFeedback<Value: Equatable>(
        trigger: Value, _ feedback: @escaping (Value, Value) -> SensoryFeedback?
    )
        -> some View
    { self }

    public func sensoryFeedback(trigger: some Equatable, _ feedback: @escaping () -> SensoryFeedback?) -> some View {
        self
    }

    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
    public func defaultHoverEffect(_ effect: HoverEffect?) -> some View { self }
    public func hoverEffectDisabled(_ disabled: Bool = true) -> some View { self }

    // MARK: The remote control of a television, and widgets

    public func focusSection() -> some View { self }
    public func invalidatableContent(_ invalidatable: Bool = true) -> some View { self }

    // MARK: Links and activities that the system hands to an app

    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
    public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> some View { self }
}

extension SymbolEffectConfiguration {
    // MARK: The layers of SF Symbols, which the icons that stand in for them lack

    public var byLayer: Self { self }
    public var wholeSymbol: Self { self }
    public var iterative: Self { self }
    public var cumulative: Self { self }
    public var reversing: Self { self }
    public var nonReversing: Self { self }
    public var dimInactiveLayers: Self { self }
    public var hideInactiveLayers: Self { self }
    public var downUp: Self { self }
    public var upUp: Self { self }
    public var offUp: Self { self }

    public func magic(fallback: Self) -> Self { fallback }
}
