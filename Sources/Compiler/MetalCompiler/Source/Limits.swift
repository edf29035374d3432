/// Bounds on what one shader may ask of the compiler, far above real use. `docs/metal.md` lists them.
package enum Limits {
    package static let fileBytes: Int = 8 << 20
    /// Tokens read or made for one translation unit, including those that macros produce on the way.
    package static let tokens: Int = 1_000_000
    package static let includeDepth: Int = 100
    /// Brackets, statements and chained operators.
    package static let nesting: Int = 1000
    package static let typeNesting: Int = 64
    package static let templateDepth: Int = 128
    package static let templateInstances: Int = 10_000
    package static let overloads: Int = 1000
    /// Of one struct, with those of the structs within it.
    package static let members: Int = 65536
    package static let callDepth: Int = 128
    package static let typeBytes: Int = 256 << 20
    /// For variables, which unlike buffers live in the shader's own memory.
    package static let variableBytes: Int = 1 << 20
    /// For arrays and structs of textures, samplers and pointers, each of which counts 8 bytes.
    static let handleBytes: Int = 4096
    package static let constantEvaluationSteps: Int = 500_000
    /// Operations in one entry point once every call is inlined, as drivers do.
    package static let inlinedOperations: Int = 2_000_000
    /// Iterations that one invocation may spend, in all, in loops that may be endless.
    package static let loopBudget: Int = 1 << 20
    /// A nest of counting loops that can run more often than this may be endless. A kernel's may run this often.
    package static let countedIterations: Int = 1 << 28
    package static let reportedErrors: Int = 100

    /// Levels of recursion in one pass, across calls and templates. ``CompilerThread`` has room for them.
    static let recursion: Int = 3000
    /// Expressions checked in one translation unit, which templates multiply.
    static let analysisSteps: Int = 1_500_000
}
