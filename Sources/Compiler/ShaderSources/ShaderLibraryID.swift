/// Names a shader library without loading it, so that views and display trees stay plain data.
package enum ShaderLibraryID: Hashable, Sendable {
    /// The program's own `.metal` files, embedded by the build plugin or shipped as resources.
    case `default`
    /// The `.metal` files of the bundle at a path.
    case bundle(path: String)
    /// The files that the build plugin embedded in a module.
    case module(name: String)
    /// A `.metal` file, or a folder of them.
    case file(path: String)
    /// Source given at run time.
    case source(String)
}
