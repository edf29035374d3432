import CoreGraphics

extension Box {
    var needsLayout: Bool { layout.isStale || layout.hasStaleDescendant }

    /// Gives the box its frame, starts the frame's animation, and does the same for whatever changed below it.
    ///
    /// `jump` is how far the ancestors have just moved without animation. A view that does animate starts from
    /// where it was on screen, so it has to make up for that.
    func commit(_ placement: LayoutState.Placement, on grid: LayoutState.PixelGrid, jump: CGPoint) {
        let (measured, results) = (size(for: placement.proposal), results)
        let size = CGSize(width: Self.tamed(measured.width), height: Self.tamed(measured.height))
        let (pixelFrame, ownGrid) = grid.snap(CGRect(origin: placement.origin, size: size))
        let hasFrame: Bool = results.committed != nil
        let childJump = hasFrame ? move(to: pixelFrame, jump: jump) : .zero
        let mustPlace = layout.isStale || size != results.size || placement.proposal != results.committed?.proposal
        let mustVisit = layout.hasStaleDescendant || ownGrid != results.grid
        if !hasFrame || size != results.size || ownGrid.pixelLength != results.grid.pixelLength { invalidateDisplay() }
        (results.committed, results.size, results.pixelFrame, results.grid) = (placement, size, pixelFrame, ownGrid)

        if mustPlace {
            graph.statistics.layouts += 1
            prepareLayout()
            (layout.isStale, layout.hasStaleDescendant) = (false, false)
            placeChildren(in: size, proposal: placement.proposal)
            let isMirrored: Bool = isMirrored
            for child in children {
                let requested = isMirrored ? child.mirrored(in: size.width) : child.results.requested
                guard let next = child.isLeaving && !isWrapper ? child.results.committed : requested else { continue }
                child.commit(next, on: ownGrid, jump: childJump)
            }
            results.trimMeasures()
        } else if mustVisit || (childJump != .zero && graph.hasScopedAnimation) {
            layout.hasStaleDescendant = false
            for child in children {
                if let last = child.results.committed { child.commit(last, on: ownGrid, jump: childJump) }
            }
        }
    }

    /// Returns the part of the move that is not animated.
    private func move(to new: CGRect, jump: CGPoint) -> CGPoint {
        let old = results.pixelFrame
        guard new != old || jump != .zero else { return .zero }
        if new.size != old.size { invalidateDisplay() } else if new.origin != old.origin { parent?.invalidateDisplay() }
        let shift = CGPoint(x: new.minX - old.minX + jump.x, y: new.minY - old.minY + jump.y)
        guard graph.mayAnimate, let animation = innermost.node?.transaction.animation else { return shift }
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
