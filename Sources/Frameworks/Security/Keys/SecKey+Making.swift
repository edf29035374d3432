internal import CryptoKit
import SheenFoundation

/// Makes a private key. Either half that is marked as permanent goes into the keychain.
public func SecKeyCreateRandomKey(_ parameters: CFDictionary, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> SecKey?
{
    SecurityFailure.catching(into: error) {
        let shared: CFDictionary = parameters.filter { ![kSecPrivateKeyAttrs, kSecPublicKeyAttrs].contains($0.key) }
        let fields: [String: KeychainItem.Value] = try KeychainQuery(shared).fields
        guard fields[kSecAttrTokenID] == nil else {
            throw SecurityFailure(errSecNotAvailable, "there is no Secure Enclave to make a key in")
        }
        guard case .number(let bitCount) = fields[kSecAttrKeySizeInBits] else { throw SecurityFailure(errSecParam) }
        let made = try OpenSSLKey(random: OpenSSLKey.Kind(fields), bitCount: bitCount)
        let (secret, open) = try (SecKey(made, isPrivate: true), SecKey(made, isPrivate: false))
        for (key, name) in [(secret, kSecPrivateKeyAttrs), (open, kSecPublicKeyAttrs)] {
            let own: CFDictionary = parameters[name] as? CFDictionary ?? [:]
            let query = try KeychainQuery(shared.merging(own) { $1 }.merging([kSecValueRef: key]) { $1 })
            guard query.fields[kSecAttrIsPermanent] == .number(1) else { continue }
            _ = try keychain.withLock { try $0.add(query) }
        }
        return secret
    }
}

/// Makes both halves of a key, as `SecKeyCreateRandomKey` does.
@discardableResult
public func SecKeyGeneratePair(
    _ parameters: CFDictionary, _ publicKey: UnsafeMutablePointer<SecKey?>?,
    _ privateKey: UnsafeMutablePointer<SecKey?>?
) -> OSStatus {
    var error: Unmanaged<CFError>?
    let key: SecKey? = SecKeyCreateRandomKey(parameters, &error)
    privateKey?.pointee = key
    publicKey?.pointee = key.flatMap(SecKeyCopyPublicKey)
    return error.map { OSStatus($0.takeRetainedValue().code) } ?? errSecSuccess
}

/// Reads what `SecKeyCopyExternalRepresentation` gives. The attributes name its type and class.
public func SecKeyCreateWithData(
    _ keyData: CFData, _ attributes: CFDictionary, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> SecKey? {
    SecurityFailure.catching(into: error) { try SecKey(keyData, fields: KeychainQuery(attributes).fields) }
}

/// The type, class and size of a key, and what it can do.
public func SecKeyCopyAttributes(_ key: SecKey) -> CFDictionary? { key.fields.mapValues(\.object) }

extension OpenSSLKey.Kind {
    fileprivate init(_ fields: [String: KeychainItem.Value]) throws(SecurityFailure) {
        switch fields[kSecAttrKeyType] {
        case .text(kSecAttrKeyTypeRSA): self = .rsa
        case .text(kSecAttrKeyTypeECSECPrimeRandom): self = .curve
        default: throw SecurityFailure(errSecParam, "kSecAttrKeyType must be that of RSA or of a curve")
        }
    }
}

extension SecKey {
    convenience init(_ data: Data, fields: [String: KeychainItem.Value]) throws(SecurityFailure) {
        let isPrivate: Bool = fields[kSecAttrKeyClass] == .text(kSecAttrKeyClassPrivate)
        try self.init(OpenSSLKey(data, kind: OpenSSLKey.Kind(fields), isPrivate: isPrivate), isPrivate: isPrivate)
    }

    /// What ties the halves of a key to each other, and to a certificate.
    var publicHash: Data { Data(Insecure.SHA1.hash(data: publicData)) }

    /// Those of its item in the keychain.
    var fields: [String: KeychainItem.Value] {
        var fields: [String: KeychainItem.Value] = [
            kSecClass: .text(kSecClassKey), kSecValueData: .data(data), kSecAttrApplicationLabel: .data(publicHash),
            kSecAttrKeyClass: .text(isPrivate ? kSecAttrKeyClassPrivate : kSecAttrKeyClassPublic),
            kSecAttrKeyType: .text(kind == .rsa ? kSecAttrKeyTypeRSA : kSecAttrKeyTypeECSECPrimeRandom),
            kSecAttrKeySizeInBits: .number(bitCount), kSecAttrEffectiveKeySize: .number(bitCount),
            kSecAttrCanDerive: .number(1),
        ]
        for name in [kSecAttrCanDecrypt, kSecAttrCanSign, kSecAttrCanUnwrap] {
            fields[name] = .number(isPrivate ? 1 : 0)
        }
        for name in [kSecAttrCanEncrypt, kSecAttrCanVerify, kSecAttrCanWrap] {
            fields[name] = .number(isPrivate ? 0 : 1)
        }
        return fields
    }
}
