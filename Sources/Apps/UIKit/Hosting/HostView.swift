import SheenHosting
import SheenViews

/// The top of a tree of views that has a place among SwiftUI's. It commits the tree's changes to the scene.
class HostView: UIView, LayerHost {
    /// What is kept at the size of the bounds.
    var content: UIView? {
        didSet {
            if !isReleasing, oldValue !== content, oldValue?.tree.parent === self { oldValue?.removeFromSuperview() }
            if let content, content.tree.parent !== self { addSubview(content) }
        }
    }
    /// What `description` says that it hosts.
    nonisolated(unsafe) var subject: String = ""
    /// Whether Tab and shortcuts stay inside it.
    var isModal: Bool = false
    /// The window of a tree that is in no other view, if that is not the main one.
    weak var givenWindow: UIWindow?
    /// Called before it comes into a window, when its surroundings are known.
    var willAttach: () -> Void = {}
    /// The colour that the app has given to the sheet around it.
    let sheetColor: Cell<UIColor?> = Cell(nil)

    weak var graph: Graph?
    private(set) weak var box: Box?
    private(set) var environment: EnvironmentValues?
    /// What is under the pointer, as of the last hit test.
    private(set) weak var hitView: UIView?
    lazy var sheetView: UIView = SheetStandIn(host: self)
    private var isCommitRequested: Bool = false
    private var isDrawing: Bool = false
    private var isEnvironmentNew: Bool = false
    private var isReleasing: Bool = false
    private var knownTint: UIColor?

    override var description: String { "<PlatformViewHost<\(subject)>>" }
    override var superview: UIView? { box.flatMap(enclosingView) }

    override var frame: CGRect {
        get { superview.map { convert(bounds, to: $0) } ?? super.frame }
        set { super.frame = newValue }
    }

    override func layoutSubviews() {
        if content?.tree.parent === self { content?.layoutFrame = bounds }
    }

