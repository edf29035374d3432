import CoreGraphics

extension DisplayNode {
    /// What a renderer must know of a subtree to choose how to draw it, without walking it.
    package struct Traits: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        /// Parts of it may cover each other, so that fading each is not the same as fading the whole.
        package static var overlaps: Traits { Traits(rawValue: 1) }
        /// A blend mode in it reaches what lies behind.
        package static var blends: Traits { Traits(rawValue: 2) }
        /// It holds a ``Paint/backdrop(blurRadius:saturation:tint:opacity:)``.
        package static var hasBackdrop: Traits { Traits(rawValue: 4) }
    }
}

extension DisplayNode.Content {
    var traits: DisplayNode.Traits {
        switch self {
        case .shape(_, _, let paint):
            return paint.isBackdrop ? .hasBackdrop : []
        case .text(_, let paints):
            return paints.contains(where: \.isBackdrop) ? .hasBackdrop : []
        case .image, .shaderPass, .surface, .transition:
            return []
        case .group(let items):
            var (traits, covered): (DisplayNode.Traits, CGRect) = ([], .null)
            for item in items {
                traits.formUnion(item.node.traits)
                guard !traits.contains(.overlaps) else { continue }
                let ink = item.inkBounds
                if !covered.intersection(ink).isEmpty { traits.insert(.overlaps) }
                covered = covered.union(ink)
            }
            return traits
        case .effect(let effect, let item):
            return effect.traits(around: item.node.traits)
        }
    }
}

extension DisplayEffect {
    fileprivate func traits(around inner: DisplayNode.Traits) -> DisplayNode.Traits {
        switch self {
        case .opacity, .transform, .clip, .blend(.normal): inner
        case .mask: inner.subtracting(.overlaps)
        case .blend: inner.subtracting(.overlaps).union(.blends)
        case .isolate: inner.subtracting(.blends)
        case .shadow(let shadow) where shadow.placement == .behind: inner.union(.overlaps)
        case .shadow, .blur, .colorMatrix, .alphaThreshold, .shader: inner.intersection(.hasBackdrop)
        }
    }
}

extension Paint {
    fileprivate var isBackdrop: Bool { if case .backdrop = self { true } else { false } }
}
