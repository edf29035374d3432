/// The current choice, which opens a menu of all.
struct MenuPicker: View {
    @Environment(\.controlContext) private var context: ControlContext
    @Environment(\.tint) private var tint: AnyShapeStyle?
    @Environment(\.pickerForm) private var form: _PickerForm
    @State private var isOpen: Bool = false
    let label: AnyView
    let options: PickerOptions

    var body: some View {
        if context == .listRow {
            Pressable(action: { isOpen = true }) { state in
                // As on iOS, asking for the style by name gives the tint.
                let ink = tint ?? (form == .menu ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.secondary))
                LabeledRow(label: label, isTall: true) {
                    opening(
                        choice.defaultForeground(state.isEnabled ? ink : AnyShapeStyle(Palette.faint))
                            .opacity(state.bareOpacity).animatingFeedback(state).focusRing(state.showsFocus)
                    )
                    .padding(.vertical, 7)
                }
            }
        } else {
            opening(
                StyledButton(role: nil, action: { isOpen = true }, label: { choice })
                    .padding(.horizontal, context == .standard ? 12 : 0).padding(.vertical, 7))
        }
    }

    private var choice: some View {
        HStack(spacing: 5) {
            ZStack {
                // With nothing chosen, it is still a line high.
                Text(verbatim: " ").frame(width: 0).hidden()
                HStack(spacing: 5) { options.choice }.lineLimit(1).environment(\.controlContext, .standard)
            }
            Glyph(.chevronsUpAndDown, size: 13, lineWidth: 1.6)
        }
    }

    private func opening(_ anchor: some View) -> some View {
        anchor.popup(isPresented: $isOpen) { MenuPanel { MenuOptions(options: options) }.menuOrder(.fixed) }
    }
}

/// A picker's options as a group of menu items.
struct MenuOptions: View {
    let options: PickerOptions

    var body: some View {
        Divider()
        options.read { all in
            ForEach(all) { option in
                if let select = option.select {
                    MenuItem(isChecked: option.isSelected, action: { select() }, label: { option.view })
                        .control(.button, form: .radio, isSelected: option.isSelected)
                } else {
                    option.view
                }
            }
        }
        .font(.body).defaultForeground(Color.primary)
        Divider()
    }
}
