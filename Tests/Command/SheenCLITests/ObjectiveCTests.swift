import Testing

/// Code that leans on Objective-C's dispatch, in a real app.
struct ObjectiveCTests {
    private static let files: [String: String] = [
        "app/Classes.swift": """
        import UIKit

        class Plain: UIView {}
        class Child: UIView {
            override func word(_ count: Int, in text: String) -> String { "child of " + super.word(count, in: text) }
        }
        class Grandchild: Child {
            override func word(_ count: Int, in text: String) -> String { "grand" + super.word(count, in: text) }
        }

        @objc protocol Listener {
            @objc optional func hear(_ word: String)
            @objc optional func hear(twice word: String)
        }
        final class Ear: Listener {
            var heard = ""
            func hear(_ word: String) { heard += word }
        }
        final class Source { var onDone: ((String) -> Void)? }
        """,
        "app/App.swift": """
        import SwiftUI

        @objc extension UIView {
            func word(_ count: Int,  // a comment
                            in text: String) -> String { "\\(text) \\(count)" }
        }
        extension Plain {
            override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: super.sizeThatFits(size).width + 7, height: 0) }
            override var canBecomeFirstResponder: Bool { true }
        }
        extension UINavigationController {
            override open func viewDidLoad() { super.viewDidLoad() }
        }

        @main struct Dispatching: App {
            init() {
                for view in [Plain(), Child(), Grandchild()] { print(view.word(1, in: "view")) }
                let plain: UIView = Plain()
                print(plain.sizeThatFits(.zero).width, plain.canBecomeFirstResponder)
                let (ear, dataSource) = (Ear(), Source())
                let delegate: Listener? = ear
                delegate?.hear?("a")
                delegate?.hear?(twice: "b")
                dataSource.onDone?("c")
                print("heard", ear.heard)
            }

            var body: some Scene { WindowGroup { Color.red } }
        }
        """,
        "steps.txt": "look",
    ]

    @Test func overridesAndOptionalMethodsAreDispatched() throws {
        let run = try Workspace.forApps(Self.files).sheen("drive app --steps steps.txt")
        #expect(run.status == 0, "\(run.errors)")
        #expect(run.errors.contains("view 1\nchild of view 1\ngrandchild of view 1\n7.0 true\nheard a\n"))
        #expect(run.errors.contains("UINavigationController.viewDidLoad() is never called"))
    }
}