    override func display(_ layer: CALayer) {}

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit: UIView? = super.hitTest(point, with: event)
        return hit === self && !isModal ? nil : hit
    }

    var tint: UIColor? { environment.map { UIColor($0.accentColor) } ?? givenWindow?.traits.tint }

    var traitValues: UITraitCollection.Values {
        var values = UITraitCollection.Values(Screen.current.untracked)
        guard let environment else { return values }
        values.style = UIUserInterfaceStyle(environment.colorScheme)
        values.scale = environment.displayScale
        values.typeSize = environment.dynamicTypeSize
        values.direction = environment.mirrorsLayout ? .rightToLeft : .leftToRight
        return values
    }

    // MARK: What the scene tells it

    func take(_ new: EnvironmentValues) {
        guard environment?.isIdentical(to: new) != true else { return }
        environment = new
        isEnvironmentNew = true
        setNeedsCommit()
    }

    /// Stops keeping the content at its size, and leaves it where it is.
    func releaseContent() {
        isReleasing = true
        content = nil
        isReleasing = false
    }

    func adopt(_ box: Box) {
        self.box = box
        graph = box.graph
    }

    func attachmentDidChange() {
        isCommitRequested = false
        setNeedsCommit()
    }

    /// The size as it is drawn, so that a frame which SwiftUI animates is followed.
    var isOutOfDate: Bool {
        box.map { $0.presentedFrame.size != bounds.size || surroundingInsets(of: $0) != safeAreaInsets } ?? false
    }

    func layOut() {
        guard let box, box.isAttached, box.hasFrame else { return }
        UIView.performWithoutAnimation {
            let oldTint: UIColor? = exchange(&knownTint, with: tint)
            updateTraits(refreshingFaces: exchange(&isEnvironmentNew, with: false))
            if oldTint != tint { announceTint() }
            super.frame = CGRect(origin: .zero, size: box.presentedFrame.size)
            setSafeArea(surroundingInsets(of: box))
            layoutSubviews()
        }
        if backing.host == nil {
            backing.host = self
            willAttach()
            setWindow(givenWindow ?? superview?.window ?? .main)
        }
        layoutIfNeeded()
        let boxes: [Box] = updateMirror(in: box.graph).map { [$0] } ?? []
        if !box.children.elementsEqual(boxes, by: ===) { box.setChildren(boxes) }
    }

    /// Views that ignore the safe area have used it up, and UIKit's still want to know what lies over them.
    private func surroundingInsets(of box: Box) -> UIEdgeInsets {
        let own = UIEdgeInsets(box.safeArea.overlap)
        let stop: Box? = box.lineage.dropFirst().first { $0.parent == nil || $0 is ElementBox<FaceElement> }
        guard let stop, box.enclosingScrollers.allSatisfy({ _ in false }) else { return own }
        let outer: UIEdgeInsets =
            (stop as? ElementBox<FaceElement>)?.element.insets ?? UIEdgeInsets(stop.safeArea.overlap)
        return outer == .zero ? own : own.combined(with: outer.reaching(box.frame(in: stop), in: stop.bounds), max)
    }

    /// Apps override `hitTest` with effects, as only a touch calls it on a phone. So a passing mouse does not.
    func findHit(at point: CGPoint) -> Bool {
        let isTouch: Bool =
            switch graph?.routedEvent {
            case .pointer(let event): event.phase == .down
            case .wheel: true
            default: false
            }
        let hit: UIView? = isTouch ? hitTest(point, with: UIEvent(touches: [])) : hoveredView(at: point)
        hitView = hit.flatMap { sequence(first: $0) { $0.superview }.first { $0.top === self } }
        return hitView != nil
    }

    // MARK: Committing

    var transformToWindow: ProjectionTransform { box?.transform(asDrawn: true) ?? ProjectionTransform() }

    func displayDidChange() { box?.invalidate(.display) }

    func setNeedsCommit() {
        guard let graph, !exchange(&isCommitRequested, with: true) else { return }
        // A view that asks again while it draws gets the next frame, not this one.
        guard isDrawing else { return graph.afterLayout(commit) }
        graph.clock.after(0) { [weak graph] in graph?.afterLayout(self.commit) }
    }

    private func commit() {
        layOut()
        isCommitRequested = false
        guard box?.isAttached == true else { return detach() }
        isDrawing = true
        if backing.host != nil { backing.commitDisplay() }
        isDrawing = false
    }

    func detach() {
        setWindow(nil)
        backing.host = nil
    }
}

extension Graph {
    /// Runs `work` in this frame, after its state changes and their layout.
    func afterLayout(_ work: @escaping () -> Void) {
        if isClosed { performLater(.change, work) } else { enqueue(Transaction()) { self.performLater(.change, work) } }
    }
}

extension UIView {
    /// A scene that is never shown, in which views are measured before the app has one.
    private static let spareScene: SceneHost = {
        let scene = SceneHost(EmptyView(), services: Offscreen.services, traits: SceneHost.Traits())
        scene.host.update(at: 0)
        return scene
    }()

    /// The scene that the view is in, or would be.
    var sceneGraph: Graph {
        let own: Graph? = (top as? HostView)?.graph
        return (own?.isClosed == false ? own : FrontScene.graph) ?? Self.spareScene.host.graph
    }

    /// A window and a hosting view let the mouse through where they show nothing.
    fileprivate func hoveredView(at point: CGPoint) -> UIView? {
        guard takesTouches, bounds.contains(point) else { return nil }
        let inner: UIView? = tree.children.reversed().lazy.compactMap {
            $0.hoveredView(at: $0.convert(point, from: self))
        }.first
        if let inner { return inner }
        if let hosting = self as? HostingView { return hosting.showsContent(at: point) || !isClear ? self : nil }
        return (self is UIWindow && isClear) || (self as? HostView)?.isModal == false ? nil : self
    }

    private var isClear: Bool { (backing.backgroundColor?.alpha ?? 0) == 0 }
}
