/// Saturation and brightness on a square, sliders for hue and opacity, and the system's colours.
struct ColorPanel: View {
    static let hues: [Color] = (0...6).map { Color(hue: Double($0) / 6, saturation: 1, brightness: 1) }
    private static let presets: [[(name: String, color: Color)]] = [
        [
            ("Red", .red), ("Orange", .orange), ("Yellow", .yellow), ("Green", .green), ("Mint", .mint),
            ("Cyan", .cyan), ("Blue", .blue),
        ],
        [
            ("Indigo", .indigo), ("Purple", .purple), ("Pink", .pink), ("Brown", .brown), ("White", .white),
            ("Grey", .gray), ("Black", .black),
        ],
    ]

    @Binding var color: HSBColor
    let supportsOpacity: Bool

    var body: some View {
        VStack(spacing: 10) {
            ShadeSquare(color: $color)
            slider("Hue", $color.hue, colors: Self.hues, knob: Color(hue: color.hue, saturation: 1, brightness: 1))
            if supportsOpacity {
                slider("Opacity", $color.opacity, colors: [color.opaque.opacity(0), color.opaque], knob: color.color)
            }
            ForEach(0..<2) { row in
                HStack(spacing: 0) { ForEach(Self.presets[row], id: \.name) { preset($0.color, named: $0.name) } }
            }
            readout.padding(.top, 4)
        }
        .padding(16)
        .frame(maxWidth: 280)
    }

    private var readout: some View {
        HStack {
            Swatch(color: color.color, outline: RoundedRectangle(cornerRadius: 7)).frame(width: 44, height: 28)
            Text(color.hex).monospaced()
            Spacer()
            if supportsOpacity {
                Text(color.opacity.percentage).monospacedDigit().foregroundStyle(.secondary)
            }
        }
        .font(.subheadline)
    }

    private func slider(_ name: String, _ value: Binding<Double>, colors: [Color], knob: Color) -> some View {
        SliderControl(value: value) { fraction, state in
            Container(SliderLayout(fraction: fraction, thickness: 22)) {
                Swatch(
                    color: LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing), outline: Capsule()
                )
                ColorKnob(color: knob, showsFocus: state.showsFocus)
            }
        }
        .keepingLeftToRight()
        .semantics(Semantics(label: name))
    }

    private func preset(_ preset: Color, named name: String) -> some View {
        let own = HSBColor(preset.resolve(in: EnvironmentValues()))
        return Pressable(action: { color = own }) { state in
            Swatch(color: own.color, outline: Circle())
                .padding(own.hex == color.hex ? 4 : 0)
                .overlay { if own.hex == color.hex { Circle().strokeBorder(Color.secondary, lineWidth: 2) } }
                .frame(width: 28, height: 28)
                .scaleEffect(state.isPressed ? 0.9 : state.isHovered ? 1.1 : 1)
                .animatingFeedback(state)
                .focusRing(state.showsFocus, in: Circle())
        }
        .control(.button)
        .semantics(Semantics(label: name))
        .frame(maxWidth: .infinity)
    }
}

private struct ShadeSquare: View {
    @Binding var color: HSBColor

    var body: some View {
        let outline = RoundedRectangle(cornerRadius: 8)
        Trackable(behavior: InteractionBehavior(onKey: nudge), onTrack: follow) { state in
            GeometryReader { proxy in
                let hue = Color(hue: color.hue, saturation: 1, brightness: 1)
                outline.fill(LinearGradient(colors: [.white, hue], startPoint: .leading, endPoint: .trailing))
                outline.fill(LinearGradient(colors: [.black.opacity(0), .black], startPoint: .top, endPoint: .bottom))
                ColorKnob(color: color.opaque, showsFocus: state.showsFocus)
                    .frame(width: 22, height: 22)
                    .position(x: proxy.size.width * color.saturation, y: proxy.size.height * (1 - color.brightness))
            }
        }
        .keepingLeftToRight()
        .frame(height: 160)
        .semantics(
            Semantics(
                role: .slider, label: "Saturation and brightness",
                value: "\(color.saturation.percentage), \(color.brightness.percentage)"))
    }

    private func follow(_ track: Track) {
        guard track.phase != .cancelled else { return }
        set(saturation: track.location.x / track.size.width, brightness: 1 - track.location.y / track.size.height)
    }

    private func nudge(_ key: KeyEvent) -> Bool {
        guard let direction = key.adjustment else { return false }
        let (step, isVertical) = (Double(direction) / 20, key.key == .upArrow || key.key == .downArrow)
        set(
            saturation: color.saturation + (isVertical ? 0 : step),
            brightness: color.brightness + (isVertical ? step : 0))
        return true
    }

    private func set(saturation: Double, brightness: Double) {
        color = HSBColor(
            hue: color.hue, saturation: saturation.clamped(to: 0...1), brightness: brightness.clamped(to: 0...1),
            opacity: color.opacity)
    }
}

private struct ColorKnob: View {
    let color: Color
    let showsFocus: Bool

    var body: some View {
        Knob().overlay { Circle().fill(color).padding(3) }.focusRing(showsFocus, in: Circle())
    }
}

/// A colour or gradient over a chequerboard that shows its transparency.
struct Swatch<Style: ShapeStyle, Outline: InsettableShape>: View {
    let color: Style
    let outline: Outline

    var body: some View {
        ZStack {
            Chequerboard().fill(Color(white: 0.8)).background(Color.white).clipShape(outline.inset(by: 0.5))
            outline.fill(color)
            outline.strokeBorder(Color.primary.opacity(0.12), lineWidth: 0.5)
        }
    }
}

private nonisolated struct Chequerboard: Shape {
    func path(in rect: CGRect) -> Path {
        let side: CGFloat = 5.5
        return Path { path in
            for (row, y) in stride(from: rect.minY, to: rect.maxY, by: side).enumerated() {
                for x in stride(from: rect.minX + CGFloat(row % 2) * side, to: rect.maxX, by: 2 * side) {
                    path.addRect(CGRect(x: x, y: y, width: side, height: side))
                }
            }
        }
    }
}
