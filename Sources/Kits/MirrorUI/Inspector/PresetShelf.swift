import Presets
import SheenControls
import SheenSupport
import SheenTextInput

/// The presets in a folder, and a field for saving another.
package struct PresetShelf: View {
    private struct Outcome {
        let message: String
        let isError: Bool
    }

    @State private var name: String = ""
    @State private var outcome: Outcome?
    private let folder: URL
    private let current: () -> Preset
    private let load: (Preset) throws -> Void

    /// The folder is made when the first preset is saved.
    package init(folder: URL, current: @escaping () -> Preset, load: @escaping (Preset) throws -> Void) {
        self.folder = folder
        self.current = current
        self.load = load
    }

    package var body: some View {
        let names = savedNames
        VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: 10) {
                TextField("Preset name", text: $name, onCommit: save).inspectorField()
                Button(names.contains(typedName) ? "Replace" : "Save", action: save).disabled(typedName.isEmpty)
            }
            .frame(height: 48)
            ForEach(names, id: \.self) { saved in
                Divider()
                Button(action: { open(saved) }) {
                    Text(saved).frame(maxWidth: .infinity, minHeight: InspectorStyle.rowHeight, alignment: .leading)
                        .contentShape(Rectangle())
                }
            }
            if let outcome {
                Text(outcome.message).font(.footnote).foregroundStyle(outcome.isError ? Color.red : Color.secondary)
                    .padding(.bottom, 10)
            }
        }
        .inspectorCard()
    }

    private var typedName: String {
        let trimmed = name.trimmingCharacters(in: .whitespacesAndNewlines)
        return trimmed.hasSuffix(".json") ? String(trimmed.dropLast(5)) : trimmed
    }

    private var savedNames: [String] {
        let files = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return files.filter { $0.hasSuffix(".json") && !$0.hasPrefix(".") }.map { String($0.dropLast(5)) }.sorted()
    }

    private func path(of name: String) -> String { "\(folder.path)/\(name).json" }

    private func save() {
        guard !typedName.isEmpty else { return }
        report("Saved \(path(of: typedName))") {
            guard !typedName.contains("/"), !typedName.hasPrefix(".") else {
                throw SheenError("a preset's name cannot hold a slash or start with a dot")
            }
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try current().write(to: path(of: typedName))
        }
    }

    private func open(_ saved: String) {
        report("Loaded \(saved)") {
            try load(Preset(contentsOfFile: path(of: saved)))
            name = saved
        }
    }

    private func report(_ success: String, _ work: () throws -> Void) {
        do {
            try work()
            outcome = Outcome(message: success, isError: false)
        } catch {
            outcome = Outcome(message: error.localizedDescription, isError: true)
        }
    }
}
