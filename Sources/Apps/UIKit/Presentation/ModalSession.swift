import SheenNavigation
import SheenSupport
import SheenViews

/// One controller's presentation by another. Sheets and alerts are SwiftUI's own, and the rest get an overlay.
@MainActor
final class ModalSession {
    enum Phase {
        case coming, shown, going
    }

    /// How long SwiftUI's presentations take to come and go.
    private static let entrance: Double = 0.45
    private static let exit: Double = 0.3

    private(set) weak var presenter: UIViewController?
    let presented: UIViewController
    private(set) var phase: Phase = .coming
    private let style: UIModalPresentationStyle
    private let host: HostView = HostView(frame: UIScreen.main.bounds)
    private var overlay: Overlay?
    private let isShown: Cell<Bool> = Cell(false)
    private let settings: Signal = Signal()
    /// A dismissal that was asked for while it was still coming.
    private var deferredEnd: (() -> Void)?

    private init(_ presented: UIViewController, by presenter: UIViewController) {
        self.presenter = presenter
        self.presented = presented
        style = presented.modalPresentationStyle
    }

    static func begin(
        _ presented: UIViewController, from source: UIViewController, animated: Bool, completion: (() -> Void)?
    ) {
        let presenter: UIViewController = source.ancestry.reduce(source) { $1 }
        guard presenter.modal.session?.phase ?? .going == .going, presented.presentingViewController == nil,
            presented !== presenter
        else {
            return Log.warnOnce(
                "\(type(of: source)) cannot present \(type(of: presented)): one of them is in a presentation already")
        }
        let session = ModalSession(presented, by: presenter)
        presenter.modal.session = session
        presented.modal.presentedBy = session
        presented.viewIfLoaded?.faceDidChange()
        session.show(from: source, animated: animated && UIView.areAnimationsEnabled, completion: completion)
    }

    func settingsDidChange() { settings.send() }

    private func show(from source: UIViewController, animated: Bool, completion: (() -> Void)?) {
        let graph: Graph? = (source.viewIfLoaded?.top as? HostView)?.graph
        let own: UIUserInterfaceStyle = source.traitCollection.userInterfaceStyle
        let look: UIUserInterfaceStyle = own == UITraitCollection.current.userInterfaceStyle ? .unspecified : own
        host.givenWindow = source.viewIfLoaded?.window ?? .main
        host.graph = graph
        host.isModal = style.coversWindow
        overlay =
            style.coversWindow
            ? Overlay(showing: host, in: graph, style: look)
            : Overlay(in: graph, style: look) { [weak self] in self?.sheet ?? AnyView(EmptyView()) }
        let arrive: () -> Void = { [self] in
            phase = .shown
            completion?()
            deferredEnd.take()?()
        }
        host.afterNextLayout { [self] in
            guard !style.coversWindow else { return cover(from: source, animated: animated, then: arrive) }
            presented.beginAppearanceTransition(true, animated: animated)
            host.content = presented.view
            setShown(true, animated: animated) { [self] in
                presented.endAppearanceTransition()
                arrive()
            }
        }
    }

    func end(animated: Bool, isByUser: Bool = false, completion: (() -> Void)?) {
        guard phase != .going else { return completion.map { Commit.later($0) } ?? () }
        guard phase == .shown || isShown.untracked else {
            deferredEnd = { [weak self] in self?.end(animated: animated, completion: completion) }
            return
        }
        phase = .going
        presented.modal.session?.end(animated: false, completion: nil)
        let animated: Bool = animated && UIView.areAnimationsEnabled
        guard !style.coversWindow else { return uncover(animated: animated, completion: completion) }
        let controller: UIPresentationController? = isByUser ? presented.presentationController : nil
        controller.map { $0.delegate?.presentationControllerWillDismiss($0) }
        presented.beginAppearanceTransition(false, animated: animated)
        setShown(false, animated: animated) { [self] in
            close()
            controller.map { $0.delegate?.presentationControllerDidDismiss($0) }
            completion?()
        }
    }

    private func close() {
        presented.viewIfLoaded?.removeFromSuperview()
        presented.endAppearanceTransition()
        host.content = nil
        overlay = nil
        if presenter?.modal.session === self { presenter?.modal.session = nil }
        presented.modal.presentedBy = nil
    }

