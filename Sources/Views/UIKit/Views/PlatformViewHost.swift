import SheenViews

/// Gives a `UIView` its size, its frames and its touches.
@MainActor
package final class PlatformViewHost: Responder, Ticker {
    let view: UIView
    private(set) weak var box: Box?
    var touches: Set<UITouch> = []
    /// What a view with no surface of its own last drew with Core Graphics.
    fileprivate private(set) var picture: Picture?
    private var displayScale: CGFloat = 1
    private var hasLaidOut: Bool = false
    private var isDrawRequested: Bool = false
    private var isDrawing: Bool = false
    private var nextDrawTime: Double = 0

    init(view: UIView) {
        self.view = view
        view.host = self
    }

    package func invalidateDisplay() {
        box?.invalidate(.display)
    }

    /// Draws in this frame, after its state changes and layout, so that the picture does not lag behind them.
    package func requestDraw() {
        guard let graph = box?.graph, !isDrawRequested else { return }
        isDrawRequested = true
        let schedule = { graph.enqueue(Transaction()) { graph.performLater { self.draw() } } }
        // A view that asks again while it draws gets the next frame, not this one.
        if isDrawing { graph.clock.after(0, schedule) } else { schedule() }
    }

    /// Starts drawing frames, if the view wants them.
    package func resume() {
        if let box, box.isAttached { box.graph.clock.start(self) }
    }

    package func tick(at time: Double) -> Bool {
        guard box?.isAttached == true, let interval = (view as? any SurfaceView)?.drawingInterval else { return false }
        // Frames come with some jitter, and one that is a little early must not be skipped.
        if time >= nextDrawTime - interval / 4 {
            nextDrawTime = max(nextDrawTime + interval, time)
            requestDraw()
        }
        return true
    }

    private func draw() {
        (isDrawRequested, isDrawing) = (false, true)
        defer { isDrawing = false }
        guard box?.isAttached == true, !view.bounds.isEmpty else { return }
        if let surface = view as? any SurfaceView { surface.drawFrame() } else { drawPicture() }
    }

    private func drawPicture() {
        // Only a subclass can have anything to draw.
        guard type(of: view) != UIView.self,
            let context = CGContext(size: view.bounds.size, scale: view.contentScaleFactor)
        else { return }
        UIGraphicsPushContext(context)
        view.draw(view.bounds)
        UIGraphicsPopContext()
        picture = context.makeImage().map { Picture($0) }
        invalidateDisplay()
    }

    fileprivate func attachmentDidChange(of box: Box) {
        self.box = box
        nextDrawTime = box.graph.clock.time + ((view as? any SurfaceView)?.drawingInterval ?? 0)
        resume()
        box.graph.performLater { [view] in view.didMoveToWindow() }
    }

    fileprivate func layOut(_ box: Box) {
        let scale = 1 / box.graph.pixelLength
        guard box.frame.size != view.frame.size || scale != displayScale || !hasLaidOut else { return }
        view.frame = box.bounds
        if view.contentScaleFactor == displayScale { view.contentScaleFactor = scale }
        (displayScale, hasLaidOut) = (scale, true)
        view.layoutSubviews()
        requestDraw()
    }

    package func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        event.button == .primary && (touches.isEmpty || view.isMultipleTouchEnabled)
            ? [TouchRecognizer(host: self)] : []
    }
}

package struct PlatformViewElement: Element {
    let host: PlatformViewHost
    let environment: EnvironmentValues
    let measure: (ProposedViewSize) -> CGSize?

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        measure(proposal) ?? proposal.replacingUnspecifiedDimensions()
    }

    package var features: ElementFeatures { .observesAttachment }

    package func attachmentDidChange(_ box: ElementBox<Self>) { host.attachmentDidChange(of: box) }

    package func prepareLayout(_ box: ElementBox<Self>) { host.layOut(box) }

    package func responder(_ box: ElementBox<Self>) -> (any Responder)? { host }

    package func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        host.view.isUserInteractionEnabled && !host.view.isHidden && box.bounds.contains(point) ? .hit : .miss
    }

    package func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        let view = host.view
        guard !view.isHidden else { return nil }
        let surface = (view as? any SurfaceView)?.surface(filling: size)
        let color = view.backgroundColor.map { Color(uiColor: $0).rgba(in: environment) }
        // Premultiplied colours over black are the same colours with their alpha ignored.
        let backing = surface != nil && view.isOpaque && color?.alpha != 0 ? .black : color
        let fill = backing.map {
            DisplayNode.Content.shape(.rect(CGRect(origin: .zero, size: size)), .fill(evenOdd: false), .color($0))
        }
        let drawn = host.picture.map {
            DisplayNode.Content.image(ImageDrawing($0, in: CGRect(origin: .zero, size: size)))
        }
        let content = box.group([fill, surface ?? drawn].compactMap { $0.map(box.item) })
        return view.alpha < 1 ? content.map { box.applying(.opacity(view.alpha), to: $0) } : content
    }
}
