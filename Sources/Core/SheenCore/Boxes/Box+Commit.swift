import CoreGraphics

extension Box {
    /// What a parent hands down to a child with its frame.
    struct Surroundings {
        var size: CGSize
        var grid: LayoutState.PixelGrid
        var safeArea: SafeArea = SafeArea()
        /// How far the ancestors have just moved without animation. A view that does animate starts from where it was on
        /// screen, so it has to make up for that.
        var jump: CGPoint = .zero
    }

    var needsLayout: Bool { layout.isStale || layout.hasStaleDescendant }

    /// Gives the box its frame, starts the frame's animation, and does the same for whatever changed below it.
    func commit(_ placement: LayoutState.Placement, in parent: Surroundings) {
        let results: LayoutState.Results = results
        let measured: CGSize = size(for: placement.proposal)
        let size = CGSize(width: Self.tamed(measured.width), height: Self.tamed(measured.height))
        let frame = CGRect(origin: placement.origin, size: size)
        let (pixelFrame, grid) = parent.grid.snap(frame)
        let hasFrame: Bool = results.committed != nil
        let jump: CGPoint = hasFrame ? move(to: pixelFrame, jump: parent.jump) : .zero
        let isSafeAreaNew: Bool = takeSafeArea(at: frame, in: parent)
        let isResized: Bool = size != results.size
        let readsNewSafeArea: Bool = isSafeAreaNew && features.contains(.readsSafeArea)
        let mustPlace: Bool =
            layout.isStale || isResized || readsNewSafeArea || placement.proposal != results.committed?.proposal
        let mustVisit: Bool = layout.hasStaleDescendant || isSafeAreaNew || grid != results.grid
        if !hasFrame || isResized || readsNewSafeArea || grid.pixelLength != results.grid.pixelLength {
            invalidateDisplay()
        }
        results.committed = placement
        results.size = size
        results.pixelFrame = pixelFrame
        results.grid = grid

        let own = Surroundings(size: size, grid: grid, safeArea: results.safeArea, jump: jump)
        if mustPlace {
            graph.statistics.layouts += 1
            prepareLayout()
            layout.isStale = false
            layout.hasStaleDescendant = false
            placeChildren(in: size, proposal: placement.proposal)
            let isMirrored: Bool = isMirrored
            for child in children {
                let requested = isMirrored ? child.mirrored(in: size.width) : child.results.requested
                guard let next = child.isLeaving && !isWrapper ? child.results.committed : requested else { continue }
                commit(child, at: next, in: own)
            }
            results.trimMeasures()
        } else if mustVisit || (jump != .zero && graph.hasScopedAnimation) {
            layout.hasStaleDescendant = false
            for child in children {
                if let last = child.results.committed { commit(child, at: last, in: own) }
            }
        }
    }

    private func commit(_ child: Box, at placement: LayoutState.Placement, in own: Surroundings) {
        guard features.contains(.adjustsSafeArea) else { return child.commit(placement, in: own) }
        var adjusted: Surroundings = own
        adjustSafeArea(&adjusted.safeArea, for: child)
        child.commit(placement, in: adjusted)
    }

    /// Returns whether it has changed.
    private func takeSafeArea(at frame: CGRect, in parent: Surroundings) -> Bool {
        guard !parent.safeArea.isEmpty || !results.safeArea.isEmpty else { return false }
        let area: SafeArea = parent.safeArea.entering(frame, of: parent.size, tolerance: parent.grid.pixelLength / 2)
        return exchange(&results.safeArea, with: area) != area
    }

    /// Returns the part of the move that is not animated.
    private func move(to new: CGRect, jump: CGPoint) -> CGPoint {
        let old = results.pixelFrame
        guard new != old || jump != .zero else { return .zero }
        if new.size != old.size { invalidateDisplay() } else if new.origin != old.origin { parent?.invalidateDisplay() }
        let shift = CGPoint(x: new.minX - old.minX + jump.x, y: new.minY - old.minY + jump.y)
        guard graph.mayAnimate, let animation = innermost.node?.transaction.animation else {
            if graph.transaction.tracksVelocity, new != old {
                graph.motions.record(new.animatableData, of: .frame(box: id), at: graph.clock.time)
            }
            return shift
        }
        let growth = CGSize(width: new.width - old.width, height: new.height - old.height)
        presentationForChange.animateFrame(shift: shift, growth: growth, animation: animation)
        return .zero
    }
}

extension LayoutState.PixelGrid {
    /// Rounds the edges of `frame`, and gives the grid as it lies inside the result.
    fileprivate func snap(_ frame: CGRect) -> (CGRect, LayoutState.PixelGrid) {
        // Halves always go the same way, so that a view keeps its size wherever it is.
        func rounded(_ value: CGFloat) -> CGFloat { (value / pixelLength + 0.5001).rounded(.down) * pixelLength }
        let (x, y) = (frame.origin.x + remainder.x, frame.origin.y + remainder.y)
        let (left, top) = (rounded(x), rounded(y))
        let size = CGSize(width: rounded(x + frame.size.width) - left, height: rounded(y + frame.size.height) - top)
        let inner = LayoutState.PixelGrid(pixelLength: pixelLength, remainder: CGPoint(x: x - left, y: y - top))
        return (CGRect(origin: CGPoint(x: left, y: top), size: size), inner)
    }
}
