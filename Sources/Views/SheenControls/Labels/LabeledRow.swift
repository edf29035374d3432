/// A control's label at the leading edge and the control at the trailing edge, or the control alone.
package struct LabeledRow<Label: View, Control: View>: View {
    @Environment(\.hidesLabels) private var hidesLabels: Bool
    @Environment(\.controlContext) private var context: ControlContext
    @Environment(\.isEnabled) private var isEnabled: Bool
    private let label: Label
    private let overhang: CGFloat
    private let control: Control

    /// In a list, the control reaches `overhang` into the row's top and bottom margins.
    package init(label: Label, overhang: CGFloat = 0, @ViewBuilder control: () -> Control) {
        self.label = label
        self.overhang = overhang
        self.control = control()
    }

    package var body: some View {
        HStack(spacing: 0) {
            if !hidesLabels {
                TitleStack { label }.opacity(isEnabled ? 1 : Palette.disabledOpacity)
                Spacer(minLength: 8)
            }
            control.padding(.vertical, context == .listRow ? -overhang : 0)
        }
    }
}
