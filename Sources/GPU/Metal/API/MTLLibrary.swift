/// The stage that a function runs in.
public enum MTLFunctionType: UInt, Sendable {
    case vertex = 1
    case fragment
    case kernel
    case visible = 5
}

/// The type of a function constant.
public enum MTLDataType: UInt, Sendable {
    case none = 0
    case float = 3
    case float2
    case float3
    case float4
    case half = 16
    case half2
    case half3
    case half4
    case int = 29
    case int2
    case int3
    case int4
    case uint
    case uint2
    case uint3
    case uint4
    case short
    case short2
    case short3
    case short4
    case ushort
    case ushort2
    case ushort3
    case ushort4
    case char
    case char2
    case char3
    case char4
    case uchar
    case uchar2
    case uchar3
    case uchar4
    case bool
    case bool2
    case bool3
    case bool4
}

/// A version of the Metal Shading Language.
public enum MTLLanguageVersion: UInt, Sendable {
    case version2_0 = 0x20000
    case version2_1
    case version2_2
    case version2_3
    case version2_4
    case version3_0 = 0x30000
    case version3_1
    case version3_2
    case version4_0 = 0x40000
}

/// How source given at run time is compiled.
public final class MTLCompileOptions: NSObject {
    /// Macros to define, as numbers or strings.
    public var preprocessorMacros: [String: NSObject]?
    /// Whether arithmetic may break IEEE 754's rules. OpenGL ES drivers always may.
    public var fastMathEnabled: Bool = true
    /// The version that the source is written in. Sheen reads all versions alike.
    public var languageVersion: MTLLanguageVersion = .version3_2
}

/// Compiled shader source.
public protocol MTLLibrary: AnyObject, Sendable {
    /// The device that made it.
    var device: any MTLDevice { get }
    /// A name for debugging.
    var label: String? { get set }
    /// The names of the entry points.
    var functionNames: [String] { get }
    /// The entry point of a name, or `nil` with the reason on standard error.
    func makeFunction(name functionName: String) -> (any MTLFunction)?
    /// The entry point of a name, with values for its function constants.
    func makeFunction(name: String, constantValues: MTLFunctionConstantValues) throws -> any MTLFunction
}

/// An entry point of a library.
public protocol MTLFunction: AnyObject, Sendable {
    /// The device that made it.
    var device: any MTLDevice { get }
    /// A name for debugging.
    var label: String? { get set }
    /// The name in the source.
    var name: String { get }
    /// The stage that it runs in.
    var functionType: MTLFunctionType { get }
}

/// Why a library, a function or a pipeline could not be made.
public struct MTLLibraryError: LocalizedError, CustomStringConvertible {
    /// The kinds of failure.
    public enum Code: UInt, Sendable {
        case unsupported = 1
        case `internal`
        case compileFailure
        case compileWarning
        case functionNotFound
        case fileNotFound
    }

    /// The kind of failure.
    public let code: Code
    /// The reason, with the compiler's diagnostics.
    public let description: String
    /// The same as ``description``.
    public var errorDescription: String? { description }

    init(_ code: Code, _ description: String) { (self.code, self.description) = (code, description) }
}
