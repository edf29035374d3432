internal import COpenSSL
import SheenFoundation

/// One use of a key, by OpenSSL.
final class KeyOperation {
    private let key: OpenSSLKey
    private let context: OpaquePointer?

    /// `start` is one of OpenSSL's `_init` functions. The settings go by its names, in order.
    init(_ key: SecKey, start: (OpaquePointer?) -> Int32, settings: KeyValuePairs<String, String?> = [:]) throws {
        self.key = try key.opened()
        context = EVP_PKEY_CTX_new(self.key.pointer, nil)
        try OpenSSLKey.check(start(context))
        for case (let name, let value?) in settings {
            try OpenSSLKey.check(EVP_PKEY_CTX_ctrl_str(context, name, value))
        }
    }

    deinit { EVP_PKEY_CTX_free(context) }

    /// Signs, encrypts or decrypts.
    func run(
        _ step: (OpaquePointer?, UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<Int>?, UnsafePointer<UInt8>?, Int)
            -> Int32,
        on input: Data
    ) throws -> Data {
        try output { step(context, $0, $1, Array(input), input.count) }
    }

    func verify(_ signature: Data, of digest: Data) throws {
        let status: Int32 = EVP_PKEY_verify(context, Array(signature), signature.count, Array(digest), digest.count)
        try OpenSSLKey.check(status, or: errSecVerifyFailed)
    }

    func secret(sharedWith peer: SecKey) throws -> Data {
        let other: OpenSSLKey = try peer.opened()
        try OpenSSLKey.check(withExtendedLifetime(other) { EVP_PKEY_derive_set_peer(context, other.pointer) })
        return try output { EVP_PKEY_derive(context, $0, $1) }
    }

    private func output(_ write: (UnsafeMutablePointer<UInt8>, UnsafeMutablePointer<Int>) -> Int32) throws -> Data {
        var count = Int(EVP_PKEY_get_size(key.pointer))
        var bytes: [UInt8] = Array(repeating: 0, count: count)
        try OpenSSLKey.check(write(&bytes, &count))
        return Data(bytes.prefix(count))
    }
}

extension SecKeyAlgorithm.Hash {
    func digest(of data: Data) throws -> Data {
        var bytes: [UInt8] = Array(repeating: 0, count: Int(EVP_MAX_MD_SIZE))
        var count: Int = 0
        try OpenSSLKey.check(EVP_Q_digest(nil, rawValue, nil, Array(data), data.count, &bytes, &count))
        return Data(bytes.prefix(count))
    }
}

/// Whether a key is of the right type and half for an algorithm.
public func SecKeyIsAlgorithmSupported(_ key: SecKey, _ operation: SecKeyOperationType, _ algorithm: SecKeyAlgorithm)
    -> Bool
{
    let needed: (kind: OpenSSLKey.Kind, operations: [SecKeyOperationType]) =
        switch algorithm.scheme {
        case .signature(.rsa, _): (.rsa, [.sign, .verify])
        case .signature(.ecdsa, _): (.curve, [.sign, .verify])
        case .rsaEncryption, .rsaWithAES: (.rsa, [.encrypt, .decrypt])
        case .ecies: (.curve, [.encrypt, .decrypt])
        case .exchange: (.curve, [.keyExchange])
        }
    let needsPrivate: Bool = operation != .verify && operation != .encrypt
    return key.kind == needed.kind && needed.operations.contains(operation) && key.isPrivate == needsPrivate
}

extension SecKey {
    func scheme(to operation: SecKeyOperationType, by algorithm: SecKeyAlgorithm) throws -> SecKeyAlgorithm.Scheme {
        guard SecKeyIsAlgorithmSupported(self, operation, algorithm) else {
            throw SecurityFailure(errSecParam, "this key cannot \(operation) with that algorithm")
        }
        return algorithm.scheme
    }
}
