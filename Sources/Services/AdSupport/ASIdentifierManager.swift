@_exported import ServiceSupport

private let advertising: Service = Service("The advertising identifier", "it is all zeros, as when tracking is denied")

/// Unavailable: answers as when the user has denied tracking.
public final class ASIdentifierManager: NSObject, Sendable {
    public static func shared() -> ASIdentifierManager { ASIdentifierManager() }

    public var advertisingIdentifier: UUID {
        advertising.answer(UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)))
    }
    public var isAdvertisingTrackingEnabled: Bool { advertising.answer(false) }
}
