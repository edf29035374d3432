import MetalCompiler
import MirrorUI
import ShaderRunner
import SheenControls

/// Everything beside the picture.
struct ControlPanel: View {
    let playground: Playground

    var body: some View {
        let shader = playground.shader.value
        VStack(spacing: 0) {
            header(shader).padding(.horizontal, InspectorStyle.margin + 2).padding(.top, 18).padding(.bottom, 4)
            if let shader { ShaderInspector(playground: playground, shader: shader) } else { Spacer() }
            Divider()
            actions.padding(.horizontal, InspectorStyle.margin).frame(height: 60).disabled(shader == nil)
        }
    }

    private func header(_ shader: ShaderRenderer?) -> some View {
        let (entries, chosen) = (playground.entries.value, playground.entry.value)
        return VStack(alignment: .leading, spacing: 3) {
            if entries.count > 1 {
                let selection = Binding(get: { chosen ?? "" }, set: { playground.choose(entry: $0) })
                Menu {
                    Picker("Entry point", selection: selection) {
                        ForEach(entries, id: \.self) { Text($0).tag($0) }
                    }
                    .pickerStyle(.inline)
                } label: {
                    HStack(spacing: 6) {
                        title(chosen)
                        Image(systemName: "chevron.down").font(.footnote).foregroundStyle(.tint)
                    }
                }
                .accessibilityLabel("Entry point")
            } else {
                title(chosen)
            }
            Note(shader.map { "\($0.entry.stage.title) in \(playground.title)" } ?? "Waiting for it to compile")
                .lineLimit(1)
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    private func title(_ entry: String?) -> some View {
        Text(entry ?? playground.title).font(.title3.weight(.semibold)).foregroundStyle(Color.primary).lineLimit(1)
    }

    private var actions: some View {
        HStack(spacing: 10) {
            Button(action: playground.savePicture) { Text("Save Picture").frame(maxWidth: .infinity) }
                .buttonStyle(.bordered).keyboardShortcut("s")
            Button(action: playground.copyAsSwift) { Text("Copy as Swift").frame(maxWidth: .infinity) }
                .buttonStyle(.borderedProminent).keyboardShortcut("c", modifiers: [.command, .shift])
        }
        .font(.subheadline.weight(.medium))
    }
}

private struct ShaderInspector: View {
    let playground: Playground
    let shader: ShaderRenderer

    var body: some View {
        let tuning = playground.tuning
        let automatic = shader.inputs.numbers.filter { tuning.isAutomatic($0, of: shader) }
        let tunable = shader.inputs.numbers.filter { !tuning.isAutomatic($0, of: shader) }
        let images = shader.inputs.images.filter(\.isRead)
        let presets = PresetShelf(folder: playground.presetFolder, current: { tuning.preset(of: shader) }) {
            try playground.load($0, into: shader)
        }
        Inspector(tunable.map { property(for: $0, among: tunable) }, history: tuning.history, presets: presets) {
            if !images.isEmpty {
                section("Pictures") { ForEach(images, id: \.self) { ImageSlot(playground: playground, input: $0) } }
            }
            if !automatic.isEmpty {
                section("Automatic") { ForEach(automatic, id: \.path, content: automaticRow) }
            }
        }
        .id(shader.entry.name)
    }

    private func property(for input: NumericInput, among inputs: [NumericInput]) -> Property {
        // A member goes by its own name unless another has that too.
        let isUnique = inputs.count { $0.name == input.name } == 1
        let choice = playground.tuning.choice(for: input, of: shader)
        return Property(key: isUnique ? input.name : input.path, choice) { ref, context in
            let numbers = ref.map(get: { $0 ?? input.defaultValue }, set: { $0 = $1 == input.defaultValue ? nil : $1 })
            InputControl(input: input, numbers: numbers, row: context.row, isPremultiplied: shader.entry.isStitchable)
        }
    }

    private func section(_ title: String, @ViewBuilder rows: () -> some View) -> some View {
        VStack(alignment: .leading, spacing: 6) {
            Note(title).padding(.leading, InspectorStyle.margin)
            VStack(spacing: 0, content: rows).padding(.vertical, 5).inspectorCard()
        }
    }

    private func automaticRow(_ input: NumericInput) -> some View {
        HStack {
            Text(input.name.asTitle).lineLimit(1)
            Spacer()
            Note(input.meaning.source)
        }
        .frame(height: 30)
    }
}

extension NumericInput.Meaning {
    fileprivate var source: String {
        switch self {
        case .time, .timeStep, .frameIndex: "From the clock"
        case .progress: "0 to 1 with the clock"
        case .pointer: "Point or click on the picture"
        default: "From the picture’s size"
        }
    }
}

extension EntryPoint.Stage {
    fileprivate var title: String {
        switch self {
        case .stitchable(.color): "Colour effect"
        case .stitchable(.distortion): "Distortion effect"
        case .stitchable(.layer): "Layer effect"
        case .stitchable(.fill): "Shape style"
        case .kernel: "Kernel"
        default: "Fragment function"
        }
    }
}
