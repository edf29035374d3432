/// Whether text has been asked to be bolder.
public enum LegibilityWeight: Hashable, Sendable {
    case regular, bold
}

/// Whether a window is the one in use.
public enum ControlActiveState: Hashable, CaseIterable, Sendable {
    case key, active, inactive
}

extension EnvironmentValues {
    @MainActor private static let sharedUndoManager: HandedOver<UndoManager> = HandedOver(UndoManager())

    private enum UndoManagerKey: EnvironmentKey {
        static var defaultValue: UndoManager? { nil }
    }

    package var ownUndoManager: UndoManager? {
        get { self[UndoManagerKey.self] }
        set { self[UndoManagerKey.self] = newValue }
    }

    /// The undo manager of the document that the view is in, or else the program's, on the main thread.
    public var undoManager: UndoManager? {
        ownUndoManager ?? (MainThread.isCurrent ? MainThread.assume { Self.sharedUndoManager }.value : nil)
    }

    // MARK: Settings that Sheen does not read from the desktop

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
}
