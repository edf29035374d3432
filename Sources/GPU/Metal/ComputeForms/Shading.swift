import SheenSupport

/// Which form a device gives the draws that have both a fragment form and a ``ComputeForm``.
package enum Shading: String, Sendable {
    /// The compute form for large draws on a GPU that is known to gain from it.
    case automatic
    case fragment, compute

    /// These have a rasteriser in only a few of their cores.
    private static let dataCentreGPUs: Set<Substring> = ["H100", "H200", "H800", "H20", "GH200"]
    /// Below this many pixels, planning costs more than it saves.
    private static let worthwhileArea: Int = 256 * 256

    static var fromEnvironment: Shading {
        guard let text = ProcessInfo.processInfo.environment["SHEEN_SHADING"], !text.isEmpty else { return .automatic }
        if let shading = Shading(rawValue: text) { return shading }
        Log.warnOnce("SHEEN_SHADING is '\(text)', but must be 'automatic', 'fragment' or 'compute'")
        return .automatic
    }

    /// The fewest pixels for which a draw takes its compute form on the device of that name; `nil` if none does.
    package func leastComputedArea(on renderer: String) -> Int? {
        switch self {
        case .fragment: return nil
        case .compute: return 1
        case .automatic:
            let words = renderer.split { !$0.isLetter && !$0.isNumber }
            return Self.dataCentreGPUs.isDisjoint(with: words) ? nil : Self.worthwhileArea
        }
    }
}
