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

    /// Always standard.
    public var colorSchemeContrast: ColorSchemeContrast { .standard }
    /// Always regular.
    public var legibilityWeight: LegibilityWeight? { .regular }
    /// Always key, even in a window that lacks the keyboard.
    public var controlActiveState: ControlActiveState { .key }
    /// Always true, even in a window that lacks the keyboard.
    public var appearsActive: Bool { true }
    /// Always false: a recording of the screen cannot be detected.
    public var isSceneCaptured: Bool { false }
    /// Always false; see `accessibilityReduceMotion`.
    public var accessibilityPrefersCrossFadeTransitions: Bool { false }
    /// Always false.
    public var accessibilityLargeContentViewerEnabled: Bool { false }
    /// Always false: there is no dimmed watch face.
    public var isLuminanceReduced: Bool { false }
    /// Always false: windows do not speak to a screen reader.
    public var accessibilityEnabled: Bool { false }
    /// Always false.
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    /// Always false.
    public var accessibilityReduceTransparency: Bool { false }
    /// Always false.
    public var accessibilityInvertColors: Bool { false }
    /// Always false.
    public var accessibilityShowButtonShapes: Bool { false }
    /// Always false.
    public var accessibilityDimFlashingLights: Bool { false }
    /// Always true.
    public var accessibilityPlayAnimatedImages: Bool { true }
    /// Always false.
    public var accessibilitySwitchControlEnabled: Bool { false }
    /// Always false.
    public var accessibilityVoiceOverEnabled: Bool { false }
}
