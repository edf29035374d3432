extension TextureType {
    /// `texture2d<half>`.
    package static let picture: TextureType = TextureType(
        shape: .plane, component: .half, access: .sample, isDepth: false)
}

extension EntryPoint {
    package var isStitchable: Bool {
        if case .stitchable = stage { true } else { false }
    }

    /// An error about the function as a whole.
    package func error(_ message: String) -> Diagnostic {
        Diagnostic(severity: .error, message: message, position: position, sourceLine: "")
    }
}
