struct SegmentedPicker: View {
    @Environment(\.controlContext) private var context: ControlContext
    @Environment(\.controlSize) private var size: ControlSize
    @Environment(\.ownAppearance) private var ownLook: ControlAppearance?
    let options: PickerOptions

    private var look: ControlAppearance { ownLook ?? ControlAppearance.current.value }

    var body: some View {
        options.read { control(for: $0.choosable) }
            .lettered(
                ControlAppearance.Lettering(
                    font: look.segment.font ?? look.selectedSegment.font, color: look.segment.color)
            )
            .font(.system(size: size < .regular ? 12 : size > .regular ? 15 : 13, weight: .medium))
            .lineLimit(1)
            .defaultForeground(Color.primary)
            .padding(.vertical, context == .listRow ? -5 : 0)
    }

    private func control(for segments: [PickerOption]) -> some View {
        let (selected, outline) = (segments.selectedIndex, RoundedRectangle(cornerRadius: 9))
        let layout = SegmentLayout(selected: selected ?? 0, height: size < .regular ? 26 : size > .regular ? 40 : 32)
        return Interactive(behavior: segments.arrowBehavior) { state in
            Container(layout) {
                thumb.opacity(selected == nil ? 0 : 1)
                ForEach(Array(segments.enumerated()), id: \.element.id) { index, option in
                    segment(option, hasRule: index > 0 && index != selected && index - 1 != selected)
                }
            }
            .animation(.spring(duration: 0.3), value: selected)
            .background(look.segmentWell ?? Palette.well, in: outline)
            .groupOpacity(state.enabledOpacity)
            .focusRing(state.showsFocus, in: outline)
        }
    }

    private var thumb: some View {
        RoundedRectangle(cornerRadius: 7).fill(look.segmentThumb ?? Color(light: .white, dark: RGBA(hex: 0x636366)))
            .shadow(color: .black.opacity(0.14), radius: 2.5, y: 1.5)
            .padding(2)
    }

    private func segment(_ option: PickerOption, hasRule: Bool) -> some View {
        Pressable(behavior: .pointerOnly, action: { option.select?() }) { state in
            option.view
                .modifier(Inking(color: option.isSelected ? look.selectedSegment.color : nil))
                .opacity(option.isSelected ? 1 : state.bareOpacity)
                .animatingFeedback(state)
                .padding(.horizontal, 8)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .overlay(alignment: .leading) {
                    Palette.separator.frame(width: 1).padding(.vertical, 8).opacity(hasRule ? 0.7 : 0)
                }
        }
        .control(.button, form: .radio, isSelected: option.isSelected)
    }
}

/// Gives all segments one width, and puts its first child, the thumb, under the selected one.
private struct SegmentLayout: Element {
    let selected: Int
    let height: CGFloat

    var features: ElementFeatures { .mirrors }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        if let width = proposal.width { return CGSize(width: width, height: height) }
        let widths = box.subviews.dropFirst().map { $0.size(for: .unspecified).width + 8 }
        return CGSize(width: (widths.max() ?? 0) * CGFloat(widths.count), height: height)
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let width = size.width / CGFloat(max(1, box.subviews.count - 1))
        for (index, child) in box.subviews.enumerated() {
            let x = width * CGFloat(index == 0 ? selected : index - 1)
            child.place(at: CGPoint(x: x, y: 0), proposal: ProposedViewSize(width: width, height: size.height))
        }
    }
}

/// Gives a segment another colour. Its views have been built already, so no style would reach them.
private struct Inking: ElementModifier {
    struct Ink: Element {
        static var impact: Impact { .display }

        let color: RGBA?

        func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
            guard let color else { return box.content }
            return box.content(under: .colorMatrix(ColorTransform(replacingWith: color)))
        }
    }

    let color: Color?

    func element(in environment: EnvironmentValues) -> Ink { Ink(color: color?.rgba(in: environment)) }
}

extension ColorTransform {
    fileprivate init(replacingWith color: RGBA) {
        self.init()
        (red, green, blue, alpha.w) = (.zero, .zero, .zero, color.alpha)
        bias = SIMD4(color.red, color.green, color.blue, 0)
    }
}
