import SheenViews

/// Has a say in whether the window that it is in closes.
struct CloseGuard: ElementModifier, Element {
    static var impact: Impact { .none }

    /// Returns whether the window may close. If not, it asks the user, and may then call its argument to try again.
    let mayClose: (_ retry: @escaping () -> Void) -> Bool
}

extension SceneHost {
    package func mayClose(orElse retry: @escaping () -> Void) -> Bool {
        (host.rootBox?.descendants ?? []).allSatisfy {
            ($0 as? ElementBox<CloseGuard>)?.element.mayClose(retry) != false
        }
    }
}
