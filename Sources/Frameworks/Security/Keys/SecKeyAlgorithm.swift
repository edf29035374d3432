/// What a key can be asked to do.
public enum SecKeyOperationType: Int, Sendable {
    case sign, verify, encrypt, decrypt, keyExchange
}

/// A way to sign, encrypt or agree on a secret.
public struct SecKeyAlgorithm: Hashable, Sendable {
    /// The raw values are OpenSSL's names.
    enum Hash: String { case sha1, sha224, sha256, sha384, sha512 }
    enum Padding: String { case none, pkcs1, pss, oaep }
    enum SignatureFormat { case der, raw }
    enum Signer: Hashable {
        case rsa(Padding)
        case ecdsa(SignatureFormat)
    }
    enum Signed: Hashable {
        case message(Hash)
        case digest(Hash?)
    }
    enum Nonce { case zeros, derived }

    enum Scheme: Hashable {
        case signature(Signer, of: Signed)
        case rsaEncryption(Padding, Hash?)
        case rsaWithAES(Hash)
        case ecies(Hash, Nonce)
        case exchange(Hash?)
    }

    let scheme: Scheme

    private init(_ scheme: Scheme) { self.scheme = scheme }

    // RSA signatures.
    public static let rsaSignatureRaw: Self = Self(.signature(.rsa(.none), of: .digest(nil)))
    public static let rsaSignatureDigestPKCS1v15Raw: Self = Self(.signature(.rsa(.pkcs1), of: .digest(nil)))
    public static let rsaSignatureDigestPKCS1v15SHA1: Self = Self(.signature(.rsa(.pkcs1), of: .digest(.sha1)))
    public static let rsaSignatureDigestPKCS1v15SHA224: Self = Self(.signature(.rsa(.pkcs1), of: .digest(.sha224)))
    public static let rsaSignatureDigestPKCS1v15SHA256: Self = Self(.signature(.rsa(.pkcs1), of: .digest(.sha256)))
    public static let rsaSignatureDigestPKCS1v15SHA384: Self = Self(.signature(.rsa(.pkcs1), of: .digest(.sha384)))
    public static let rsaSignatureDigestPKCS1v15SHA512: Self = Self(.signature(.rsa(.pkcs1), of: .digest(.sha512)))
    public static let rsaSignatureMessagePKCS1v15SHA1: Self = Self(.signature(.rsa(.pkcs1), of: .message(.sha1)))
    public static let rsaSignatureMessagePKCS1v15SHA224: Self = Self(.signature(.rsa(.pkcs1), of: .message(.sha224)))
    public static let rsaSignatureMessagePKCS1v15SHA256: Self = Self(.signature(.rsa(.pkcs1), of: .message(.sha256)))
    public static let rsaSignatureMessagePKCS1v15SHA384: Self = Self(.signature(.rsa(.pkcs1), of: .message(.sha384)))
    public static let rsaSignatureMessagePKCS1v15SHA512: Self = Self(.signature(.rsa(.pkcs1), of: .message(.sha512)))
    public static let rsaSignatureDigestPSSSHA1: Self = Self(.signature(.rsa(.pss), of: .digest(.sha1)))
    public static let rsaSignatureDigestPSSSHA224: Self = Self(.signature(.rsa(.pss), of: .digest(.sha224)))
    public static let rsaSignatureDigestPSSSHA256: Self = Self(.signature(.rsa(.pss), of: .digest(.sha256)))
    public static let rsaSignatureDigestPSSSHA384: Self = Self(.signature(.rsa(.pss), of: .digest(.sha384)))
    public static let rsaSignatureDigestPSSSHA512: Self = Self(.signature(.rsa(.pss), of: .digest(.sha512)))
    public static let rsaSignatureMessagePSSSHA1: Self = Self(.signature(.rsa(.pss), of: .message(.sha1)))
    public static let rsaSignatureMessagePSSSHA224: Self = Self(.signature(.rsa(.pss), of: .message(.sha224)))
    public static let rsaSignatureMessagePSSSHA256: Self = Self(.signature(.rsa(.pss), of: .message(.sha256)))
    public static let rsaSignatureMessagePSSSHA384: Self = Self(.signature(.rsa(.pss), of: .message(.sha384)))
    public static let rsaSignatureMessagePSSSHA512: Self = Self(.signature(.rsa(.pss), of: .message(.sha512)))

