/// What has been drawn into a context. It becomes a display tree late, so that symbols can animate on their own.
final class Recording {
    typealias Picture = @MainActor () -> DisplayItem?

    /// A clip or filter, and those that were added before it.
    final class Scope {
        let outer: Scope?
        /// Whether this and all outside it are clips, which neighbouring marks can share.
        let onlyClips: Bool
        private let transform: CGAffineTransform
        private let effect: @MainActor () -> DisplayEffect?

        /// `effect` is meant in the space that `transform` leads from.
        init(
            inside outer: Scope?, transform: CGAffineTransform, isClip: Bool,
            effect: @escaping @MainActor () -> DisplayEffect?
        ) {
            self.outer = outer
            self.transform = transform
            self.effect = effect
            onlyClips = isClip && outer?.onlyClips != false
        }

        @MainActor func apply(to item: DisplayItem) -> DisplayItem {
            let result = effect().map {
                item.transformed(by: transform.inverted()).under($0).transformed(by: transform)
            }
            return outer?.apply(to: result ?? item) ?? result ?? item
        }
    }

    /// One drawing operation, with the state of its context.
    struct Mark {
        let picture: Picture
        let transform: CGAffineTransform
        let opacity: Double
        let blendMode: BlendMode
        let scope: Scope?

        @MainActor fileprivate var unscoped: DisplayItem? {
            picture().map { (opacity < 1 ? $0.under(.opacity(opacity)) : $0).transformed(by: transform) }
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
            let scoped = first.scope?.apply(to: drawn) ?? drawn
            items.append(first.blendMode == .normal ? scoped : scoped.under(.blend(first.blendMode)))
        }
        return DisplayItem(grouping: items)
    }
}
