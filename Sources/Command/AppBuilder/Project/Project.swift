/// What is built: an app, or previews, with the libraries that it imports.
struct Project {
    let app: AppTarget
    /// Each comes after those that it imports. The last one's resources are those of `Bundle.main`.
    var modules: [Module]
    /// For each macro of its packages, the modules that it is made of. The last is the macro's own.
    let macros: [[Module]]

    var hasApp: Bool { modules.last?.appFile != nil }
}
