import SheenSupport
import SheenViews
import UIKit

/// Gives an app a delegate. One that is an `ObservableObject` is also in the environment of the app's views.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate>: DynamicProperty {
    /// The delegate.
    public let wrappedValue: DelegateType

    /// Makes the delegate, unless the app has one of this class already.
    public init(_ delegateType: DelegateType.Type = DelegateType.self) {
        wrappedValue = UIApplication.shared.delegate as? DelegateType ?? delegateType.make(())
        UIApplication.shared.delegate = wrappedValue
    }
}

extension UIApplicationDelegate where Self: NSObject {
    /// Starts an app whose delegate, or scene delegate, shows a window with a root controller.
    public static func main() {
        AppLaunch.run {
            UIApplication.shared.delegate = make(())
            UIApplication.shared.finishLaunching(
                sceneClass: ConformingTypes.all(toProtocolNamed: "UIWindowSceneDelegate").first, takesMainWindow: true)
            guard UIWindow.main.asRoot != nil else {
                throw SheenError(
                    "the app's delegate has shown no window with a root controller, and Sheen does not read storyboards"
                )
            }
            return DelegatedApp()
        }
    }
}

/// Starts an app with the delegate whose class has a name, as its `main()` does.
@MainActor @discardableResult
public func UIApplicationMain(
    _ argc: Int32, _ argv: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?, _ principalClassName: String?,
    _ delegateClassName: String?
) -> Int32 {
    exitingOnFailure {
        guard
            let delegate = delegateClassName.flatMap(NSClassFromString) as? any (NSObject & UIApplicationDelegate).Type
        else {
            throw SheenError("UIApplicationMain needs the name of the class of the app's delegate")
        }
        delegate.main()
    }
    return 0
}

private struct DelegatedApp: App {
    private struct Root: View {
        var body: some View { UIWindow.main.asRoot }
    }

    var body: some Scene { WindowGroup { Root() } }
}

extension AnyView {
    /// The view with the app's delegate in its environment, if that is observable.
    @MainActor var withAppDelegate: AnyView {
        func supplying(_ object: some ObservableObject) -> AnyView { AnyView(environmentObject(object)) }
        guard let delegate = UIApplication.shared.delegate as? any ObservableObject else { return self }
        return supplying(delegate)
    }
}
