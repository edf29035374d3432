import SheenSupport

/// A method to call later. With no Objective-C, `sheen` reads `#selector(method)` as `Selector(method)`.
public struct Selector {
    /// Returns whether the target and the argument were of the method's types.
    private let call: (_ target: Any?, _ argument: Any?) -> Bool

    /// A method of one object. Sheen only.
    public init<Result>(_ method: @escaping () -> Result) {
        self.init { (_: Any?) in method() }
    }

    /// A method of one object, which is told the sender. Sheen only.
    @_disfavoredOverload
    public init<Sender, Result>(_ method: @escaping (Sender) -> Result) {
        call = { _, sender in (sender as? Sender).map(method) != nil }
    }

    /// A method of a class. Sheen only.
    public init<Target, Result>(_ method: @escaping (Target) -> () -> Result) {
        call = { target, _ in (target as? Target).map { method($0)() } != nil }
    }

    /// A method of a class, which is told the sender. Sheen only.
    public init<Target, Sender, Result>(_ method: @escaping (Target) -> (Sender) -> Result) {
        call = { target, sender in (target as? Target).flatMap { (sender as? Sender).map(method($0)) } != nil }
    }

    @discardableResult
    package func perform(on target: Any?, with sender: Any?) -> Bool {
        let isCalled: Bool = call(target, sender)
        if !isCalled { Log.warnOnce("a selector's method does not fit its target or its sender") }
        return isCalled
    }
}
