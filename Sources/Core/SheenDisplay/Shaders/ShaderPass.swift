import CoreGraphics

/// A vertex and a fragment function that run together.
package struct ShaderProgram: Hashable, Sendable {
    package var vertex: FunctionReference
    package var fragment: FunctionReference

    package init(vertex: FunctionReference, fragment: FunctionReference) {
        self.vertex = vertex
        self.fragment = fragment
    }
}

/// Numbers for the parameters or struct members of the same names.
package typealias NamedValues = [String: [Double]]

/// A strip of four vertices with no vertex buffer, drawn without blending into a transparent picture of its own.
/// The result is taken as premultiplied.
package struct ShaderPass: Hashable, Sendable {
    package enum Input: Hashable, Sendable {
        /// Raw bytes. More than the shader reads is fine, and missing tail padding is zero.
        case bytes(Data)
        /// Packed by name at the offsets that the compiler reports.
        case named(NamedValues)
    }

    package var program: ShaderProgram
    /// Fragment buffer 1. Buffer 0 of both stages is the size in points, as a `float2`.
    package var input: Input

    package init(_ program: ShaderProgram, input: Input) {
        self.program = program
        self.input = input
    }
}

/// A fragment function that takes two textures and a time or progress.
package struct TransitionPass: Hashable, Sendable {
    package var fragment: FunctionReference
    /// `nil` for a quad that supplies whatever the fragment function takes.
    package var vertex: FunctionReference?
    /// From 0 to 1.
    package var progress: Double
    /// Seconds from start to end, for a function that takes a time.
    package var duration: Double
    package var values: NamedValues = [:]
    /// By parameter name, the textures after the first two.
    package var pictures: [String: Picture] = [:]

    package init(fragment: FunctionReference, vertex: FunctionReference?, progress: Double, duration: Double) {
        self.fragment = fragment
        self.vertex = vertex
        self.progress = progress
        self.duration = duration
    }
}

/// Lets views learn, before they draw, whether a shader will run. Its methods block, on any thread.
package protocol ShaderPreparer: Sendable {
    /// Compiles the pass's program and checks its input. The error's description is for the developer.
    func prepare(_ pass: ShaderPass) throws
    /// Compiles the transition and checks that each of its parameters has a value.
    func prepare(_ pass: TransitionPass) throws
    /// Compiles the function and checks its kind and arguments.
    func prepare(_ call: ShaderCall, as use: ShaderUse) throws
}
