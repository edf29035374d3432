import Foundation

extension NotificationCenter {
    /// Publishes notifications as they are posted.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Notification
        public typealias Failure = Never

        /// The centre that is watched.
        public let center: NotificationCenter
        /// The notifications' name.
        public let name: Notification.Name
        /// The sender; any when `nil`.
        public let object: AnyObject?

        /// Creates a publisher of the notifications with `name`.
        public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
            (self.center, self.name, self.object) = (center, name, object)
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Notification, S.Failure == Never {
            let outlet = Outlet(subscriber)
            let offer: Locked<(Notification) -> Void> = Locked(outlet.offer)
            outlet.start {
                let observer = center.addObserver(forName: name, object: object, queue: nil) { offer.value($0) }
                outlet.own(AnyCancellable { center.removeObserver(observer) })
            }
        }
    }

    /// A publisher of the notifications with `name`, from `object` or from anyone.
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }
}
