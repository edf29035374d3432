import SheenSupport
import Synchronization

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

extension Timer {
    /// A timer that calls a method. It keeps no `userInfo`.
    public convenience init(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool)
    {
        if userInfo != nil { Log.warnOnce("a Timer keeps no userInfo on Linux") }
        // A timer fires on the thread that it was scheduled on.
        nonisolated(unsafe) let (target, selector) = (target, selector)
        // On Linux `init(timeInterval:repeats:block:)` fires at once.
        self.init(fire: Date() + timeInterval, interval: timeInterval, repeats: repeats) {
            selector.perform(on: target, with: $0)
        }
    }

    /// A timer on the current run loop that calls a method.
    @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        let timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
        RunLoop.current.add(timer, forMode: .default)
        return timer
    }
}

extension NotificationCenter {
    private struct Registration: Sendable {
        let center: ObjectIdentifier
        let observer: ObjectIdentifier
        let name: Notification.Name?
        nonisolated(unsafe) let token: any NSObjectProtocol
    }

    private static let registrations: Mutex<[Registration]> = Mutex([])

    /// Calls a method for each matching notification. It keeps the observer alive until that is removed.
    public func addObserver(_ observer: AnyObject, selector: Selector, name: Notification.Name?, object: Any?) {
        // Observers are called on the thread that posts, as they are on Apple's systems.
        nonisolated(unsafe) let (target, selector) = (observer, selector)
        let registration = Registration(
            center: ObjectIdentifier(self), observer: ObjectIdentifier(observer), name: name,
            token: addObserver(forName: name, object: object, queue: nil) { selector.perform(on: target, with: $0) })
        Self.registrations.withLock { $0.append(registration) }
    }

    /// Stops calling an observer's methods, or a closure by its token.
    public func removeObserver(_ observer: AnyObject) { removeObserver(observer, name: nil, object: nil) }

    /// Stops calling an observer's methods for one name, or a closure by its token.
    public func removeObserver(_ observer: AnyObject, name: Notification.Name?, object: Any?) {
        let (center, identity) = (ObjectIdentifier(self), ObjectIdentifier(observer))
        let removed: [Registration] = Self.registrations.withLock { all in
            let start: Int = all.partition {
                $0.center == center && $0.observer == identity && name ?? $0.name == $0.name
            }
            defer { all.removeSubrange(start...) }
            return Array(all[start...])
        }
        for token in removed.map({ $0.token as Any }) + [observer as Any] {
            removeObserver(token, name: name, object: object)
        }
    }
}