    // Signatures on curves.
    public static let ecdsaSignatureDigestX962: Self = Self(.signature(.ecdsa(.der), of: .digest(nil)))
    public static let ecdsaSignatureDigestX962SHA1: Self = Self(.signature(.ecdsa(.der), of: .digest(.sha1)))
    public static let ecdsaSignatureDigestX962SHA224: Self = Self(.signature(.ecdsa(.der), of: .digest(.sha224)))
    public static let ecdsaSignatureDigestX962SHA256: Self = Self(.signature(.ecdsa(.der), of: .digest(.sha256)))
    public static let ecdsaSignatureDigestX962SHA384: Self = Self(.signature(.ecdsa(.der), of: .digest(.sha384)))
    public static let ecdsaSignatureDigestX962SHA512: Self = Self(.signature(.ecdsa(.der), of: .digest(.sha512)))
    public static let ecdsaSignatureMessageX962SHA1: Self = Self(.signature(.ecdsa(.der), of: .message(.sha1)))
    public static let ecdsaSignatureMessageX962SHA224: Self = Self(.signature(.ecdsa(.der), of: .message(.sha224)))
    public static let ecdsaSignatureMessageX962SHA256: Self = Self(.signature(.ecdsa(.der), of: .message(.sha256)))
    public static let ecdsaSignatureMessageX962SHA384: Self = Self(.signature(.ecdsa(.der), of: .message(.sha384)))
    public static let ecdsaSignatureMessageX962SHA512: Self = Self(.signature(.ecdsa(.der), of: .message(.sha512)))
    public static let ecdsaSignatureDigestRFC4754: Self = Self(.signature(.ecdsa(.raw), of: .digest(nil)))
    public static let ecdsaSignatureDigestRFC4754SHA1: Self = Self(.signature(.ecdsa(.raw), of: .digest(.sha1)))
    public static let ecdsaSignatureDigestRFC4754SHA224: Self = Self(.signature(.ecdsa(.raw), of: .digest(.sha224)))
    public static let ecdsaSignatureDigestRFC4754SHA256: Self = Self(.signature(.ecdsa(.raw), of: .digest(.sha256)))
    public static let ecdsaSignatureDigestRFC4754SHA384: Self = Self(.signature(.ecdsa(.raw), of: .digest(.sha384)))
    public static let ecdsaSignatureDigestRFC4754SHA512: Self = Self(.signature(.ecdsa(.raw), of: .digest(.sha512)))
    public static let ecdsaSignatureMessageRFC4754SHA1: Self = Self(.signature(.ecdsa(.raw), of: .message(.sha1)))
    public static let ecdsaSignatureMessageRFC4754SHA224: Self = Self(.signature(.ecdsa(.raw), of: .message(.sha224)))
    public static let ecdsaSignatureMessageRFC4754SHA256: Self = Self(.signature(.ecdsa(.raw), of: .message(.sha256)))
    public static let ecdsaSignatureMessageRFC4754SHA384: Self = Self(.signature(.ecdsa(.raw), of: .message(.sha384)))
    public static let ecdsaSignatureMessageRFC4754SHA512: Self = Self(.signature(.ecdsa(.raw), of: .message(.sha512)))
    public static let ecdsaSignatureRFC4754: Self = Self(.signature(.ecdsa(.raw), of: .digest(nil)))

    // Encryption with RSA.
    public static let rsaEncryptionRaw: Self = Self(.rsaEncryption(.none, nil))
    public static let rsaEncryptionPKCS1: Self = Self(.rsaEncryption(.pkcs1, nil))
    public static let rsaEncryptionOAEPSHA1: Self = Self(.rsaEncryption(.oaep, .sha1))
    public static let rsaEncryptionOAEPSHA224: Self = Self(.rsaEncryption(.oaep, .sha224))
    public static let rsaEncryptionOAEPSHA256: Self = Self(.rsaEncryption(.oaep, .sha256))
    public static let rsaEncryptionOAEPSHA384: Self = Self(.rsaEncryption(.oaep, .sha384))
    public static let rsaEncryptionOAEPSHA512: Self = Self(.rsaEncryption(.oaep, .sha512))
    public static let rsaEncryptionOAEPSHA1AESGCM: Self = Self(.rsaWithAES(.sha1))
    public static let rsaEncryptionOAEPSHA224AESGCM: Self = Self(.rsaWithAES(.sha224))
    public static let rsaEncryptionOAEPSHA256AESGCM: Self = Self(.rsaWithAES(.sha256))
    public static let rsaEncryptionOAEPSHA384AESGCM: Self = Self(.rsaWithAES(.sha384))
    public static let rsaEncryptionOAEPSHA512AESGCM: Self = Self(.rsaWithAES(.sha512))

