@_exported import ServiceSupport

private let service: Service = Service("Watch Connectivity", "sessions are not supported")

/// Why a watch was not reached.
public struct WCError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = WCError

        case genericError = 7001
        case sessionNotSupported, sessionMissingDelegate, sessionNotActivated, deviceNotPaired, watchAppNotInstalled
        case notReachable
    }

    public static let errorDomain: String = "WCErrorDomain"

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// Whether a session can be used.
public enum WCSessionActivationState: Int, Sendable {
    case notActivated, inactive, activated
}

/// Is told that the session cannot be activated.
public protocol WCSessionDelegate: NSObjectProtocol {
    /// Gets the error.
    func session(
        _ session: WCSession, activationDidCompleteWith activationState: WCSessionActivationState, error: (any Error)?)
}

/// Unavailable: it answers as an iPad does.
public final class WCSession: NSObject {
    public static let `default`: WCSession = WCSession()

    public weak var delegate: (any WCSessionDelegate)?
    public let activationState: WCSessionActivationState = .notActivated
    public let isPaired: Bool = false
    public let isWatchAppInstalled: Bool = false
    public let isComplicationEnabled: Bool = false
    public let isReachable: Bool = false
    public let hasContentPending: Bool = false
    public let applicationContext: [String: Any] = [:]
    public let receivedApplicationContext: [String: Any] = [:]
    public let outstandingUserInfoTransfers: [WCSessionUserInfoTransfer] = []

    private var failure: WCError { service.error(WCError.self, .sessionNotSupported) }

    public static func isSupported() -> Bool { service.answer(false) }

    public func activate() {
        service.reply { [self] in delegate?.session(self, activationDidCompleteWith: .notActivated, error: failure) }
    }

    public func updateApplicationContext(_ applicationContext: [String: Any]) throws { throw failure }

    public func sendMessage(
        _ message: [String: Any], replyHandler: (([String: Any]) -> Void)?, errorHandler: ((any Error) -> Void)? = nil
    ) { service.reply { [self] in errorHandler?(failure) } }

    public func sendMessageData(
        _ data: Data, replyHandler: ((Data) -> Void)?, errorHandler: ((any Error) -> Void)? = nil
    ) {
        service.reply { [self] in errorHandler?(failure) }
    }

    @discardableResult public func transferUserInfo(_ userInfo: [String: Any] = [:]) -> WCSessionUserInfoTransfer {
        service.answer(WCSessionUserInfoTransfer(userInfo))
    }

    @discardableResult
    public func transferCurrentComplicationUserInfo(_ userInfo: [String: Any] = [:]) -> WCSessionUserInfoTransfer {
        transferUserInfo(userInfo)
    }
}

/// Unavailable: a transfer that never starts.
public final class WCSessionUserInfoTransfer: NSObject {
    public let userInfo: [String: Any]
    public let isTransferring: Bool = false

    init(_ userInfo: [String: Any]) { self.userInfo = userInfo }

    public func cancel() {}
}
