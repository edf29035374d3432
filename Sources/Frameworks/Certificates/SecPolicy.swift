import SheenFoundation

/// What certificates must be good for.
public final class SecPolicy: Sendable {
    enum Rule: Sendable {
        case basic
        case tls(isServer: Bool, host: String?)
        /// No authority is ever asked, so a policy that needs an answer fails.
        case revocation(needsAnswer: Bool)
    }

    let rule: Rule

    fileprivate init(_ rule: Rule) { self.rule = rule }
}

// How to find out whether a certificate is revoked.
public let kSecRevocationOCSPMethod: CFOptionFlags = 1 << 0
public let kSecRevocationCRLMethod: CFOptionFlags = 1 << 1
public let kSecRevocationPreferCRL: CFOptionFlags = 1 << 2
public let kSecRevocationRequirePositiveResponse: CFOptionFlags = 1 << 3
public let kSecRevocationNetworkAccessDisabled: CFOptionFlags = 1 << 4
public let kSecRevocationUseAnyAvailableMethod: CFOptionFlags = kSecRevocationOCSPMethod | kSecRevocationCRLMethod

/// A chain of valid certificates.
public func SecPolicyCreateBasicX509() -> SecPolicy { SecPolicy(.basic) }

/// A chain for one end of a TLS connection, and for a host if one is named.
public func SecPolicyCreateSSL(_ server: Bool, _ hostname: CFString?) -> SecPolicy {
    SecPolicy(.tls(isServer: server, host: hostname))
}

/// As when no authority can be reached: it passes unless it requires a positive response.
public func SecPolicyCreateRevocation(_ revocationFlags: CFOptionFlags) -> SecPolicy? {
    SecPolicy(.revocation(needsAnswer: revocationFlags & kSecRevocationRequirePositiveResponse != 0))
}
