/// What one button of a dialog does.
struct DialogAction {
    let role: ButtonRole?
    let perform: @MainActor () -> Void
}

private enum DialogActionKey: ViewTraitKey {
    static var defaultValue: DialogAction? { nil }
}

/// The views that an app gave as a dialog's actions, sorted by what they are.
@MainActor
struct DialogActions {
    let fields: [Subview]
    let choices: [Subview]
    let cancel: Subview?

    init(_ subviews: [Subview]) {
        let buttons = subviews.filter { $0.action != nil }
        let cancel = buttons.first { $0.action?.role == .cancel }
        fields = subviews.filter { $0.action == nil }
        choices = buttons.filter { $0.id != cancel?.id }
        self.cancel = cancel
    }
}

extension Subview {
    @MainActor var action: DialogAction? { box[trait: DialogActionKey.self] }
}

/// A button that fills its cell, and closes the dialog after its action.
struct DialogButtonStyle: PrimitiveButtonStyle {
    @Environment(\.keyboardShortcut) private var shortcut: KeyboardShortcut?
    @Environment(\.isEnabled) private var isEnabled: Bool
    let presentation: Presentation
    let fontSize: CGFloat
    let height: CGFloat

    func makeBody(configuration: Configuration) -> some View {
        let action = DialogAction(role: configuration.role) { [presentation, isEnabled] in
            guard isEnabled else { return }
            configuration.trigger()
            presentation.dismiss()
        }
        let isBold: Bool = configuration.role == .cancel || shortcut == .defaultAction
        let ink = configuration.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint)
        return Pressable(action: action.perform) { state in
            configuration.label
                .font(.system(size: fontSize, weight: isBold ? .semibold : .regular))
                .foregroundStyle(state.isEnabled ? ink : AnyShapeStyle(Color.system("tertiaryLabel")))
                .lineLimit(1)
                .padding(.horizontal, 12)
                .frame(maxWidth: .infinity, minHeight: height)
                .background(
                    Color.primary.opacity(state.isPressed ? 0.12 : state.isHovered || state.showsFocus ? 0.06 : 0))
        }
        // The button's own shortcut would run its action and leave the dialog open. This one hears the key first.
        .onShortcut(perform: action.perform)
        .trait(DialogActionKey.self, action)
    }
}
