extension PrimitiveButtonStyleConfiguration {
    /// The colour that the button is known by.
    func ink(isEnabled: Bool) -> AnyShapeStyle {
        !isEnabled ? AnyShapeStyle(Palette.faint) : role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint)
    }
}

struct AutomaticButton: View {
    @Environment(\.controlContext) private var context: ControlContext
    let configuration: PrimitiveButtonStyleConfiguration

    var body: some View {
        BorderlessButton(configuration: configuration, fillsRow: context == .listRow)
    }
}

struct BorderlessButton: View {
    @Environment(\.controlSize) private var size: ControlSize
    let configuration: PrimitiveButtonStyleConfiguration
    var fillsRow: Bool = false

    var body: some View {
        Pressable(action: configuration.action) { state in
            configuration.label
                .defaultForeground(configuration.ink(isEnabled: state.isEnabled))
                .defaultFont(size.buttonFont)
                .opacity(state.bareOpacity)
                .animatingFeedback(state)
                .focusRing(state.showsFocus)
                .modifier(RowFiller(isActive: fillsRow))
        }
        .modifyingEnvironment { if !fillsRow { $0.paragraph.alignment = .center } }
    }
}