    // NIST's curves have a cofactor of 1, so each pair of algorithms is one.
    public static let eciesEncryptionStandardX963SHA1AESGCM: Self = Self(.ecies(.sha1, .zeros))
    public static let eciesEncryptionStandardX963SHA224AESGCM: Self = Self(.ecies(.sha224, .zeros))
    public static let eciesEncryptionStandardX963SHA256AESGCM: Self = Self(.ecies(.sha256, .zeros))
    public static let eciesEncryptionStandardX963SHA384AESGCM: Self = Self(.ecies(.sha384, .zeros))
    public static let eciesEncryptionStandardX963SHA512AESGCM: Self = Self(.ecies(.sha512, .zeros))
    public static let eciesEncryptionStandardVariableIVX963SHA224AESGCM: Self = Self(.ecies(.sha224, .derived))
    public static let eciesEncryptionStandardVariableIVX963SHA256AESGCM: Self = Self(.ecies(.sha256, .derived))
    public static let eciesEncryptionStandardVariableIVX963SHA384AESGCM: Self = Self(.ecies(.sha384, .derived))
    public static let eciesEncryptionStandardVariableIVX963SHA512AESGCM: Self = Self(.ecies(.sha512, .derived))
    public static let ecdhKeyExchangeStandard: Self = Self(.exchange(nil))
    public static let ecdhKeyExchangeStandardX963SHA1: Self = Self(.exchange(.sha1))
    public static let ecdhKeyExchangeStandardX963SHA224: Self = Self(.exchange(.sha224))
    public static let ecdhKeyExchangeStandardX963SHA256: Self = Self(.exchange(.sha256))
    public static let ecdhKeyExchangeStandardX963SHA384: Self = Self(.exchange(.sha384))
    public static let ecdhKeyExchangeStandardX963SHA512: Self = Self(.exchange(.sha512))
    public static let eciesEncryptionCofactorX963SHA1AESGCM: Self = Self(.ecies(.sha1, .zeros))
    public static let eciesEncryptionCofactorX963SHA224AESGCM: Self = Self(.ecies(.sha224, .zeros))
    public static let eciesEncryptionCofactorX963SHA256AESGCM: Self = Self(.ecies(.sha256, .zeros))
    public static let eciesEncryptionCofactorX963SHA384AESGCM: Self = Self(.ecies(.sha384, .zeros))
    public static let eciesEncryptionCofactorX963SHA512AESGCM: Self = Self(.ecies(.sha512, .zeros))
    public static let eciesEncryptionCofactorVariableIVX963SHA224AESGCM: Self = Self(.ecies(.sha224, .derived))
    public static let eciesEncryptionCofactorVariableIVX963SHA256AESGCM: Self = Self(.ecies(.sha256, .derived))
    public static let eciesEncryptionCofactorVariableIVX963SHA384AESGCM: Self = Self(.ecies(.sha384, .derived))
    public static let eciesEncryptionCofactorVariableIVX963SHA512AESGCM: Self = Self(.ecies(.sha512, .derived))
    public static let ecdhKeyExchangeCofactor: Self = Self(.exchange(nil))
    public static let ecdhKeyExchangeCofactorX963SHA1: Self = Self(.exchange(.sha1))
    public static let ecdhKeyExchangeCofactorX963SHA224: Self = Self(.exchange(.sha224))
    public static let ecdhKeyExchangeCofactorX963SHA256: Self = Self(.exchange(.sha256))
    public static let ecdhKeyExchangeCofactorX963SHA384: Self = Self(.exchange(.sha384))
    public static let ecdhKeyExchangeCofactorX963SHA512: Self = Self(.exchange(.sha512))
}
