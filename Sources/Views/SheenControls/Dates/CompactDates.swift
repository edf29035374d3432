struct CompactDates<Label: View>: View {
    let model: DateModel
    let label: Label

    var body: some View {
        LabeledRow(label: label, isTall: true) {
            HStack(spacing: 5) {
                if model.components.contains(.date) {
                    DateButton(title: model.date.formatted(model.format.year().month().day())) {
                        MonthView(model: model).padding(12).frame(maxWidth: 320)
                    }
                }
                if model.components.contains(.hourAndMinute) {
                    DateButton(title: model.date.formatted(model.format.hour().minute())) {
                        DateWheels(model: model.showing(.hourAndMinute)).padding(.horizontal, 10).frame(maxWidth: 220)
                    }
                }
            }
            .fixedSize()
        }
    }
}

struct GraphicalDates: View {
    let model: DateModel

    var body: some View {
        VStack(spacing: 8) {
            if model.components.contains(.date) { MonthView(model: model) }
            if model.components.contains(.hourAndMinute) {
                CompactDates(model: model.showing(.hourAndMinute), label: Text("Time").fontWeight(.semibold))
                    .padding(.horizontal, 8)
            }
        }
        .environment(\.controlContext, .standard)
    }
}

private struct DateButton<Editor: View>: View {
    @State private var isOpen: Bool = false
    let title: String
    @ViewBuilder let editor: () -> Editor

    var body: some View {
        Pressable(action: { isOpen = true }) { state in
            let ink = isOpen ? AnyShapeStyle(.tint) : AnyShapeStyle(state.isEnabled ? Color.primary : Palette.faint)
            ButtonSurface(state: state, fill: AnyShapeStyle(Palette.well)) {
                Text(title).defaultForeground(ink).padding(.vertical, 0.67)
            }
        }
        .control(.button, states: .hasPopup)
        .popup(isPresented: $isOpen, content: editor)
    }
}
