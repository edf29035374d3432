import SheenFoundation
import Synchronization

/// Some certificates, and what they must be good for.
public final class SecTrust: Sendable {
    private let state: Mutex<(request: Verification, outcome: Verification.Outcome?)>

    fileprivate init(_ request: Verification) { state = Mutex((request, nil)) }

    /// It is worked out once, until the request changes.
    fileprivate var outcome: Verification.Outcome {
        state.withLock { state in
            let outcome: Verification.Outcome = state.outcome ?? state.request.run()
            state.outcome = outcome
            return outcome
        }
    }

    fileprivate var leaf: SecCertificate { state.withLock { $0.request.certificates[0] } }

    fileprivate func change(_ edit: (inout Verification) -> Void) {
        state.withLock {
            edit(&$0.request)
            $0.outcome = nil
        }
    }
}

/// How an evaluation has ended.
public enum SecTrustResultType: UInt32, Sendable {
    case invalid, proceed
    case deny = 3
    case unspecified, recoverableTrustFailure, fatalTrustFailure, otherError
}

/// One value or an array of them, as Core Foundation allows.
private func list<Item>(_ value: Any?) -> [Item]? { (value as? Item).map { [$0] } ?? value as? [Item] }

/// Makes a trust of one certificate or several, with the leaf first.
@discardableResult
public func SecTrustCreateWithCertificates(
    _ certificates: Any, _ policies: Any?, _ trust: UnsafeMutablePointer<SecTrust?>
) -> OSStatus {
    guard let chain: [SecCertificate] = list(certificates), !chain.isEmpty,
        let rules: [SecPolicy] = policies == nil ? [] : list(policies)
    else { return errSecParam }
    trust.pointee = SecTrust(Verification(certificates: chain, policies: rules))
    return errSecSuccess
}

/// Sets one policy or several.
@discardableResult
public func SecTrustSetPolicies(_ trust: SecTrust, _ policies: Any) -> OSStatus {
    guard let rules: [SecPolicy] = list(policies) else { return errSecParam }
    trust.change { $0.policies = rules }
    return errSecSuccess
}

/// Trusts these certificates in place of the system's; `nil` brings those back.
@discardableResult
public func SecTrustSetAnchorCertificates(_ trust: SecTrust, _ anchorCertificates: CFArray?) -> OSStatus {
    guard let anchors = (anchorCertificates ?? []) as? [SecCertificate] else { return errSecParam }
    trust.change {
        $0.anchors = anchors
        $0.trustsSystem = anchorCertificates == nil
    }
    return errSecSuccess
}

/// Sets whether the system's certificates are left out.
@discardableResult
public func SecTrustSetAnchorCertificatesOnly(_ trust: SecTrust, _ anchorCertificatesOnly: Bool) -> OSStatus {
    trust.change { $0.trustsSystem = !anchorCertificatesOnly }
    return errSecSuccess
}

/// Whether the leaf is trusted, and if not, why.
@discardableResult
public func SecTrustEvaluateWithError(_ trust: SecTrust, _ error: UnsafeMutablePointer<CFError?>?) -> Bool {
    let failure: (status: OSStatus, reason: String)? = trust.outcome.failure
    error?.pointee = failure.map {
        NSError(
            domain: NSOSStatusErrorDomain, code: Int($0.status),
            userInfo: [NSLocalizedDescriptionKey: "The certificate is not trusted: \($0.reason)."])
    }
    return failure == nil
}

/// Gives `unspecified` for a leaf that is trusted.
@discardableResult
public func SecTrustEvaluate(_ trust: SecTrust, _ result: UnsafeMutablePointer<SecTrustResultType>) -> OSStatus {
    result.pointee = trust.outcome.failure == nil ? .unspecified : .recoverableTrustFailure
    return errSecSuccess
}

/// The certificates from the leaf to the anchor, as far as they can be followed.
public func SecTrustCopyCertificateChain(_ trust: SecTrust) -> CFArray? { trust.outcome.chain }

/// The length of the chain.
public func SecTrustGetCertificateCount(_ trust: SecTrust) -> CFIndex { trust.outcome.chain.count }

/// One certificate of the chain.
public func SecTrustGetCertificateAtIndex(_ trust: SecTrust, _ index: CFIndex) -> SecCertificate? {
    let chain: [SecCertificate] = trust.outcome.chain
    return chain.indices.contains(index) ? chain[index] : nil
}

/// The leaf's public key.
public func SecTrustCopyKey(_ trust: SecTrust) -> SecKey? {
    SecCertificateCopyKey(trust.leaf)
}

/// The leaf's public key, by its older name.
public func SecTrustCopyPublicKey(_ trust: SecTrust) -> SecKey? { SecTrustCopyKey(trust) }
