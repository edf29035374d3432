import COpenSSL
import SheenFoundation

/// What OpenSSL is asked about a chain of certificates.
struct Verification: Sendable {
    struct Outcome: Sendable {
        /// From the leaf, as far as it could be followed.
        var chain: [SecCertificate]
        var failure: (status: OSStatus, reason: String)?
    }

    /// The leaf comes first.
    let certificates: [SecCertificate]
    var policies: [SecPolicy]
    var anchors: [SecCertificate] = []
    var trustsSystem: Bool = true

    func run() -> Outcome {
        let (offered, trusted) = (certificates.map { $0.parse() }, anchors.map { $0.parse() })
        let (store, context, others) = (X509_STORE_new(), X509_STORE_CTX_new(), OPENSSL_sk_new_null())
        defer {
            X509_STORE_CTX_free(context)
            OPENSSL_sk_free(others)
            X509_STORE_free(store)
            for parsed in offered + trusted { X509_free(parsed) }
        }
        if trustsSystem { X509_STORE_set_default_paths(store) }
        for anchor in trusted { X509_STORE_add_cert(store, anchor) }
        for other in offered.dropFirst() { OPENSSL_sk_push(others, UnsafeRawPointer(other)) }
        guard X509_STORE_CTX_init(context, store, offered[0], others) == 1 else {
            return Outcome(chain: certificates, failure: (errSecAllocate, "there is too little memory"))
        }
        // An anchor need not be a root.
        X509_STORE_CTX_set_flags(context, UInt(X509_V_FLAG_PARTIAL_CHAIN))
        let refusal: (status: OSStatus, reason: String)? = policies.compactMap { apply($0, to: context) }.first
        let isTrusted: Bool = X509_verify_cert(context) == 1
        let found: OpaquePointer? = X509_STORE_CTX_get0_chain(context)
        let chain: [SecCertificate] = (0..<max(OPENSSL_sk_num(found), 0)).compactMap {
            SecCertificate(copying: OpaquePointer(OPENSSL_sk_value(found, $0)))
        }
        return Outcome(chain: chain, failure: isTrusted ? refusal : Self.failure(X509_STORE_CTX_get_error(context)))
    }

    /// Returns a failure if the policy cannot be met at all.
    private func apply(_ policy: SecPolicy, to context: OpaquePointer?) -> (status: OSStatus, reason: String)? {
        switch policy.rule {
        case .basic:
            return nil
        case .revocation(let needsAnswer):
            return needsAnswer ? (errSecIncompleteCertRevocationCheck, "no authority is asked about revocation") : nil
        case .tls(let isServer, let host):
            X509_STORE_CTX_set_default(context, isServer ? "ssl_server" : "ssl_client")
            guard let host else { return nil }
            let parameters: OpaquePointer? = X509_STORE_CTX_get0_param(context)
            let isSet: Bool =
                X509_VERIFY_PARAM_set1_ip_asc(parameters, host) == 1
                || (!host.isEmpty && X509_VERIFY_PARAM_set1_host(parameters, host, host.utf8.count) == 1)
            return isSet ? nil : (errSecHostNameMismatch, "the host's name is not valid")
        }
    }

    private static func failure(_ code: Int32) -> (status: OSStatus, reason: String) {
        let statuses: [Int32: OSStatus] = [
            X509_V_ERR_CERT_HAS_EXPIRED: errSecCertificateExpired,
            X509_V_ERR_CERT_NOT_YET_VALID: errSecCertificateNotValidYet,
            X509_V_ERR_HOSTNAME_MISMATCH: errSecHostNameMismatch,
            X509_V_ERR_IP_ADDRESS_MISMATCH: errSecHostNameMismatch,
        ]
        return (statuses[code] ?? errSecNotTrusted, String(cString: X509_verify_cert_error_string(Int(code))))
    }
}
