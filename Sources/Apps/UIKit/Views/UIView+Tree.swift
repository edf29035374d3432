import SheenSupport
import SheenViews

extension UIView {
    struct Tree {
        /// Unlike `superview`, it never leads out through SwiftUI's views.
        weak var parent: UIView?
        var children: [UIView] = []
        weak var window: UIWindow?
        /// The controller whose view this is.
        weak var controller: UIViewController?
        var mirror: ViewMirror?
        var face: Face?
        var isFaceStale: Bool = true
    }

    /// The view and then its parents.
    var lineage: UnfoldFirstSequence<UIView> { sequence(first: self) { $0.tree.parent } }
    var top: UIView { tree.parent?.top ?? self }

    /// Puts a view just in front of another.
    public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
        insert(view) { all in all.firstIndex { $0 === sibling }.map { $0 + 1 } ?? all.count }
    }

    /// Puts a view just behind another.
    public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
        insert(view) { $0.firstIndex { $0 === sibling } ?? 0 }
    }

    /// Moves a subview in front of the others.
    public func bringSubviewToFront(_ view: UIView) { if view.tree.parent === self { insert(view) { $0.count } } }

    /// Moves a subview behind the others.
    public func sendSubviewToBack(_ view: UIView) { if view.tree.parent === self { insert(view) { _ in 0 } } }

    /// Whether this is the other view, or is somewhere in it.
    public func isDescendant(of view: UIView) -> Bool {
        sequence(first: self) { $0.superview }.contains { $0 === view }
    }

    /// This view, or else the first one in it, that has a tag.
    public func viewWithTag(_ tag: Int) -> UIView? {
        guard self.tag != tag else { return self }
        for subview in subviews {
            if let found = subview.viewWithTag(tag) { return found }
        }
        return nil
    }

    func insert(_ view: UIView, at place: ([UIView]) -> Int) {
        guard !lineage.contains(where: { $0 === view }) else {
            return Log.warnOnce("a view cannot be put inside itself")
        }
        guard view.tree.parent !== self else {
            tree.children.removeAll { $0 === view }
            return position(view, at: place(tree.children))
        }
        view.move(to: self) { position(view, at: place(tree.children)) }
        didAddSubview(view)
    }

    func leaveParent() {
        if tree.parent != nil { move(to: nil) {} }
    }

    private func position(_ view: UIView, at index: Int) {
        tree.children.insert(view, at: index)
        view.tree.parent = self
        if index + 1 < tree.children.count {
            backing.insertSublayer(view.backing, below: tree.children[index + 1].backing)
        } else {
            backing.addSublayer(view.backing)
        }
    }

    private func move(to parent: UIView?, _ join: () -> Void) {
        let window: UIWindow? = parent as? UIWindow ?? parent?.tree.window
        let changesWindow: Bool = window !== tree.window
        if changesWindow { announceMove(to: window) }
        willMove(toSuperview: parent)
        if let old = tree.parent {
            old.willRemoveSubview(self)
            leaveLayout(of: old)
            old.tree.children.removeAll { $0 === self }
            tree.parent = nil
            backing.removeFromSuperlayer()
            dropMirrors()
        }
        join()
        if parent != nil {
            joinLayout()
            updateTraits(refreshingFaces: true)
        }
        if changesWindow { completeMove(to: window) }
        didMoveToSuperview()
    }

    /// For the top of a tree.
    func setWindow(_ window: UIWindow?) {
        guard window !== tree.window else { return }
        announceMove(to: window)
        completeMove(to: window)
    }

    private func announceMove(to window: UIWindow?) {
        guard !(self is UIWindow) else { return }
        tree.controller?.viewWillMove(intoWindow: window != nil)
        willMove(toWindow: window)
        for child in tree.children { child.announceMove(to: window) }
    }

    private func completeMove(to window: UIWindow?) {
        guard !(self is UIWindow) else { return }
        tree.window = window
        if window != nil { adoptAppearance() }
        // One that draws steadily starts again from its next drawing.
        if window != nil, backing is CAMetalLayer { setNeedsDisplay() }
        for child in tree.children { child.completeMove(to: window) }
        didMoveToWindow()
        tree.controller?.viewDidMove(intoWindow: window != nil)
    }
}
