import Presets
import SheenSupport
import SheenViews

/// Controls for the `@MirrorUI` properties of an object, with search, undo, reset and presets.
///
///     MirrorView(object: Settings.shared)
public struct MirrorView: View {
    private let object: AnyObject
    private let viewMapper: ViewMapper
    private let presetFolder: URL?

    /// Presets go to `presetFolder`, or else to a folder for the object's type among the program's settings.
    public init(object: AnyObject, viewMapper: ViewMapper = .shared, presetFolder: URL? = nil) {
        self.object = object
        self.viewMapper = viewMapper
        self.presetFolder = presetFolder
    }

    public var body: some View {
        ObjectInspector(object: object, mapper: viewMapper, presetFolder: presetFolder ?? standardFolder)
            .id(ObjectIdentifier(object))
            .background(InspectorStyle.background)
    }

    private var standardFolder: URL {
        let name: String = "\(ProcessInfo.processInfo.processName)/Presets/\(type(of: object))"
        let former: URL = UserFolder.formerConfiguration.appendingPathComponent(name)
        return FileManager.default.fileExists(atPath: former.path)
            ? former : UserFolder.configuration.appendingPathComponent(name)
    }
}

private struct ObjectInspector: View {
    @Retained({ EditHistory(clock: $0.clock) }) private var history: EditHistory
    /// Its unknown keys go into the next preset that is saved.
    @State private var loaded: Preset?
    let object: AnyObject
    let mapper: ViewMapper
    let presetFolder: URL

    var body: some View {
        let presets = PresetShelf(folder: presetFolder, current: current) { preset in
            history.perform(try preset.changes(to: object))
            loaded = preset
        }
        Inspector(Property.all(of: object), of: object, history: history, mapper: mapper, presets: presets) {}
    }

    private func current() -> Preset {
        let preset = Preset(valuesOf: object)
        return loaded?.updated(with: preset) ?? preset
    }
}
