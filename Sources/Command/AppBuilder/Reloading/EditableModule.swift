import SheenSupport
import SourceFacts

/// One of the user's modules, compiled so that its functions can be replaced.
struct EditableModule {
    static let flags: [String] = ["-Xfrontend", "-enable-implicit-dynamic", "-Xfrontend", "-enable-private-imports"]

    let name: String
    /// The compiler and its options, without the module's name, files and implicit imports.
    let command: [String]
    /// What it imports on this platform, whether or not its files say so.
    let imports: [String]
    /// The file with what Sheen has generated for it.
    let generated: String
    /// More of that, which no edit to Swift changes.
    let bridged: [String]
    /// Whether it has a `main.swift`.
    let hasTopLevelCode: Bool
}
