import CoreGraphics

extension Box {
    /// Measurements beyond this many are dropped after a layout, so that resizing a window does not pile them up.
    private static let keptMeasureCount: Int = 12

    var needsLayout: Bool { layout.isStale || layout.hasStaleDescendant }

    /// Gives the box its frame, starts the frame's animation, and does the same for whatever changed below it.
    ///
    /// `jump` is how far the ancestors have just moved without animation. A view that does animate starts from
    /// where it was on screen, so it has to make up for that.
    func commit(_ placement: LayoutState.Placement, on grid: LayoutState.PixelGrid, jump: CGPoint) {
        let measured = size(for: placement.proposal)
        let size = CGSize(width: Self.tamed(measured.width), height: Self.tamed(measured.height))
        let (pixelFrame, ownGrid) = grid.snap(CGRect(origin: placement.origin, size: size))
        let childJump = hasFrame ? move(to: pixelFrame, jump: jump) : .zero
        let mustPlace = layout.isStale || size != layout.size || placement.proposal != proposal
        let mustVisit = layout.hasStaleDescendant || ownGrid != layout.grid
        if !hasFrame || size != layout.size || ownGrid.pixelLength != layout.grid.pixelLength { invalidateDisplay() }
        (layout.committed, layout.size, layout.pixelFrame, layout.grid) = (placement, size, pixelFrame, ownGrid)

        if mustPlace {
            graph.statistics.layouts += 1
            prepareLayout()
            (layout.isStale, layout.hasStaleDescendant) = (false, false)
            placeChildren(in: size, proposal: placement.proposal)
            let isMirrored: Bool = isMirrored
            for child in children {
                let requested = isMirrored ? child.mirrored(in: size.width) : child.layout.requested
                guard let next = child.isLeaving && !isWrapper ? child.layout.committed : requested else { continue }
                child.commit(next, on: ownGrid, jump: childJump)
            }
            trimMeasures()
        } else if mustVisit || (childJump != .zero && graph.hasScopedAnimation) {
            layout.hasStaleDescendant = false
            for child in children {
                if let last = child.layout.committed { child.commit(last, on: ownGrid, jump: childJump) }
            }
        }
    }

    /// Returns the part of the move that is not animated.
    private func move(to new: CGRect, jump: CGPoint) -> CGPoint {
        let old = layout.pixelFrame
        guard new != old || jump != .zero else { return .zero }
        if new.size != old.size { invalidateDisplay() } else if new.origin != old.origin { parent?.invalidateDisplay() }
        let shift = CGPoint(x: new.minX - old.minX + jump.x, y: new.minY - old.minY + jump.y)
        guard graph.mayAnimate, let animation = innermost.node?.transaction.animation else { return shift }
        let growth = CGSize(width: new.width - old.width, height: new.height - old.height)
        presentationForChange.animateFrame(shift: shift, growth: growth, animation: animation)
        return .zero
    }

    private func trimMeasures() {
        if layout.moreMeasures.count > Self.keptMeasureCount {
            layout.moreMeasures.removeFirst(layout.moreMeasures.count - Self.keptMeasureCount)
        }
        if layout.guides.count > Self.keptMeasureCount { layout.guides.removeAll() }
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
