private struct FocusRing<Outline: InsettableShape>: View {
    @Environment(\.isFocusEffectEnabled) private var isEnabled: Bool
    let outline: Outline

    var body: some View {
        if isEnabled {
            outline.inset(by: -2.5).stroke(Color.accentColor.opacity(0.6), lineWidth: 3).allowsHitTesting(false)
        }
    }
}

extension View {
    /// Draws the ring that shows where the keyboard is, just outside `outline`. Inset the outline to draw it inside.
    package func focusRing(_ isVisible: Bool, in outline: some InsettableShape) -> some View {
        overlay { if isVisible { FocusRing(outline: outline) } }
    }

    /// Draws the ring around a view that has no outline of its own.
    package func focusRing(_ isVisible: Bool) -> some View {
        focusRing(isVisible, in: RoundedRectangle(cornerRadius: 4).inset(by: -1.5))
    }

    /// Hides the focus rings of this view and those inside it. A view inside cannot undo it.
    public func focusEffectDisabled(_ disabled: Bool = true) -> some View {
        modifyingEnvironment { if disabled { $0.isFocusEffectEnabled = false } }
    }
}

extension EnvironmentValues {
    private enum FocusEffectKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    /// Whether focus rings are drawn.
    public var isFocusEffectEnabled: Bool {
        get { self[FocusEffectKey.self] }
        set { self[FocusEffectKey.self] = newValue }
    }
}
