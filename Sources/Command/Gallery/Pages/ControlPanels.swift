/// The controls and styles that need more room than a form's row.
struct ControlPanels: View {
    @Binding var values: ControlValues

    var body: some View {
        ScrollView {
            VStack(spacing: 12) {
                GroupBox {
                    DatePicker("Due", selection: $values.date, displayedComponents: .date).datePickerStyle(.graphical)
                }
                GroupBox { choices }
                GroupBox { gauges }
                glass
            }
            .padding(16)
        }
        .background()
    }

    private var quality: some View {
        Picker("Quality", selection: $values.quality) { ForEach(["Low", "Medium", "High"], id: \.self) { Text($0) } }
            .labelsHidden()
    }

    private var choices: some View {
        HStack(spacing: 16) {
            quality.pickerStyle(.radioGroup).fixedSize()
            quality.pickerStyle(.wheel).frame(height: 100).clipped()
            VStack(alignment: .leading, spacing: 12) {
                Toggle("Shadows", isOn: $values.isOn).toggleStyle(.checkbox)
                Toggle("Light", systemImage: "sun.max.fill", isOn: $values.isOn).toggleStyle(.button)
            }
            .fixedSize()
        }
    }

    private var gauges: some View {
        HStack(spacing: 16) {
            gauge.gaugeStyle(.accessoryCircular)
            gauge.gaugeStyle(.accessoryCircularCapacity)
            ControlGroup {
                Button("Less", systemImage: "minus") { withAnimation { values.level = max(values.level - 0.1, 0) } }
                Button("More", systemImage: "plus") { withAnimation { values.level = min(values.level + 0.1, 1) } }
            }
        }
    }

    private var gauge: some View {
        Gauge(value: values.level) {
            Text("GPU")
        } currentValueLabel: {
            Text(values.level * 100, format: .number.precision(.fractionLength(0)))
        }
        .tint(values.color)
    }

    private var glass: some View {
        HStack(spacing: 12) {
            ShareLink(item: values.name).buttonStyle(.glass)
            Button("Reset") { withAnimation { values = ControlValues() } }.buttonStyle(.glassProminent)
        }
        .frame(maxWidth: .infinity, minHeight: 64)
        .background(
            .linearGradient(colors: [.teal, .indigo, .pink], startPoint: .leading, endPoint: .trailing),
            in: .rect(cornerRadius: 12))
    }
}
