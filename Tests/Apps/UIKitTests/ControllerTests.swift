import SheenControls
import SheenNavigation
import SheenTesting
import SheenViews
import Testing
import UIKit

private final class Page: UIViewController {
    var journal = Journal()

    convenience init(_ name: String, _ journal: Journal = Journal()) {
        self.init()
        (title, self.journal) = (name, journal)
    }

    private func note(_ event: String) { journal.note("\(title ?? "") \(event)") }

    override func viewDidLoad() {
        view.add(UILabel(), 0, 100, 200, 20).text = "Page \(title ?? "")"
        note("load")
    }

    override func viewWillAppear(_ animated: Bool) { note("will") }
    override func viewIsAppearing(_ animated: Bool) { note("is") }
    override func viewDidAppear(_ animated: Bool) { note("did") }
    override func viewWillDisappear(_ animated: Bool) { note("will go") }
    override func viewDidDisappear(_ animated: Bool) { note("gone") }
}

private final class Fade: NSObject, UINavigationControllerDelegate, UIViewControllerAnimatedTransitioning {
    var driver: UIPercentDrivenInteractiveTransition?

    func navigationController(
        _: UINavigationController, animationControllerFor: UINavigationController.Operation, from: UIViewController,
        to: UIViewController
    ) -> UIViewControllerAnimatedTransitioning? { self }

    func navigationController(
        _: UINavigationController, interactionControllerFor: UIViewControllerAnimatedTransitioning
    )
        -> UIViewControllerInteractiveTransitioning?
    { driver }

    func transitionDuration(using: UIViewControllerContextTransitioning?) -> TimeInterval { 1 }

    func animateTransition(using context: UIViewControllerContextTransitioning) {
        guard let view = context.view(forKey: .to) else { return }
        context.containerView.addSubview(view)
        view.alpha = 0
        UIView.animate(withDuration: 1, options: .curveLinear) {
            view.alpha = 1
        } completion: { _ in
            context.completeTransition(!context.transitionWasCancelled)
        }
    }
}

private final class Book: NSObject, UIPageViewControllerDataSource {
    let pages = ["0", "1"].map { Page($0) }

    func pageViewController(_: UIPageViewController, viewControllerBefore page: UIViewController) -> UIViewController? {
        page === pages[1] ? pages[0] : nil
    }
    func pageViewController(_: UIPageViewController, viewControllerAfter page: UIViewController) -> UIViewController? {
        page === pages[0] ? pages[1] : nil
    }
}

private struct Counter: View {
    @State private var count = 0
    @Environment(\.locale) private var locale
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        Button("\(locale.identifier) \(count)") { count += 1 }
        Button("Leave") { dismiss() }
    }
}

@MainActor
struct ControllerTests {
    private let journal = Journal()

    @Test func screensComeAndGoInApplesOrder() throws {
        let stack = UINavigationController(rootViewController: Page("A", journal))
        let host = TestHost(showing: stack)
        #expect(journal.take() == ["A load", "A will", "A is", "A did"])
        stack.pushViewController(Page("B", journal), animated: true)
        host.settle()
        #expect(journal.take() == ["B load", "A will go", "B will", "B is", "A gone", "B did"])
        #expect(stack.topViewController?.view.safeAreaInsets.top == 44 && !host.contains("Page A"))
        try host.tap("Back")
        host.settle()
        #expect(journal.take() == ["B will go", "A will", "A is", "B gone", "A did"] && stack.children.count == 1)
    }

