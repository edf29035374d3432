import SheenFoundation

/// Unavailable: what an update would announce.
public struct AlertConfiguration: Equatable, Sendable {
    /// What it would play.
    public struct AlertSound: Equatable, Sendable {
        private let name: String?

        public static let `default`: AlertSound = AlertSound(name: nil)

        public static func named(_ name: String) -> AlertSound { AlertSound(name: name) }
    }

    public var title: LocalizedStringResource
    public var body: LocalizedStringResource
    public var sound: AlertSound

    public init(title: LocalizedStringResource, body: LocalizedStringResource, sound: AlertSound) {
        self.title = title
        self.body = body
        self.sound = sound
    }
}
