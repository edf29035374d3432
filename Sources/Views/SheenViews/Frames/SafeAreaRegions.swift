/// The parts of a screen that a safe area keeps clear.
public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = [.container, .keyboard]
}

extension View {
    /// Lets the view reach under the navigation bar and the bottom toolbar where it touches them.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        underlapping(regions.contains(.container) ? edges : [])
    }

    /// Lets the view reach under the navigation bar and the bottom toolbar where it touches them.
    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }
}
