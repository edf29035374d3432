private let service: Service = Service("Signing in on a web page", "every session is cancelled")

/// Why a session has ended with no answer.
public struct ASWebAuthenticationSessionError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = ASWebAuthenticationSessionError

        case canceledLogin = 1
        case presentationContextNotProvided, presentationContextInvalid
    }

    public static let errorDomain: String = ASWebAuthenticationSessionErrorDomain
    public static let canceledLogin: Code = .canceledLogin
    public static let presentationContextNotProvided: Code = .presentationContextNotProvided
    public static let presentationContextInvalid: Code = .presentationContextInvalid

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// Unavailable: it is never asked for a window.
@MainActor @preconcurrency
public protocol ASWebAuthenticationPresentationContextProviding: NSObjectProtocol {}

/// Unavailable: it does not start, and its handler hears that it was cancelled.
open class ASWebAuthenticationSession: NSObject {
    public typealias CompletionHandler = (URL?, (any Error)?) -> Void

    public weak var presentationContextProvider: (any ASWebAuthenticationPresentationContextProviding)?
    public var prefersEphemeralWebBrowserSession: Bool = false
    public let canStart: Bool = false
    private var completionHandler: CompletionHandler?

    public init(url: URL, callbackURLScheme: String?, completionHandler: @escaping CompletionHandler) {
        self.completionHandler = completionHandler
    }

    @discardableResult open func start() -> Bool {
        service.reply { [completionHandler] in
            completionHandler?(nil, service.error(ASWebAuthenticationSessionError.self, .canceledLogin))
        }
        completionHandler = nil
        return false
    }

    open func cancel() {}
}

/// Unavailable: every session is cancelled.
public struct WebAuthenticationSession: Sendable {
    public enum BrowserSession: Sendable {
        case shared, ephemeral
    }

    public func authenticate(using url: URL, callbackURLScheme: String, preferredBrowserSession: BrowserSession? = nil)
        async throws -> URL
    {
        throw service.error(ASWebAuthenticationSessionError.self, .canceledLogin)
    }
}

/// The domain of a session's errors.
public let ASWebAuthenticationSessionErrorDomain: String = "com.apple.AuthenticationServices.WebAuthenticationSession"
