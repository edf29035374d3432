import MetalCompiler

/// Where in a pixel a pipeline's fragment function runs, and takes its varyings.
struct FragmentSampling: Sendable {
    /// By key, those that are not taken at the centre with perspective.
    private(set) var interpolations: [String: Interpolation] = [:]
    private(set) var shadesEachSample: Bool = false

    /// Throws if the device cannot shade as the function asks.
    init(of function: Function?, sampleCount: Int) throws {
        guard let function else { return }
        for input in function.signature.inputs {
            guard case .varying(let key, false) = input.binding else { continue }
            var interpolation: Interpolation = input.interpolation
            if sampleCount == 1 { interpolation.place = .center }
            if interpolation != Interpolation() { interpolations[key] = interpolation }
        }
        let takesSamples: Bool = interpolations.values.contains { $0.place == .sample }
        shadesEachSample = takesSamples || (sampleCount > 1 && function.signature.builtins.contains("sample_id"))
        let needed: String = takesSamples ? Interpolation.samplesExtension : "GL_OES_sample_variables"
        guard shadesEachSample, !function.owner.capabilities.extensions.contains(needed) else { return }
        throw MTLLibraryError(
            .unsupported,
            "\(function.title) runs for each sample, which needs \(needed), and \(function.owner.name) lacks it")
    }
}
