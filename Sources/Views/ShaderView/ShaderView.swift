import ShaderSources
@_exported import SheenViews

/// Fills its frame with an animated vertex and fragment function.
///
///     ShaderView(fragmentShaderName: "plasma")
///
/// Buffer 0 of both functions is `struct Viewport { float2 size; }`, in points, and the fragment function's buffer 1
/// is the input. The default vertex function gives `float2 screenCoord`, from 0 to 1 with y up.
public struct ShaderView: View {
    @Retained(ShaderLoader.init) private var loader: ShaderLoader
    private let program: ShaderProgram
    private let fallback: AnyView
    private let placeholder: AnyView
    private let input: (Float) -> ShaderPass.Input

    /// A function that is not named is Sheen's default one. The placeholder shows while the shader compiles, and the
    /// fallback if it cannot run; that view can read the reason from the `shaderFailure` environment value.
    public init(
        fragmentShaderName: String? = nil, vertexShaderName: String? = nil, fallbackView: (any View)? = nil,
        placeholderView: (any View)? = nil, shaderInput: (any ShaderInputProtocol)? = nil,
        library: ShaderLibrary = .default
    ) {
        let source = shaderInput ?? ShaderInput()
        self.init(
            fragment: fragmentShaderName, vertex: vertexShaderName, library: library, fallback: fallbackView,
            placeholder: placeholderView
        ) { time in
            source.time = time
            return .bytes(source.metalData())
        }
    }

    /// `input` gives buffer 1 for the seconds since the view appeared.
    package init(
        fragment: String?, vertex: String?, library: ShaderLibrary, fallback: (any View)?, placeholder: (any View)?,
        input: @escaping (Float) -> ShaderPass.Input
    ) {
        func function(_ name: String?, default fallback: String) -> FunctionReference {
            let name = name ?? fallback
            return FunctionReference(library: name == fallback ? .module(name: "ShaderView") : library.id, name: name)
        }
        program = ShaderProgram(
            vertex: function(vertex, default: "defaultVertexShader"),
            fragment: function(fragment, default: "defaultFragmentShader"))
        self.fallback = fallback.map { AnyView($0) } ?? AnyView(FallbackView())
        self.placeholder = placeholder.map { AnyView($0) } ?? AnyView(PlaceholderView())
        self.input = input
    }

    public var body: some View {
        switch loader.status(of: program, input: input) {
        case .loading:
            placeholder
        case .failed(let reason):
            fallback.environment(\.shaderFailure, reason)
        case .ready:
            TimelineView(.animation) { [loader, program, input] context in
                ShaderSurface(
                    pass: ShaderPass(program, input: input(Float(context.date.timeIntervalSince(loader.start)))))
            }
        }
    }
}

/// One frame of a shader view.
package struct ShaderSurface: ElementView, Element {
    package static var impact: Impact { .display }

    package let pass: ShaderPass

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        box.item(.shaderPass(pass, size: size))
    }

    package func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        CGRect(origin: .zero, size: size).contains(point) ? .hit : .miss
    }
}
