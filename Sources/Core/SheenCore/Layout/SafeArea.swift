import CoreGraphics

/// The parts of a screen that a safe area keeps clear.
public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = [.container, .keyboard]
}

/// The unsafe bands along a box's edges: a status bar, a toolbar, an inset view.
///
/// Layout hands them from parent to child, and a child keeps those of an edge only if it touches or overlaps them. So
/// nearly every box has none, and pays nothing. Here `leading` is always the left.
package struct SafeArea: Equatable {
    private struct Band: Equatable {
        let edge: Edge
        let regions: SafeAreaRegions
        /// How far outside the box's edge its two sides lie. A side that lies inside the box is negative.
        var inner: CGFloat
        var outer: CGFloat
        /// Whether it counts only for the bars of a stack or of tabs further in.
        var isIgnored: Bool = false
    }

    /// From the outermost inward.
    private var bands: [Band] = []

    var isEmpty: Bool { bands.isEmpty }

    /// Makes the box's own margins unsafe.
    package mutating func add(_ insets: EdgeInsets, as regions: SafeAreaRegions = .container) {
        for edge in Edge.allCases where insets[edge] > 0 {
            bands.append(Band(edge: edge, regions: regions, inner: -insets[edge], outer: 0))
        }
    }

    /// Uses up the bands that ``insets(of:)`` counts.
    package mutating func remove(_ regions: SafeAreaRegions = .all, at edges: Edge.Set) {
        for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
            for index in reachable(regions, at: edge) { bands.remove(at: index) }
        }
    }

    /// Hides the bands that ``insets(of:)`` counts, until ``recall()``.
    package mutating func ignore(_ regions: SafeAreaRegions, at edges: Edge.Set) {
        for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
            for index in reachable(regions, at: edge) { bands[index].isIgnored = true }
        }
        bands.removeAll { $0.isIgnored && $0.regions == .keyboard }
    }

    /// A view controller gets its safe area from the window, whatever the SwiftUI views around it ignore.
    package mutating func recall() {
        for index in bands.indices { bands[index].isIgnored = false }
    }

    package mutating func move(_ edge: Edge, outwardBy distance: CGFloat) {
        for index in bands.indices where bands[index].edge == edge {
            bands[index].inner += distance
            bands[index].outer += distance
        }
    }

    /// How far the box can grow into the bands of `regions`.
    package func insets(of regions: SafeAreaRegions = .all) -> EdgeInsets {
        bands.isEmpty ? EdgeInsets() : EdgeInsets { reachable(regions, at: $0).reduce(0) { max($0, bands[$1].outer) } }
    }

    /// How much of the box the bands cover.
    package var overlap: EdgeInsets { bands.isEmpty ? EdgeInsets() : EdgeInsets(overlap(at:)) }

    /// The safe area of a child at `frame`, in a box of `size`.
    func entering(_ frame: CGRect, of size: CGSize, tolerance: CGFloat) -> SafeArea {
        let gaps = EdgeInsets(
            top: frame.minY, leading: frame.minX, bottom: size.height - frame.maxY, trailing: size.width - frame.maxX)
        var result = SafeArea()
        for var band in bands {
            let gap: CGFloat = gaps[band.edge]
            let isTouched: Bool = bands.contains {
                $0.edge == band.edge && $0.inner + gap <= tolerance && (band.isIgnored || !$0.isIgnored)
            }
            guard isTouched else { continue }
            band.inner += gap
            band.outer += gap
            result.bands.append(band)
        }
        return result
    }

    private func overlap(at edge: Edge) -> CGFloat {
        bands.reduce(0) { $1.edge == edge && !$1.isIgnored ? max($0, -$1.inner) : $0 }
    }

    /// The indices of an edge's bands from the innermost outward, as far as the first of another region.
    private func reachable(_ regions: SafeAreaRegions, at edge: Edge) -> [Int] {
        let indices: [Int] = bands.indices.reversed().filter { bands[$0].edge == edge && !bands[$0].isIgnored }
        return Array(indices.prefix { !bands[$0].regions.isDisjoint(with: regions) })
    }
}

extension Box {
    /// As of the last layout. An element that depends on it has ``ElementFeatures/readsSafeArea``.
    package var safeArea: SafeArea { layout.results?.safeArea ?? SafeArea() }

    /// How far the box can grow at some edges before it leaves the screen, in terms of its layout direction.
    package func safeAreaInsets(of regions: SafeAreaRegions = .all, at edges: Edge.Set = .all) -> EdgeInsets {
        directed(safeArea.insets(of: regions)).keeping(edges)
    }

    /// Turns left and right into leading and trailing, and back.
    package func directed(_ insets: EdgeInsets) -> EdgeInsets {
        guard runsRightToLeft else { return insets }
        return EdgeInsets(top: insets.top, leading: insets.trailing, bottom: insets.bottom, trailing: insets.leading)
    }

    /// Turns left and right into leading and trailing, and back.
    package func directed(_ edges: Edge.Set) -> Edge.Set {
        let isOneSided: Bool = edges.contains(.leading) != edges.contains(.trailing)
        return runsRightToLeft && isOneSided ? edges.symmetricDifference(.horizontal) : edges
    }
}
