import SheenSupport
import SourceFacts

/// Something in a folder that can be made into a program: an app, or libraries with previews.
struct AppTarget {
    /// What `--target` calls it.
    let name: String
    /// That of the project or package that describes it, or else the one that was named.
    let folder: String
    let variant: Variant
    /// An app has one.
    var modules: [Module]
    var configurations: [String] = [Configuration.debug.name, Configuration.release.name]
    var isOptimised: Bool
    /// Whether it is for iOS alone, so that its views expect an upright screen.
    var isForPhone: Bool = false
    /// The system that it is made for, as `os(…)` spells it, if that is neither iOS nor Linux.
    var otherSystem: String?
    /// What its project puts into `Info.plist`. It is read only for the target that is chosen.
    var readInfo: () throws -> [String: Any] = { [:] }
    /// The shaders near it that no target compiles.
    var strayShaders: [String] = []

    init(name: String, folder: String, variant: Variant, modules: [Module]) {
        self.name = name
        self.folder = folder
        self.variant = variant
        self.modules = modules
        isOptimised = !variant.configuration.isDebug
    }

    var appFile: SwiftFile? { modules.last?.appFile }

    /// A hidden program would be left out when its folder is copied.
    var programName: String {
        let visible: Substring = name.drop { $0 == "." }
        return visible.isEmpty ? "App" : String(visible).replacing("/", with: "-")
    }

    /// The identifier of an app that declares none.
    var derivedIdentifier: String { AppHome.derivedIdentifier(name: programName, folder: folder) }

    func identifier() throws -> String { try info()["CFBundleIdentifier"] as? String ?? derivedIdentifier }

    /// Its `Info.plist`, with the keys that apps take for granted.
    func info() throws -> [String: Any] {
        var info: [String: Any] = try readInfo()
        // A part is empty where a setting is missing, as from a local file, and unrelated apps would share what is left.
        if (info["CFBundleIdentifier"] as? String)?.contains(/^\.|\.\.|\.$/) == true {
            info["CFBundleIdentifier"] = nil
        }
        let defaults: [String: String] = [
            "CFBundleName": programName, "CFBundleDisplayName": info["CFBundleName"] as? String ?? programName,
            "CFBundleIdentifier": derivedIdentifier, "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
            "CFBundleDevelopmentRegion": "en",
        ]
        for (key, value) in defaults where (info[key] as? String ?? "").isEmpty { info[key] = value }
        info["CFBundleExecutable"] = programName
        return info
    }
}
