import SheenControls
import SheenScrolling
import SheenTesting
import SheenViews
import Testing
import UIKit

private final class Canvas: UIView, UIScrollViewDelegate {
    let journal = Journal()
    var offset = CGPoint.zero

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { journal.note("ended") }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { journal.note("cancelled") }

    func scrollViewDidScroll(_ scrollView: UIScrollView) { offset = scrollView.contentOffset }
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { journal.note("rested") }
    func viewForZooming(in scrollView: UIScrollView) -> UIView? { scrollView.subviews.first }
}

private final class Censor: NSObject, UITextFieldDelegate, UIGestureRecognizerDelegate {
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    { string != "x" }
    func textFieldShouldReturn(_ textField: UITextField) -> Bool { textField.resignFirstResponder() }
    func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith: UIGestureRecognizer) -> Bool {
        true
    }
}

@MainActor
struct InputTests {
    private let view = Canvas()
    private let middle = CGPoint(x: 200, y: 150)
    private var journal: Journal { view.journal }

    @discardableResult
    private func add<Gesture: UIGestureRecognizer>(_ gesture: Gesture, named name: String) -> Gesture {
        gesture.name = name
        gesture.addTarget(journal, action: Selector(Journal.follow, named: "follow"))
        view.addGestureRecognizer(gesture)
        return gesture
    }

    @Test func aTargetCanBeRemovedByItsSelector() throws {
        let button = view.add(UIButton(type: .system), 0, 0, 100, 40)
        button.setTitle("Go", for: .normal)
        button.addTarget(journal, action: Selector(Journal.first, named: "first"), for: .touchUpInside)
        button.addTarget(journal, action: Selector(Journal.second, named: "second"), for: .touchUpInside)
        add(UITapGestureRecognizer(), named: "tap")
        let host = TestHost(showing: view)
        try host.tap("Go")
        button.removeTarget(journal, action: Selector(Journal.first, named: "first"), for: .allEvents)
        try host.tap("Go")
        #expect(try journal.take() == ["first", "second", "second"] && host.find("Go").role == "button")
    }

    @Test func aSingleTapWaitsForADoubleOneToFail() {
        let (single, double) = (
            add(UITapGestureRecognizer(), named: "single"), add(UITapGestureRecognizer(), named: "double")
        )
        double.numberOfTapsRequired = 2
        single.require(toFail: double)
        let host = TestHost(showing: view)
        host.tap(at: middle)
        #expect(journal.take() == ["cancelled"])
        host.advance(by: 1)
        #expect(journal.take() == ["single ended"])
        for _ in 0..<2 { host.tap(at: middle) }
        host.advance(by: 1)
        #expect(journal.take().filter { $0 != "cancelled" } == ["double ended"])
    }

    @Test(arguments: [false, true])
    func aLongPressKeepsAPanOutUnlessItsDelegateAgrees(agrees: Bool) {
        let censor = Censor()
        add(UIPanGestureRecognizer(), named: "pan")
        add(UILongPressGestureRecognizer(), named: "press").delegate = agrees ? censor : nil
        let host = TestHost(showing: view)
        host.pointerDown(at: middle)
        host.advance(by: 0.6)
        host.pointerMove(to: CGPoint(x: 250, y: 150))
        host.pointerUp()
        let heard = withExtendedLifetime(censor) { journal.take() }
        #expect(heard.filter { $0.hasPrefix("press") } == ["press began", "press changed", "press ended"])
        #expect(heard.filter { $0.hasPrefix("pan") } == (agrees ? ["pan began", "pan ended"] : []))
    }

    /// From 1,000 points a second, content coasts 499.5 points.
    @Test func aHiddenScrollViewLendsItsPanAndTapsStillArrive() {
        let scrollView = view.add(UIScrollView(), 0, 0, 400, 300)
        (scrollView.contentSize, scrollView.delegate, scrollView.isHidden) = (
            CGSize(width: 2000, height: 300), view, true
        )
        view.add(UIView(), 0, 0, 400, 300).addGestureRecognizer(scrollView.panGestureRecognizer)
        let host = TestHost(showing: view)
        host.drag(from: CGPoint(x: 350, y: 150), to: CGPoint(x: 100, y: 150), duration: 0.25)
        #expect(isNear(view.offset.x, 240))
        host.settle()
        host.tap(at: middle)
        #expect(isNear(view.offset.x, 739.5, within: 1) && journal.take() == ["cancelled", "rested", "ended"])
    }