    @Test(arguments: [true, false])
    func aCustomTransitionIsDrivenByPercent(finishes: Bool) {
        let (stack, fade, next) = (UINavigationController(rootViewController: Page("A")), Fade(), Page("B"))
        (stack.delegate, fade.driver) = (fade, UIPercentDrivenInteractiveTransition())
        let host = TestHost(showing: stack)
        stack.pushViewController(next, animated: true)
        fade.driver?.update(0.25)
        host.advance(by: 3)
        #expect(next.view.layer.presentation()?.opacity == 0.25)
        if finishes { fade.driver?.finish() } else { fade.driver?.cancel() }
        #expect(
            host.settle() && stack.viewControllers.count == (finishes ? 2 : 1)
                && stack.children == stack.viewControllers)
        #expect(host.contains("Page B") == finishes && host.contains("Page A") != finishes)
    }

    @Test func aDragFromTheEdgeGoesBack() {
        let stack = UINavigationController(rootViewController: Page("A"))
        stack.pushViewController(Page("B"), animated: false)
        let host = TestHost(showing: stack)
        host.drag(from: CGPoint(x: 5, y: 200), to: CGPoint(x: 300, y: 200))
        #expect(host.settle() && host.texts.contains("Page A") && stack.viewControllers.count == 1)
    }

    @Test func aThousandPushesAndPopsLeaveNothingBehind() {
        final class Witness {
            weak var object: AnyObject?
            init(_ object: AnyObject?) { self.object = object }
        }
        final class Surface: UIView {
            override class var layerClass: AnyClass { CAMetalLayer.self }
        }
        let stack = UINavigationController(rootViewController: UIViewController())
        stack.isNavigationBarHidden = true
        let host = TestHost(showing: stack)
        host.frameRate = 2
        var witnesses: [Witness] = []
        for round in 0..<1000 {
            let screen = round.isMultiple(of: 10) ? UIHostingController(rootView: Counter()) : UIViewController()
            let surface = screen.view.add(Surface(), 0, 0, 4, 4)
            let drawable = (surface.layer as? CAMetalLayer)?.nextDrawable()
            drawable?.present()
            witnesses += [screen, screen.view, surface.layer, drawable?.texture].map(Witness.init)
            stack.pushViewController(screen, animated: round.isMultiple(of: 4))
            host.settle()
            stack.popViewController(animated: round.isMultiple(of: 4))
            host.settle()
        }
        #expect(witnesses.count { $0.object != nil } == 0)
    }

    @Test func tabsAndPagesTurn() throws {
        let (tabs, pager, book) = (
            UITabBarController(), UIPageViewController(transitionStyle: .scroll, navigationOrientation: .horizontal),
            Book()
        )
        (pager.title, pager.dataSource) = ("Book", book)
        pager.setViewControllers([book.pages[0]], direction: .forward, animated: true)
        tabs.viewControllers = [Page("A"), pager]
        let host = TestHost(showing: tabs)
        try host.tap("Book")
        for _ in 0..<2 {
            host.drag(from: CGPoint(x: 300, y: 150), to: CGPoint(x: 150, y: 150))
            host.settle()
            #expect(
                try pager.viewControllers == [book.pages[1]] && host.frame(of: "Page 1").minX == 0
                    && !host.contains("Page 0"))
        }
        pager.setViewControllers([book.pages[0]], direction: .reverse, animated: true)
        #expect(try host.settle() && host.frame(of: "Page 0").minX == 0 && pager.children.count == 1)
    }

    @Test(arguments: [UIModalPresentationStyle.automatic, .fullScreen])
    func aPresentedViewDismissesItself(style: UIModalPresentationStyle) throws {
        let (page, modal) = (Page("A", journal), UIHostingController(rootView: Counter()))
        let host = TestHost(showing: page)
        _ = journal.take()
        modal.modalPresentationStyle = style
        page.present(modal, animated: true) { [journal] in journal.note("shown") }
        host.settle()
        let heard: [String] = journal.take()
        #expect(page.presentedViewController === modal && heard.last == "shown")
        #expect(heard.contains { $0.hasSuffix("gone") } == (style == .fullScreen))
        try host.tap("Leave")
        #expect(host.settle() && page.presentedViewController == nil && !host.contains("Leave"))
    }

    @Test func anAlertCallsItsHandlerWithItsField() throws {
        let host = TestHost(Text("Root"))
        let alert = UIAlertController(title: "Name?", message: nil, preferredStyle: .alert)
        alert.addTextField()
        alert.addAction(
            UIAlertAction(title: "OK", style: .default) { [journal, weak alert] _ in
                journal.note(alert?.textFields?[0].text ?? "")
            })
        UIApplication.shared.windows.first?.rootViewController?.present(alert, animated: true)
        host.settle()
        host.type("Ada")
        try host.tap("OK")
        #expect(host.settle() && journal.take() == ["Ada"] && host.texts == ["Root"])
    }

    @Test func sharingCopiesText() throws {
        let (page, share) = (Page("A"), UIActivityViewController(activityItems: ["Hello"], applicationActivities: nil))
        share.completionWithItemsHandler = { [journal] type, isDone, _, _ in
            journal.note("\(type == .copyToPasteboard) \(isDone)")
        }
        let host = TestHost(showing: page)
        page.present(share, animated: false)
        host.settle()
        try host.tap("Copy")
        #expect(host.settle() && host.clipboard == "Hello" && journal.take() == ["true true"])
    }

    @Test func hostsNestAndKeepTheirStateAndEnvironment() throws {
        let inner = UIHostingController(rootView: Counter())
        let outer = UIHostingController(rootView: ShownController(controller: inner).padding(20))
        let host = TestHost(ShownController(controller: outer).environment(\.locale, Locale(identifier: "fr")))
        try host.tap("fr 0")
        host.show(ShownController(controller: outer).environment(\.locale, Locale(identifier: "de")))
        host.colorScheme = .dark
        #expect(
            host.contains("de 1") && inner.parent === outer
                && inner.view.convert(CGPoint.zero, to: outer.view) == CGPoint(x: 20, y: 20))
        #expect(try inner.traitCollection.userInterfaceStyle == .dark && host.color(30, 30) == [0, 0, 0])
    }

    @Test func aSecondWindowLiesOverTheSceneAndCanLetTouchesThrough() throws {
        final class Passing: UIWindow {
            override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
                super.hitTest(point, with: event).flatMap { $0 === rootViewController?.view ? nil : $0 }
            }
        }
        let host = TestHost(Button("Under") { [journal] in journal.first() })
        let window = Passing(frame: UIScreen.main.bounds)
        window.rootViewController = UIHostingController(
            rootView: Button("Over") { [journal] in journal.second() }.offset(y: -100))
        window.rootViewController?.view.backgroundColor = .clear
        window.makeKeyAndVisible()
        try host.tap("Under")
        try host.tap("Over")
        window.isHidden = true
        #expect(
            journal.take() == ["first", "second"] && !host.contains("Over") && UIApplication.shared.windows.count == 1)
    }

    /// Recorded on iOS 18.5: where a row's content starts, in a hosting controller of each width.
    @Test(arguments: [(300.0, 32.0), (350, 36), (400, 40)])
    func aListsMarginsFollowItsController(width: Double, start: Double) throws {
        let controller = UIHostingController(rootView: List { Text("Row") })
        let host = TestHost(
            ShownController(controller: controller).frame(width: width).frame(width: 400, alignment: .leading))
        host.update()
        let row = try host.frame(of: "Row")
        #expect(row.minX == CGFloat(start))
    }
}
