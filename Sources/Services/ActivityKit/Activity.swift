@_exported import ServiceSupport

private let service: Service = Service("A Live Activity", "every request is refused as unsupported")

/// What a Live Activity is about.
public protocol ActivityAttributes: Codable {
    /// The part that changes.
    associatedtype ContentState: Codable, Hashable
}

/// Why an activity has not started.
public enum ActivityAuthorizationError: LocalizedError {
    case attributesTooLarge, unsupported, denied, globalMaximumExceeded, targetMaximumExceeded, unsupportedTarget,
        visibility, persistenceFailure, missingProcessIdentifier, unentitled, malformedActivityIdentifier,
        reconnectNotPermitted

    public var errorDescription: String? { service.apology }
}

/// Unavailable: activities are off.
public final class ActivityAuthorizationInfo: Sendable {
    public let frequentPushesEnabled: Bool = false

    public init() {}

    public var areActivitiesEnabled: Bool { service.answer(false) }
    public var activityEnablementUpdates: _NoUpdates<Bool> { service.nothing() }
}

/// A state to show.
public struct ActivityContent<State: Codable & Hashable> {
    public let state: State
    public let staleDate: Date?
    public let relevanceScore: Double

    /// A state, and when it is out of date.
    public init(state: State, staleDate: Date?, relevanceScore: Double = 0) {
        self.state = state
        self.staleDate = staleDate
        self.relevanceScore = relevanceScore
    }
}

extension ActivityContent: Sendable where State: Sendable {}

/// How far an activity has got.
public enum ActivityState: Sendable {
    case active, ended, dismissed, stale
}

/// How a server would update an activity.
public enum PushType: Sendable {
    case token
}

/// When an activity that has ended is removed.
public enum ActivityUIDismissalPolicy: Sendable {
    case `default`, immediate
    case after(Date)
}

/// Unavailable: none can be started.
public final class Activity<Attributes: ActivityAttributes>: Identifiable, @unchecked Sendable {
    public typealias ContentState = Attributes.ContentState

    public let id: String
    public let attributes: Attributes
    public let content: ActivityContent<ContentState>
    public let contentState: ContentState
    public let activityState: ActivityState
    public let pushToken: Data?

    init(_ never: Never) { switch never {} }

    public static var activities: [Activity] { service.answer([]) }
    public static var activityUpdates: _NoUpdates<Activity> { service.nothing() }
    public var activityStateUpdates: _NoUpdates<ActivityState> { service.nothing() }
    public var contentUpdates: _NoUpdates<ActivityContent<ContentState>> { service.nothing() }
    public var pushTokenUpdates: _NoUpdates<Data> { service.nothing() }

    @discardableResult public static func request(
        attributes: Attributes, content: ActivityContent<ContentState>, pushType: PushType? = nil
    ) throws -> Activity { throw service.answer(ActivityAuthorizationError.unsupported) }

    @discardableResult public static func request(
        attributes: Attributes, contentState: ContentState, pushType: PushType? = nil
    ) throws -> Activity { throw service.answer(ActivityAuthorizationError.unsupported) }

    public func update(_ content: ActivityContent<ContentState>, alertConfiguration: AlertConfiguration? = nil) async {}

    public func update(using contentState: ContentState, alertConfiguration: AlertConfiguration? = nil) async {}

    public func end(_ content: ActivityContent<ContentState>?, dismissalPolicy: ActivityUIDismissalPolicy = .default)
        async
    {}

    public func end(using contentState: ContentState? = nil, dismissalPolicy: ActivityUIDismissalPolicy = .default)
        async
    {}
}
