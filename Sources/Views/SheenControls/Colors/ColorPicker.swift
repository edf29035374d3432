/// A well that shows a colour, and opens a panel to change it.
public struct ColorPicker<Label: View>: View {
    package let selection: Binding<Color>
    package let supportsOpacity: Bool
    package let label: Label

    /// A picker with any label.
    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        self.selection = selection
        self.supportsOpacity = supportsOpacity
        self.label = label()
    }

    /// A picker of a Core Graphics colour, with any label.
    public init(selection: Binding<CGColor>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        let color = Binding<Color> {
            Color(cgColor: selection.wrappedValue)
        } set: {
            let parts = $0.resolve(in: EnvironmentValues())
            selection.wrappedValue = CGColor(
                red: CGFloat(parts.red), green: CGFloat(parts.green), blue: CGFloat(parts.blue),
                alpha: CGFloat(parts.opacity))
        }
        self.init(selection: color, supportsOpacity: supportsOpacity, label: label)
    }

    public var body: some View {
        ColorWell(selection: selection, supportsOpacity: supportsOpacity, label: AnyView(label)).described(by: label)
    }
}

extension ColorPicker where Label == Text {
    /// A picker with a translated title.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity, label: { Text(titleKey) })
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity, label: { Text(title) })
    }

    /// A picker of a Core Graphics colour, with a translated title.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<CGColor>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity, label: { Text(titleKey) })
    }

    /// A picker of a Core Graphics colour, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<CGColor>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity, label: { Text(title) })
    }
}

private struct ColorWell: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var isOpen: Bool = false
    /// The last choice, which remembers the hue of a grey and the saturation of black.
    @State private var chosen: HSBColor?
    @Binding var selection: Color
    let supportsOpacity: Bool
    let label: AnyView

    var body: some View {
        Pressable(action: { isOpen = true }) { state in
            LabeledRow(label: label, isTall: true) {
                well.scaleEffect(state.isPressed ? 0.92 : state.isHovered ? 1.05 : 1)
                    .animatingFeedback(state)
                    .groupOpacity(state.enabledOpacity)
                    .focusRing(state.showsFocus, in: Circle())
                    .popup(isPresented: $isOpen) { ColorPanel(color: components, supportsOpacity: supportsOpacity) }
            }
        }
        .control(.button, value: components.wrappedValue.hex, states: .hasPopup)
    }

    private var well: some View {
        ZStack {
            Circle().strokeBorder(AngularGradient(colors: WellRing.colors, center: .center), lineWidth: 3)
            Swatch(color: selection, outline: Circle()).padding(5)
        }
        .frame(width: 36, height: 36)
    }

    private var components: Binding<HSBColor> {
        Binding {
            let current = HSBColor(selection.resolve(in: environment))
            return chosen.flatMap { $0.hex == current.hex ? $0 : nil } ?? current
        } set: { color in
            var color = color
            if !supportsOpacity { color.opacity = 1 }
            (chosen, selection) = (color, color.color)
        }
    }
}

private enum WellRing {
    /// The hues that iOS shows at each twelfth of a turn, clockwise from the right.
    private static let degrees: [Double] = [0, 318, 277, 254, 210, 176, 145, 108, 83, 60, 44, 25, 0]

    static let colors: [Color] = degrees.map { Color(hue: $0 / 360, saturation: 0.7, brightness: 0.91) }
}
