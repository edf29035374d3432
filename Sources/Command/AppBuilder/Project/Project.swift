/// What is built: an app, or previews, with the user's libraries that it imports.
struct Project {
    /// The name of the program.
    var name: String
    var folder: String
    /// Each comes after those that it imports. The last one's resources are those of `Bundle.main`.
    var modules: [Module]

    var hasApp: Bool { modules.last?.appFile != nil }
}
