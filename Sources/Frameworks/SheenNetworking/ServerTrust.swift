@_exported import Certificates
import Foundation
import FoundationNetworking

// libcurl checks a server's certificate against the system's own, and never asks the app. These let code that would
// answer such a challenge compile. It does not run, so it can neither trust more servers nor fewer.

/// The method of a challenge to trust a server. None is ever made.
public let NSURLAuthenticationMethodServerTrust: String = "NSURLAuthenticationMethodServerTrust"

/// The method of a challenge for the app's own certificate. None is ever made.
public let NSURLAuthenticationMethodClientCertificate: String = "NSURLAuthenticationMethodClientCertificate"

extension URLProtectionSpace {
    /// Always `nil`.
    public var serverTrust: SecTrust? { nil }
}

extension URLCredential {
    /// The answer that trusts a server.
    public convenience init(trust: SecTrust) {
        self.init(user: "", password: "", persistence: .none)
    }
}
