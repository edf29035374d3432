@_exported import ServiceSupport

private let service: Service = Service("App tracking", "the app is denied it")

/// Unavailable: it answers as a device whose user lets no app ask.
public final class ATTrackingManager: NSObject {
    /// The user's answer.
    public enum AuthorizationStatus: UInt, Sendable {
        case notDetermined, restricted, denied, authorized
    }

    public static var trackingAuthorizationStatus: AuthorizationStatus { service.answer(.denied) }

    public static func requestTrackingAuthorization(completionHandler: @escaping (AuthorizationStatus) -> Void) {
        service.reply { completionHandler(.denied) }
    }

    @discardableResult public static func requestTrackingAuthorization() async -> AuthorizationStatus {
        service.answer(.denied)
    }
}
