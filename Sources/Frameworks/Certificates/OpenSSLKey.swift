import COpenSSL
import SheenFoundation

/// OpenSSL's form of a key for RSA or one of NIST's curves.
package final class OpenSSLKey {
    package enum Kind: Sendable {
        case rsa, curve
    }

    /// OpenSSL's numbers for the curves, by their bits.
    private static let curves: [Int: Int32] = [
        192: NID_X9_62_prime192v1, 224: NID_secp224r1, 256: NID_X9_62_prime256v1, 384: NID_secp384r1,
        521: NID_secp521r1,
    ]

    package let pointer: OpaquePointer

    init(owning pointer: OpaquePointer?) throws(SecurityFailure) {
        guard let pointer else { throw Self.failure() }
        self.pointer = pointer
    }

    deinit { EVP_PKEY_free(pointer) }

    /// A new private key.
    package convenience init(random kind: Kind, bitCount: Int) throws(SecurityFailure) {
        let context: OpaquePointer? = EVP_PKEY_CTX_new_id(kind == .rsa ? EVP_PKEY_RSA : EVP_PKEY_EC, nil)
        defer { EVP_PKEY_CTX_free(context) }
        try Self.check(EVP_PKEY_keygen_init(context))
        switch kind {
        case .rsa: try Self.check(EVP_PKEY_CTX_set_rsa_keygen_bits(context, Int32(clamping: bitCount)))
        case .curve: try Self.check(EVP_PKEY_CTX_set_ec_paramgen_curve_nid(context, Self.curves[bitCount] ?? 0))
        }
        var made: OpaquePointer?
        try Self.check(EVP_PKEY_keygen(context, &made))
        try self.init(owning: made)
    }

    /// Reads PKCS #1, or a curve's point and then its scalar as in X9.63. A public RSA key may also be in X.509's form.
    package convenience init(_ data: Data, kind: Kind, isPrivate: Bool) throws(SecurityFailure) {
        switch (kind, isPrivate) {
        case (.rsa, true): try self.init(owning: decoded(data) { d2i_PrivateKey(EVP_PKEY_RSA, nil, $0, $1) })
        case (.rsa, false):
            try self.init(
                owning: decoded(data) { d2i_PUBKEY(nil, $0, $1) }
                    ?? decoded(data) { d2i_PublicKey(EVP_PKEY_RSA, nil, $0, $1) })
        case (.curve, _):
            try self.init(owning: EVP_PKEY_new())
            try setCurveKey(Array(data), isPrivate: isPrivate)
        }
        guard self.kind == kind else { throw Self.failure() }
    }

    private func setCurveKey(_ bytes: [UInt8], isPrivate: Bool) throws(SecurityFailure) {
        let numberCount: Int = isPrivate ? 3 : 2
        guard let (bits, curve) = Self.curves.first(where: { bytes.count == 1 + numberCount * (($0.key + 7) / 8) })
        else { throw Self.failure() }
        let width: Int = (bits + 7) / 8
        let key: OpaquePointer? = EC_KEY_new_by_curve_name(curve)
        defer { EC_KEY_free(key) }
        try Self.check(EC_KEY_oct2key(key, bytes, 1 + 2 * width, nil))
        if isPrivate { try Self.check(EC_KEY_oct2priv(key, Array(bytes.suffix(width)), width)) }
        try Self.check(EC_KEY_check_key(key))
        try Self.check(EVP_PKEY_set1_EC_KEY(pointer, key))
    }

    package var kind: Kind? { [EVP_PKEY_RSA: .rsa, EVP_PKEY_EC: .curve][EVP_PKEY_get_base_id(pointer)] }
    package var bitCount: Int { Int(EVP_PKEY_get_bits(pointer)) }

    /// The form that `init(_:kind:isPrivate:)` reads.
    func data(isPrivate: Bool) -> Data? {
        guard isPrivate else { return encoded { i2d_PublicKey(pointer, $0) } }
        guard kind == .curve else { return encoded { i2d_PrivateKey(pointer, $0) } }
        guard let point = data(isPrivate: false),
            let scalar = encoded({ Int32(EC_KEY_priv2buf(EVP_PKEY_get0_EC_KEY(pointer), $0)) })
        else { return nil }
        return point + scalar
    }

    /// Throws unless a call into OpenSSL has succeeded.
    package static func check(_ status: Int32, or reported: OSStatus = errSecParam) throws(SecurityFailure) {
        if status <= 0 { throw failure(reported) }
    }

    private static func failure(_ status: OSStatus = errSecParam) -> SecurityFailure {
        // Other users of OpenSSL on this thread would take what is queued for their own.
        ERR_clear_error()
        return SecurityFailure(status)
    }
}
