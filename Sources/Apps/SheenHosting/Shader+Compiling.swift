import SheenViews

extension Shader {
    /// The part that a shader plays.
    public struct UsageType: Hashable, Sendable {
        fileprivate let use: ShaderUse

        /// As a fill.
        public static let shapeStyle: UsageType = Self(use: .fill)
        /// In `colorEffect`.
        public static let colorEffect: UsageType = Self(use: .colorEffect)
        /// In `distortionEffect`.
        public static let distortionEffect: UsageType = Self(use: .distortionEffect)
        /// In `layerEffect`.
        public static let layerEffect: UsageType = Self(use: .layerEffect)
    }

    /// Compiles the shader ahead of its first use. It throws if the name, the kind or an argument is wrong.
    public func compile(as type: UsageType) async throws {
        let preparer: any ShaderPreparer = try await MainActor.run { try Screen.shaders ?? Offscreen.painter().shaders }
        try preparer.prepare(resolved(in: EnvironmentValues()).call(in: .zero), as: type.use)
    }
}
