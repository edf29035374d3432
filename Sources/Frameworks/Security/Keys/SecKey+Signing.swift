internal import COpenSSL
import SheenFoundation

/// Signs a message or its digest with a private key.
public func SecKeyCreateSignature(
    _ key: SecKey, _ algorithm: SecKeyAlgorithm, _ dataToSign: CFData,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> CFData? {
    SecurityFailure.catching(into: error) {
        let signing = try Signing(key, .sign, algorithm, dataToSign)
        let signature: Data = try signing.operation.run(EVP_PKEY_sign, on: signing.digest)
        return signing.isRaw ? try rawSignature(signature, width: SecKeyGetBlockSize(key)) : signature
    }
}

/// Whether a signature of a message or its digest belongs to a public key.
public func SecKeyVerifySignature(
    _ key: SecKey, _ algorithm: SecKeyAlgorithm, _ signedData: CFData, _ signature: CFData,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
    SecurityFailure.catching(into: error) {
        let signing = try Signing(key, .verify, algorithm, signedData)
        let der: Data = signing.isRaw ? try derSignature(signature, width: SecKeyGetBlockSize(key)) : signature
        try signing.operation.verify(der, of: signing.digest)
        return true
    } ?? false
}

/// What making a signature and checking it have in common.
private struct Signing {
    let operation: KeyOperation
    let digest: Data
    /// Whether the signature is two numbers side by side, and not their DER.
    let isRaw: Bool

    init(_ key: SecKey, _ type: SecKeyOperationType, _ algorithm: SecKeyAlgorithm, _ data: Data) throws {
        guard case .signature(let signer, let signed) = try key.scheme(to: type, by: algorithm) else {
            throw SecurityFailure(errSecParam)
        }
        let hash: SecKeyAlgorithm.Hash?
        switch signed {
        case .message(let used): (hash, digest) = (used, try used.digest(of: data))
        case .digest(let used): (hash, digest) = (used, data)
        }
        let padding: SecKeyAlgorithm.Padding? = if case .rsa(let padding) = signer { padding } else { nil }
        operation = try KeyOperation(
            key, start: type == .sign ? EVP_PKEY_sign_init : EVP_PKEY_verify_init,
            settings: [
                "rsa_padding_mode": padding?.rawValue, "digest": hash?.rawValue,
                "rsa_pss_saltlen": padding == .pss ? "digest" : nil,
            ])
        isRaw = signer == .ecdsa(.raw)
    }
}

private func rawSignature(_ der: Data, width: Int) throws -> Data {
    let parsed: OpaquePointer? = decoded(der) { d2i_ECDSA_SIG(nil, $0, $1) }
    defer { ECDSA_SIG_free(parsed) }
    guard parsed != nil else { throw SecurityFailure(errSecParam) }
    return try [ECDSA_SIG_get0_r(parsed), ECDSA_SIG_get0_s(parsed)].reduce(into: Data()) { raw, number in
        var bytes: [UInt8] = Array(repeating: 0, count: width)
        try OpenSSLKey.check(BN_bn2binpad(number, &bytes, Int32(width)))
        raw += bytes
    }
}

private func derSignature(_ raw: Data, width: Int) throws -> Data {
    guard raw.count == 2 * width, let signature = ECDSA_SIG_new() else { throw SecurityFailure(errSecVerifyFailed) }
    defer { ECDSA_SIG_free(signature) }
    let numbers: [OpaquePointer?] = [raw.prefix(width), raw.suffix(width)].map {
        BN_bin2bn(Array($0), Int32(width), nil)
    }
    try OpenSSLKey.check(ECDSA_SIG_set0(signature, numbers[0], numbers[1]))
    return encoded { i2d_ECDSA_SIG(signature, $0) } ?? Data()
}
