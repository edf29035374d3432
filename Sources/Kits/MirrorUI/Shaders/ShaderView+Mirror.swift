import ShaderView

extension ShaderView {
    /// A view whose input is an object's `@MirrorUI` properties, packed into the shader's struct by name.
    ///
    /// `time` needs no property. A member with no value, or with the wrong count of numbers, shows the fallback view.
    public init(
        fragmentShaderName: String? = nil, vertexShaderName: String? = nil, fallbackView: (any View)? = nil,
        placeholderView: (any View)? = nil, shaderInput: AnyObject, library: ShaderLibrary = .default
    ) {
        let packsItself = shaderInput as? any ShaderInputProtocol
        let hasProperties = !Property.all(of: shaderInput).isEmpty
        self.init(
            fragment: fragmentShaderName, vertex: vertexShaderName, library: library, fallback: fallbackView,
            placeholder: placeholderView
        ) { time in
            packsItself?.time = time
            // Data beyond the time, which is all that `ShaderInput` gives, comes from a `metalData()` of its own.
            if let data = packsItself?.metalData(), !hasProperties || data.count > MemoryLayout<Float>.size {
                return .bytes(data)
            }
            return .named(ShaderValues(of: shaderInput, time: time).values)
        }
    }
}
