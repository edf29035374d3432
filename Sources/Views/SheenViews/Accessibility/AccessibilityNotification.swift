/// Things that a screen reader is told.
public enum AccessibilityNotification {
    /// Words to speak.
    public struct Announcement {
        private let words: String

        /// An announcement of some words.
        public init(_ announcement: String) { words = announcement }
        public init(_ announcement: AttributedString) { words = String(announcement.characters) }

        /// Has the words spoken, if a screen reader is running.
        public func post() { MainThread.run { [words] in FrontScene.graph?.assistance.onRequest(.announce(words)) } }
    }

    /// That scrolling has brought another page.
    public typealias PageScrolled = Announcement

    /// That most of the screen is new.
    public struct ScreenChanged {
        private let words: String?

        /// An element that is a string is spoken.
        public init(_ element: Any? = nil) { words = element as? String }

        /// Sends the screen reader to the top.
        public func post() {
            MainThread.run { FrontScene.graph?.assistance.onRequest(.restart) }
            words.map(Announcement.init)?.post()
        }
    }

    /// That views have come or gone, which a screen reader learns by itself.
    public struct LayoutChanged {
        private let words: String?

        /// An element that is a string is spoken.
        public init(_ element: Any? = nil) { words = element as? String }

        /// Has the string spoken.
        public func post() { words.map(Announcement.init)?.post() }
    }
}