    @Test func pagingStopsOnAPageAndAPinchZoomsAboutItsMiddle() {
        let scrollView = view.add(UIScrollView(), 0, 0, 400, 300)
        scrollView.add(UIView(), 0, 0, 1200, 300)
        (scrollView.contentSize, scrollView.delegate, scrollView.isPagingEnabled) = (
            CGSize(width: 1200, height: 300), view, true
        )
        let host = TestHost(showing: view)
        host.drag(from: middle, to: CGPoint(x: 100, y: 150))
        host.settle()
        #expect(scrollView.contentOffset == CGPoint(x: 400, y: 0))
        scrollView.maximumZoomScale = 4
        host.scroll(at: middle, by: CGSize(width: 0, height: -400 * log(2.0)), modifiers: .control)
        host.settle()
        #expect(
            isNear(scrollView.zoomScale, 2) && isNear(scrollView.contentOffset.x, 1000)
                && isNear(scrollView.contentSize.height, 600))
    }

    @Test func aViewFindsTheScrollViewOfSwiftUIsThatItIsIn() throws {
        let host = TestHost(ScrollView { Shown(view: view).frame(height: 1000) })
        let found = try #require(
            sequence(first: view as UIView) { $0.superview }.compactMap { $0 as? UIScrollView }.first)
        found.bounces = false
        host.drag(from: middle, to: CGPoint(x: 200, y: 250))
        #expect(found.contentSize.height == 1000 && found.contentOffset.y == 0)
        found.contentOffset.y = 50
        #expect(view.convert(CGPoint.zero, to: nil).y == -50)
    }

    @Test func controlsReportTheUsersChangesAlone() throws {
        let toggle = view.add(UISwitch(), 0, 0, 51, 31)
        let segments = view.add(UISegmentedControl(items: ["A", "B"]), 0, 50, 200, 32)
        let slider = view.add(UISlider(), 0, 100, 400, 32)
        let dots = view.add(UIPageControl(), 0, 200, 400, 26)
        dots.numberOfPages = 3
        for control in [toggle, segments, slider, dots] {
            control.addAction(UIAction { [journal] in journal.note("\(type(of: $0.sender ?? 0))") }, for: .valueChanged)
        }
        let host = TestHost(showing: view)
        segments.selectedSegmentIndex = 0
        host.tap(at: CGPoint(x: 25, y: 15))
        try host.tap("B")
        host.tap(at: CGPoint(x: 300, y: 210))
        #expect(journal.take().count == 3 && toggle.isOn && segments.selectedSegmentIndex == 1 && dots.currentPage == 1)
        host.drag(from: CGPoint(x: 14, y: 116), to: CGPoint(x: 399, y: 116))
        #expect(slider.value == 1)
    }

    @Test func aFieldTakesTheKeyboardEarlyAndObeysItsDelegate() throws {
        let (field, censor) = (view.add(UITextField(), 0, 0, 200, 34), Censor())
        (field.placeholder, field.delegate) = ("Name", censor)
        field.becomeFirstResponder()
        let host = TestHost(showing: view)
        host.type("axb")
        #expect(try field.text == "ab" && host.find("Name").value == "ab" && field.isEditing)
        host.press(.return)
        #expect(withExtendedLifetime(censor) { !field.isFirstResponder && !field.isEditing })
    }

    @Test func aFieldsSelectionIsReadAndSet() throws {
        let view = UIView()
        let field = view.add(UITextField(), 0, 0, 200, 34)
        field.becomeFirstResponder()
        let host = TestHost(showing: view)
        host.type("abcd")
        host.press(.leftArrow)
        #expect(try field.offset(from: field.beginningOfDocument, to: #require(field.selectedTextRange).start) == 3)
        let second = try #require(field.position(from: field.beginningOfDocument, offset: 2))
        field.selectedTextRange = field.textRange(from: second, to: field.beginningOfDocument)
        host.update()
        host.type("x")
        #expect(field.text == "xcd" && field.position(from: field.endOfDocument, offset: 1) == nil)
    }

    @Test func onlyALongPullRefreshesAndItsRoomGoesAfterwards() {
        let (scrollView, control) = (view.add(UIScrollView(), 0, 0, 400, 300), UIRefreshControl())
        control.addAction(UIAction { [journal] _ in journal.first() }, for: .valueChanged)
        scrollView.refreshControl = control
        let host = TestHost(showing: view)
        for (distance, isRefreshing) in [(40.0, false), (290, true)] {
            host.drag(from: CGPoint(x: 200, y: 5), to: CGPoint(x: 200, y: 5 + distance))
            host.advance(by: 2)
            #expect(control.isRefreshing == isRefreshing)
        }
        #expect(isNear(scrollView.contentOffset.y, -60) && journal.take().count { $0 == "first" } == 1)
        control.endRefreshing()
        host.advance(by: 2)
        #expect(isNear(scrollView.contentOffset.y, 0))
    }
}
