internal import COpenSSL
internal import CryptoKit
import SheenFoundation

/// Encrypts some data for the owner of a public key.
public func SecKeyCreateEncryptedData(
    _ key: SecKey, _ algorithm: SecKeyAlgorithm, _ plaintext: CFData,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> CFData? {
    SecurityFailure.catching(into: error) {
        switch try key.scheme(to: .encrypt, by: algorithm) {
        case .rsaEncryption(let padding, let hash):
            return try key.rsa(plaintext, padding, hash)
        case .rsaWithAES(let hash):
            let secret: Data = SymmetricKey(size: key.bitCount >= 4096 ? .bits256 : .bits128).withUnsafeBytes {
                Data($0)
            }
            return try key.rsa(secret, .oaep, hash) + Session(key: secret, header: key.publicData).seal(plaintext)
        case .ecies(let hash, let nonce):
            let ephemeral = try SecKey(OpenSSLKey(random: .curve, bitCount: key.bitCount), isPrivate: true)
            return try ephemeral.publicData
                + Session(between: ephemeral, and: key, info: ephemeral.publicData, hash, nonce).seal(plaintext)
        case .signature, .exchange:
            throw SecurityFailure(errSecParam)
        }
    }
}

/// Decrypts some data with a private key.
public func SecKeyCreateDecryptedData(
    _ key: SecKey, _ algorithm: SecKeyAlgorithm, _ ciphertext: CFData,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> CFData? {
    SecurityFailure.catching(into: error) {
        switch try key.scheme(to: .decrypt, by: algorithm) {
        case .rsaEncryption(let padding, let hash):
            return try key.rsa(ciphertext, padding, hash)
        case .rsaWithAES(let hash):
            let wrapped: Data = ciphertext.prefix(SecKeyGetBlockSize(key))
            return try Session(key: key.rsa(wrapped, .oaep, hash), header: key.publicData)
                .open(ciphertext.dropFirst(wrapped.count))
        case .ecies(let hash, let nonce):
            let point: Data = ciphertext.prefix(key.publicData.count)
            let ephemeral = try SecKey(OpenSSLKey(point, kind: .curve, isPrivate: false), isPrivate: false)
            return try Session(between: key, and: ephemeral, info: point, hash, nonce)
                .open(ciphertext.dropFirst(point.count))
        case .signature, .exchange:
            throw SecurityFailure(errSecParam)
        }
    }
}

/// The name of an option of `SecKeyCopyKeyExchangeResult`.
public struct SecKeyKeyExchangeParameter: RawRepresentable, Hashable, Sendable {
    public let rawValue: CFString

    public init(rawValue: CFString) { self.rawValue = rawValue }

    public static let requestedSize: Self = Self(rawValue: "requestedSize")
    public static let sharedInfo: Self = Self(rawValue: "sharedInfo")
}

/// The secret that a private key shares with the owner of a public one.
public func SecKeyCopyKeyExchangeResult(
    _ privateKey: SecKey, _ algorithm: SecKeyAlgorithm, _ publicKey: SecKey, _ parameters: CFDictionary,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> CFData? {
    func parameter(_ name: SecKeyKeyExchangeParameter) -> KeychainItem.Value? {
        (parameters[name] ?? parameters[name.rawValue]).flatMap(KeychainItem.Value.init)
    }

    return SecurityFailure.catching(into: error) {
        let scheme: SecKeyAlgorithm.Scheme = try privateKey.scheme(to: .keyExchange, by: algorithm)
        let secret: Data = try privateKey.secret(sharedWith: publicKey)
        guard case .exchange(let hash?) = scheme else { return secret }
        guard case .number(let count) = parameter(.requestedSize), count > 0 else {
            throw SecurityFailure(errSecParam, "this key exchange needs a requestedSize")
        }
        let info: Data = if case .data(let info) = parameter(.sharedInfo) { info } else { Data() }
        return try hash.derive(count, from: secret, info: info)
    }
}

extension SecKey {
    /// A public key encrypts, and a private one decrypts.
    fileprivate func rsa(_ data: Data, _ padding: SecKeyAlgorithm.Padding, _ hash: SecKeyAlgorithm.Hash?) throws -> Data
    {
        try KeyOperation(
            self, start: isPrivate ? EVP_PKEY_decrypt_init : EVP_PKEY_encrypt_init,
            settings: ["rsa_padding_mode": padding.rawValue, "rsa_oaep_md": hash?.rawValue]
        ).run(isPrivate ? EVP_PKEY_decrypt : EVP_PKEY_encrypt, on: data)
    }

    fileprivate func secret(sharedWith peer: SecKey) throws -> Data {
        try KeyOperation(self, start: EVP_PKEY_derive_init).secret(sharedWith: peer)
    }
}

extension SecKeyAlgorithm.Hash {
    /// The key derivation of X9.63.
    fileprivate func derive(_ count: Int, from secret: Data, info: Data) throws -> Data {
        var bytes: [UInt8] = Array(repeating: 0, count: count)
        let digest: OpaquePointer? = EVP_get_digestbyname(rawValue)
        try OpenSSLKey.check(
            ECDH_KDF_X9_62(&bytes, count, Array(secret), secret.count, Array(info), info.count, digest))
        return Data(bytes)
    }
}

/// AES-GCM with a key that is used once, so that its nonce may be zeros. The tag follows the ciphertext.
private struct Session {
    private static let nonceCount: Int = 16
    private static let tagCount: Int = 16

    let key: Data
    var nonce: Data = Data(count: nonceCount)
    var header: Data = Data()

    func seal(_ message: Data) throws -> Data {
        let box = try AES.GCM.seal(
            message, using: SymmetricKey(data: key), nonce: AES.GCM.Nonce(data: nonce), authenticating: header)
        return box.ciphertext + box.tag
    }

    func open(_ sealed: Data) throws -> Data {
        let box = try AES.GCM.SealedBox(
            nonce: AES.GCM.Nonce(data: nonce), ciphertext: sealed.dropLast(Self.tagCount),
            tag: sealed.suffix(Self.tagCount))
        return try AES.GCM.open(box, using: SymmetricKey(data: key), authenticating: header)
    }
}

extension Session {
    init(
        between own: SecKey, and peer: SecKey, info: Data, _ hash: SecKeyAlgorithm.Hash, _ nonce: SecKeyAlgorithm.Nonce
    )
        throws
    {
        let keyCount: Int = own.bitCount > 256 ? 32 : 16
        let derived: Data = try hash.derive(keyCount + Self.nonceCount, from: own.secret(sharedWith: peer), info: info)
        self.init(key: derived.prefix(keyCount))
        if nonce == .derived { self.nonce = derived.suffix(Self.nonceCount) }
    }
}
