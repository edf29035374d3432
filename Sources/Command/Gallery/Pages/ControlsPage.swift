/// Every control, in both schemes and bound to the same values.
struct ControlsPage: View {
    @State private var values: ControlValues = ControlValues()
    let showsPanels: Bool

    var body: some View {
        HStack(spacing: 0) {
            ForEach(ColorScheme.allCases, id: \.self) { scheme in
                Group { if showsPanels { ControlPanels(values: $values) } else { ControlForm(values: $values) } }
                    .colorScheme(scheme)
            }
        }
    }
}

struct ControlValues {
    var name: String = "Aurora"
    var secret: String = ""
    var notes: String = "Text fields have selection, undo, emoji 🌈 and right-to-left text: שלום"
    var isOn: Bool = true
    var level: Double = 0.6
    var count: Int = 3
    var quality: String = "Medium"
    var color: Color = .pink
    var date: Date = Date(timeIntervalSinceReferenceDate: 812_000_000)
}

private struct ControlForm: View {
    @Binding var values: ControlValues

    var body: some View {
        Form {
            Section("Values") {
                Toggle("Shadows", systemImage: "sun.max.fill", isOn: $values.isOn)
                Slider(value: $values.level) { Text("Level") }
                Stepper("Bounces: \(values.count)", value: $values.count, in: 0...9)
                quality.pickerStyle(.segmented)
                quality
                ColorPicker("Tint", selection: $values.color)
                DatePicker("Due", selection: $values.date)
            }
            Section("Text") {
                TextField("Name", text: $values.name)
                SecureField("Password", text: $values.secret)
                TextEditor(text: $values.notes).frame(height: 64)
            }
            Section("Actions") { actions }
            Section("Status") { status }
        }
    }

    private var quality: some View {
        Picker("Quality", selection: $values.quality) {
            ForEach(["Low", "Medium", "High"], id: \.self) { Text($0) }
        }
    }

    @ViewBuilder private var actions: some View {
        HStack {
            Button("Fill") { withAnimation { values.level = 1 } }.buttonStyle(.borderedProminent)
            Button("Halve") { withAnimation { values.level /= 2 } }.buttonStyle(.bordered)
            Button("Reset", role: .destructive) { values = ControlValues() }.buttonStyle(.bordered)
            Spacer()
            Menu("Tint") {
                Button("Teal", systemImage: "drop.fill") { values.color = .teal }
                Button("Orange", systemImage: "flame.fill") { values.color = .orange }
            }
            .fixedSize()
        }
        if let url = URL(string: "https://www.swift.org") { Link("The Swift language", destination: url) }
    }

    @ViewBuilder private var status: some View {
        ProgressView("Rendering", value: values.level).tint(values.color)
        Gauge(value: values.level) { Text("Memory") }
        LabeledContent("Working") { ProgressView() }
        DisclosureGroup("Details") { LabeledContent("Name", value: values.name) }
    }
}
