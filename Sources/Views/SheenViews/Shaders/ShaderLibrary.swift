import ShaderSources

/// A set of `.metal` files. Its members are the functions in them, as in `ShaderLibrary.ripple(.float(time))`.
@dynamicMemberLookup
public struct ShaderLibrary: Equatable, Sendable {
    package let id: ShaderLibraryID

    package init(id: ShaderLibraryID) {
        self.id = id
    }

    /// The library of a `.metal` file, or of a folder of them.
    public init(url: URL) {
        id = .file(path: url.path)
    }

    /// The library of Metal source in UTF-8. Apple's compiled `.metallib` format cannot be read.
    public init(data: Data) {
        self.init(source: String(decoding: data, as: UTF8.self))
    }

    /// The library of Metal source that is known only at run time. Sheen only.
    public init(source: String) {
        id = .source(source)
    }

    /// The program's own `.metal` files.
    public static let `default`: ShaderLibrary = ShaderLibrary(id: .default)

    /// The `.metal` files of a bundle.
    public static func bundle(_ bundle: Bundle) -> ShaderLibrary {
        bundle == .main ? .default : ShaderLibrary(id: .bundle(path: bundle.bundlePath))
    }

    /// A function of the default library.
    public static subscript(dynamicMember name: String) -> ShaderFunction {
        ShaderFunction(library: .default, name: name)
    }

    /// A function of this library.
    public subscript(dynamicMember name: String) -> ShaderFunction { ShaderFunction(library: self, name: name) }
}

/// A stitchable function. Call it with its arguments to make a shader.
@dynamicCallable
public struct ShaderFunction: Equatable, Sendable {
    public var library: ShaderLibrary
    public var name: String

    /// The name is looked up when the shader is first drawn or compiled.
    public init(library: ShaderLibrary, name: String) {
        self.library = library
        self.name = name
    }

    /// Supports calls such as `ShaderLibrary.ripple(.float(time))`.
    public func dynamicallyCall(withArguments arguments: [Shader.Argument]) -> Shader {
        Shader(function: self, arguments: arguments)
    }

    package var reference: FunctionReference { FunctionReference(library: library.id, name: name) }
}
