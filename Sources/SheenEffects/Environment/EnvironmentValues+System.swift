/// Whether a scene is in use. A window is active until it closes.
public enum ScenePhase: Hashable, Comparable, Sendable {
    case background, inactive, active
}

/// How much room there is along an axis.
public enum UserInterfaceSizeClass: Hashable, Sendable {
    case compact, regular
}

/// Whether colours have been asked to stand further apart.
public enum ColorSchemeContrast: Hashable, CaseIterable, Sendable {
    case standard, increased
}

/// Whether text has been asked to be bolder.
public enum LegibilityWeight: Hashable, Sendable {
    case regular, bold
}

/// Whether a window is the one in use.
public enum ControlActiveState: Hashable, CaseIterable, Sendable {
    case key, active, inactive
}

extension EnvironmentValues {
    private enum ScenePhaseKey: EnvironmentKey {
        static var defaultValue: ScenePhase { .active }
    }

    private enum HorizontalSizeClassKey: EnvironmentKey {
        static var defaultValue: UserInterfaceSizeClass?? { .none }
    }

    private enum VerticalSizeClassKey: EnvironmentKey {
        static var defaultValue: UserInterfaceSizeClass?? { .none }
    }

    @MainActor private static let sharedUndoManager: HandedOver<UndoManager> = HandedOver(UndoManager())

    /// Active while the window is open. As it closes, this becomes inactive and then background.
    public var scenePhase: ScenePhase {
        get { self[ScenePhaseKey.self] }
        set { self[ScenePhaseKey.self] = newValue }
    }

    /// Compact in a window that is less than 700 points wide.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { self[HorizontalSizeClassKey.self] ?? sizeClass { $0.isNarrow.value } }
        set { self[HorizontalSizeClassKey.self] = .some(newValue) }
    }

    /// Compact in a window that is less than 450 points high.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { self[VerticalSizeClassKey.self] ?? sizeClass { $0.isLow.value } }
        set { self[VerticalSizeClassKey.self] = .some(newValue) }
    }

    /// The program's undo manager, on the main thread.
    public var undoManager: UndoManager? {
        MainThread.isCurrent ? MainThread.assume { Self.sharedUndoManager }.value : nil
    }

    private func sizeClass(isCompact: @MainActor (WindowShape) -> Bool) -> UserInterfaceSizeClass? {
        guard let shape = windowShape, MainThread.isCurrent else { return nil }
        return MainThread.assume { isCompact(shape) } ? .compact : .regular
    }

    // MARK: Settings that Sheen does not read from the desktop

    public var colorSchemeContrast: ColorSchemeContrast { .standard }
    public var legibilityWeight: LegibilityWeight? { .regular }
    public var controlActiveState: ControlActiveState { .key }
    public var appearsActive: Bool { true }
    public var isSceneCaptured: Bool { false }
    public var accessibilityPrefersCrossFadeTransitions: Bool { false }
    public var accessibilityLargeContentViewerEnabled: Bool { false }
    public var isLuminanceReduced: Bool { false }
    public var accessibilityEnabled: Bool { false }
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    public var accessibilityReduceTransparency: Bool { false }
    public var accessibilityInvertColors: Bool { false }
    public var accessibilityShowButtonShapes: Bool { false }
    public var accessibilityDimFlashingLights: Bool { false }
    public var accessibilityPlayAnimatedImages: Bool { true }
    public var accessibilitySwitchControlEnabled: Bool { false }
    public var accessibilityVoiceOverEnabled: Bool { false }
}
