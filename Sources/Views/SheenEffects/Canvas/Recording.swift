/// What has been drawn into a context. It becomes a display tree late, so that symbols can animate on their own.
final class Recording {
    typealias Picture = @MainActor () -> DisplayItem?

    /// A clip or filter, and those that were added before it.
    final class Scope {
        let outer: Scope?
        /// Whether this and all outside it are clips, which neighbouring marks can share.
        let onlyClips: Bool
        private let transform: CGAffineTransform
        private let effect: @MainActor (DisplayItem) -> DisplayItem

        /// `effect` is meant in the space that `transform` leads from.
        init(
            inside outer: Scope?, transform: CGAffineTransform, isClip: Bool,
            effect: @escaping @MainActor (DisplayItem) -> DisplayItem
        ) {
            self.outer = outer
            self.transform = transform
            self.effect = effect
            onlyClips = isClip && outer?.onlyClips != false
        }

        @MainActor func apply(to item: DisplayItem) -> DisplayItem {
            let result: DisplayItem = effect(item.transformed(by: transform.inverted())).transformed(by: transform)
            return outer?.apply(to: result) ?? result
        }
    }

    /// One drawing operation, with the state of its context.
    struct Mark {
        let picture: Picture
        let transform: CGAffineTransform
        let opacity: Double
        /// The outline of a path. Anything else covers its bounds.
        let outline: DisplayNode.Content?
        let blendMode: GraphicsContext.BlendMode
        let scope: Scope?

        @MainActor fileprivate var unscoped: DisplayItem? {
            picture().map { (opacity < 1 ? $0.under(.opacity(opacity)) : $0).transformed(by: transform) }
        }

        /// Where the mark replaces what was there, under the blend modes that do.
        @MainActor fileprivate var area: DisplayItem {
            let bounds: CGRect = picture().map { $0.node.inkBounds.offsetBy(dx: $0.offset.x, dy: $0.offset.y) } ?? .zero
            let content: DisplayNode.Content = outline ?? .shape(.rect(bounds), .fill(evenOdd: false), .color(.black))
            let item: DisplayItem = DisplayItem(DisplayNode(content)).transformed(by: transform)
            return scope?.apply(to: item) ?? item
        }

        fileprivate func sharesScope(with other: Mark) -> Bool {
            scope === other.scope && scope?.onlyClips != false && blendMode == .normal && other.blendMode == .normal
        }
    }

    var marks: [Mark] = []

    @MainActor var displayItem: DisplayItem? {
        var (items, rest): ([DisplayItem], ArraySlice<Mark>) = ([], marks[...])
        while let first = rest.first {
            let run = rest.prefix(1 + rest.dropFirst().prefix(while: first.sharesScope).count)
            rest = rest.dropFirst(run.count)
            guard let drawn = DisplayItem(grouping: run.compactMap { $0.unscoped }) else { continue }
            // A filter makes one picture of a mark, whose own blend mode must still reach what lies behind.
            let (bare, ownMode) = first.scope?.onlyClips == false ? drawn.separatingBlendMode : (drawn, nil)
            let filtered: DisplayItem = first.scope?.apply(to: bare) ?? bare
            let scoped: DisplayItem = ownMode.map { filtered.under(.blend($0)) } ?? filtered
            if let composed = first.blendMode.composite(scoped, onto: items, in: first.area) {
                items = composed
            } else {
                items.append(first.blendMode == .normal ? scoped : scoped.under(.blend(first.blendMode.displayed)))
            }
        }
        return DisplayItem(grouping: items)
    }
}

extension DisplayItem {
    /// The item without the blend mode that all of it is drawn in, and that mode.
    fileprivate var separatingBlendMode: (DisplayItem, BlendMode?) {
        guard node.traits.contains(.blends), case .effect(let effect, let inner) = node.content else {
            return (self, nil)
        }
        switch effect {
        case .blend(let mode):
            return (
                DisplayItem(inner.node, at: CGPoint(x: offset.x + inner.offset.x, y: offset.y + inner.offset.y)), mode
            )
        case .transform, .opacity:
            let (bare, mode) = inner.separatingBlendMode
            return (DisplayItem(bare.under(effect).node, at: offset), mode)
        default:
            return (self, nil)
        }
    }
}
