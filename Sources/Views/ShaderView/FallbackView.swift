import SheenViews

/// What a shader view shows by default when its shader cannot run: the reason.
public struct FallbackView: View {
    @Environment(\.shaderFailure) private var reason: String?

    /// Reads the reason from the `shaderFailure` environment value.
    public init() {}

    public var body: some View {
        VStack(alignment: .leading, spacing: 6) {
            Text("The shader cannot run").font(.headline).foregroundStyle(.red)
            if let reason { Text(reason).font(.caption.monospaced()) }
        }
        .padding()
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading)
        .background(Color.red.opacity(0.08))
        .clipped()
    }
}

/// What a shader view shows by default while its shader compiles.
public struct PlaceholderView: View {
    /// A faint grey that fills its frame.
    public init() {}

    public var body: some View { Color.gray.opacity(0.15) }
}

extension EnvironmentValues {
    private enum ShaderFailureKey: EnvironmentKey {
        static var defaultValue: String? { nil }
    }

    /// In a shader view's fallback, why the shader cannot run.
    public internal(set) var shaderFailure: String? {
        get { self[ShaderFailureKey.self] }
        set { self[ShaderFailureKey.self] = newValue }
    }
}