    // MARK: SwiftUI's presentations

    private var sheet: AnyView {
        settings.read()
        let binding = Binding<Bool>(get: { [isShown] in isShown.value }) { [weak self] _ in
            self?.end(animated: true, isByUser: true, completion: nil)
        }
        if let own = presented.makePresentation(isShown: binding) { return own }
        let sheet: UISheetPresentationController =
            presented.sheetPresentationController ?? UISheetPresentationController(presented)
        let mayDismiss: Bool =
            presented.presentationController.flatMap { $0.delegate?.presentationControllerShouldDismiss($0) } ?? true
        let content = Hosted(host: host).ignoresSafeArea()
            .interactiveDismissDisabled(presented.isModalInPresentation || !mayDismiss)
        return AnyView(Color.clear.sheet(isPresented: binding) { sheet.apply(to: content) })
    }

    private func setShown(_ isShown: Bool, animated: Bool, then next: @escaping () -> Void) {
        withTransaction(\.disablesAnimations, !animated) { self.isShown.value = isShown }
        let graph: Graph = host.sceneGraph
        let phase: Phase = phase
        let proceed: () -> Void = { [self] in if self.phase == phase { next() } }
        if animated {
            graph.clock.after(isShown ? Self.entrance : Self.exit, proceed)
        } else {
            graph.afterLayout(proceed)
        }
    }

    // MARK: Covering the window

    private func standardAnimator(isReversed: Bool) -> StandardAnimator {
        StandardAnimator(presented.modalTransitionStyle == .crossDissolve ? .dissolve : .cover, isReversed: isReversed)
    }

    private func cover(from source: UIViewController, animated: Bool, then arrive: @escaping () -> Void) {
        let delegate: (any UIViewControllerTransitioningDelegate)? = animated ? presented.transitioningDelegate : nil
        let custom = delegate?.animationController(
            forPresented: presented, presenting: presenter ?? source, source: source)
        let context = TransitionContext(
            in: host, from: presenter, to: presented, style: style,
            animator: custom ?? (animated ? standardAnimator(isReversed: false) : nil),
            driver: custom.flatMap { delegate?.interactionControllerForPresentation(using: $0) })
        let hidden: UIViewController? = style.isOpaque ? presenter : nil
        context.bystander = presenter
        context.onEnd = { [self] isComplete in
            if !isComplete { presented.beginAppearanceTransition(false, animated: animated) }
            if !isComplete { hidden?.beginAppearanceTransition(true, animated: animated) }
            if isComplete, style != .custom { host.content = presented.view }
            if isComplete { presented.endAppearanceTransition() } else { close() }
            hidden?.endAppearanceTransition()
            arrive()
        }
        presented.view.frame = host.bounds
        hidden?.beginAppearanceTransition(false, animated: animated)
        presented.beginAppearanceTransition(true, animated: animated)
        context.start()
    }

    private func uncover(animated: Bool, completion: (() -> Void)?) {
        let delegate: (any UIViewControllerTransitioningDelegate)? = animated ? presented.transitioningDelegate : nil
        let custom = delegate?.animationController(forDismissed: presented)
        let context = TransitionContext(
            in: host, from: presented, to: presenter, style: style,
            animator: custom ?? (animated ? standardAnimator(isReversed: true) : nil),
            driver: custom.flatMap { delegate?.interactionControllerForDismissal(using: $0) })
        let hidden: UIViewController? = style.isOpaque ? presenter : nil
        context.bystander = presenter
        context.onEnd = { [self] isComplete in
            guard isComplete else {
                phase = .shown
                hidden?.beginAppearanceTransition(false, animated: animated)
                hidden?.endAppearanceTransition()
                presented.beginAppearanceTransition(true, animated: animated)
                return presented.endAppearanceTransition()
            }
            hidden?.endAppearanceTransition()
            close()
            completion?()
        }
        host.releaseContent()
        presented.beginAppearanceTransition(false, animated: animated)
        hidden?.beginAppearanceTransition(true, animated: animated)
        context.start()
    }
}
