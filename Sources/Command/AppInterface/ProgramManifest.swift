/// What a program that `sheen` has built knows of the folder that it came from. The file lies beside the program.
package struct ProgramManifest: Codable, Sendable {
    package static let fileName: String = "sheen-app.json"

    package var shaders: [ModuleShaders] = []
    package var hasFonts: Bool = false
    /// Whether Xcode builds it for iOS alone, so that its views expect an upright screen.
    package var isForPhone: Bool = false

    package init() {}
}
