/// A row of a list for the label, and one for each option.
struct InlinePicker: View {
    @Environment(\.hidesLabels) private var hidesLabel: Bool
    let label: AnyView
    let options: PickerOptions

    var body: some View {
        if !hidesLabel { label.foregroundStyle(.secondary) }
        OptionRows(options: options) {}
    }
}

private struct OptionRows: View {
    let options: PickerOptions
    let didChoose: () -> Void

    var body: some View {
        options.read { all in
            ForEach(all.filter { !$0.view.isDivider }) { option in
                if option.select == nil { option.view } else { row(option) }
            }
        }
    }

    private func row(_ option: PickerOption) -> some View {
        Pressable {
            option.select?()
            didChoose()
        } content: { state in
            HStack(spacing: 0) {
                option.view
                Spacer()
                Glyph(.check, size: 14, lineWidth: 2.2).foregroundStyle(.tint).opacity(option.isSelected ? 1 : 0)
            }
            .opacity(state.bareOpacity * state.enabledOpacity)
            .animatingFeedback(state)
            .focusRing(state.showsFocus)
            .modifier(RowFiller(isActive: true))
        }
        .control(.button, form: .radio, isSelected: option.isSelected)
    }
}

/// A link to a page of options. Outside a navigation container it is a menu.
struct LinkPicker: View {
    @Environment(\.rowPusher) private var pusher: RowPusher?
    let label: AnyView
    let options: PickerOptions

    var body: some View {
        if let pusher {
            let row = LabeledRow(label: label) { options.choice.defaultForeground(Color.secondary) }
            pusher.link(AnyView(row)) { AnyView(OptionRows(options: options, didChoose: $0)) }
        } else {
            MenuPicker(label: label, options: options)
        }
    }
}

struct RadioPicker: View {
    @Environment(\.hidesLabels) private var hidesLabel: Bool
    let label: AnyView
    let options: PickerOptions

    var body: some View {
        HStack(alignment: .top) {
            if !hidesLabel { TitleStack { label } }
            options.read { all in
                let ringed = all.selected ?? all.choosable.first
                Interactive(behavior: all.arrowBehavior) { group in
                    VStack(alignment: .leading, spacing: 8) {
                        ForEach(all.choosable) { radio($0, showsFocus: group.showsFocus && $0.id == ringed?.id) }
                    }
                    .opacity(group.enabledOpacity)
                }
            }
        }
    }

    private func radio(_ option: PickerOption, showsFocus: Bool) -> some View {
        Pressable(behavior: .pointerOnly, action: { option.select?() }) { state in
            HStack(spacing: 8) {
                ChoiceMark(outline: Circle(), isOn: option.isSelected, state: state) {
                    Circle().frame(width: 8, height: 8)
                }
                .focusRing(showsFocus, in: Circle())
                option.view
            }
        }
        .control(.button, form: .radio, isSelected: option.isSelected)
    }
}
