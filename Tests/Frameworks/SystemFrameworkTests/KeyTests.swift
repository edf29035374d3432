import Foundation
import Security
import SheenSupport
import Testing

private func data(_ text: String) -> Data { Data(base64Encoded: text, options: .ignoreUnknownCharacters) ?? Data() }

// Made by Python's `cryptography`, all for this message.
private let message = Data("attack at dawn".utf8)
private let rsaKey = data(
    """
    MIICXgIBAAKBgQDEBFWtnkBZtG56d8Uhji/jhddjAxXLGrs2fqIoQpIojFCyOnrhI7RplykDBZ/D+kZJ766Og3ICl500DdZiuxX14tlsrvj8dL
    TXHDXGGR9yExkIlG4vjTc9gvy4WnlG5dp0aKSr1QonXtVopXtmDVZl4/317zBRz7/QrxFbJnuZTwIDAQABAoGAT2yeNtJHqtF0boU3SEhv2RYz
    Vvg6DWkQcJ1RIVUQGgP48q7FeZJZGOvZ/1J5ERTJBE5tAWv7d1dtqFjvBGRgGeIBjinTyx4C+UhSXmzhAHJEYDN5lg3bQ41jN2vt+PzEjDIWjp
    SL9OAtS4aSbIxy9FlP5ZFl8ZhsX27BPNCmQfECQQD7xPA+L5Id5ynoUNt0nsP3RvZ+hUvw0ewdlwTN/cCqLm8c53uiC8cKK0ilwEGP8yNvCQnJ
    yp+6mqFU7IFulsJ5AkEAx0+PhlpKmGBXocdLTd7EWK6Udp+7nk+m8D123Hl4xJu1pBhrFOGxLubN6ZjjnvhNOPtLvyzsbqWRMOVfbmyIBwJBAK
    S4vu4Qtaq22WZTsKFmVpRsa01v7LWMwszBR7V2Nh2h77SbhvoIdpsioo8/cCW8UAyPf0X1OfgevzsO2cf+/xECQQCHSZztoHpD5hl1qbaW2+BB
    JfeGcbRDqGNzbPUygI2WPu9TvHNrECtZ37bjmjDfZkHcrM7krJSsIlxkaT2W0bqfAkEAqJoXkC2X8BlzMAcUPu+9gbN5bY5CH5fhiOuAsuivj1
    DeRlFSnoKTOr911CP1Skxr2fBDNjHZtsSPOK0auVeksg==
    """)
private let pkcs1Signature = data(
    """
    YHRbgRMsx8NU086OutPPvtPF60qTYnAu77my0JAGuDCLifh9zWGS4d0j4fA+tGJ16YKyS9dGKWMj5YNBTVnVFFu+3O/Ag2zr1c8rit5mmuDA/t
    G3Z/MhjvkeglDYJbEtTedKjOZ3BLU+7L2TGqmFozKrrJfvs9SuWBzO5c9Bn9A=
    """)
private let pssSignature = data(
    """
    Wq3yTkdSRbg0XODi/FcRslhDW3TqFXgrvFa+NxKRu9WpVNpuKrsWKZnmT4GaROKh/+U2vP0hvKTZIhe3XG7Q5dfh6MOkpLQ1dQjodpAEYq5cMw
    zKoNz7/Z093qJzoymRfNSGVOHsRSQ1vKS3FZAv7rFoAkx8j3Az5Py+/DtTvr4=
    """)
private let oaepMessage = data(
    """
    YR8FKfybegF0fFcfDIugycmn74e+dJ8ib8vSG6UEGNBAkYUz18g2qa814sHK4SxXaI2/1W/9PqDDuMA09uI4rvTLta8sbkwdgThNTabllqAZst
    DrWddGHC6Lygef1afgK+FfBGgcu55pFpFHUmTYQTtAZwbljEJ6LUkFSCmFv68=
    """)
private let curveKey = data(
    """
    BNtl0r5mfVV/B93nfTQWNcJuDnXhDnavdHi4Jc2ciDgRnvDLcFOD94QsPb8Nb3vtFlb+9M9bJpuHNV3NZ2rBGteCztJiMx6uF5iHI/2eJWhLri
    A8AmnrphCj6qOE/JbphQ==
    """)
private let rawSignature = data(
    """
    URhJT5jOKlkQmK7YV/udN8a9g/bT5wkIAWcM7KfyU9wk/gaI4E/JGfRec81VLqoLxb3imVO+5YxjZhJwPIjQgA==
    """)
private let eciesMessage = data(
    """
    BLGx2XD/KdaABE7uqQE9yNaqqiZAYZJq1Lwu5UpULfrnRzB00UsHB2zlgDQwG2t6Y1BITTpTHHT+rShLCIUiwoGKKgtDtcbNnaQDVYrkYMDcKZ
    gQRdTH+f2aaBpGKRE=
    """)
private let sharedSecret = data("6UHysgFuRWBZrqm7xHLusRGz//BhnYfiTpcBHNfw8wo=")

private func key(_ data: Data, _ type: CFString, _ half: CFString = kSecAttrKeyClassPrivate) throws -> SecKey {
    try #require(SecKeyCreateWithData(data, [kSecAttrKeyType: type, kSecAttrKeyClass: half], nil))
}

private func open(_ key: SecKey) throws -> SecKey { try #require(SecKeyCopyPublicKey(key)) }

struct KeyTests {
    private let rsa: SecKey
    private let curve: SecKey

    init() throws {
        rsa = try key(rsaKey, kSecAttrKeyTypeRSA)
        curve = try key(curveKey, kSecAttrKeyTypeECSECPrimeRandom)
    }

    @Test func keysAreExportedAsTheyCame() throws {
        #expect(SecKeyCopyExternalRepresentation(rsa, nil) == rsaKey)
        #expect(SecKeyCopyExternalRepresentation(curve, nil) == curveKey)
        #expect(try SecKeyCopyExternalRepresentation(open(curve), nil) == curveKey.prefix(65))
        #expect(SecKeyGetBlockSize(rsa) == 128)
        #expect(SecKeyCreateWithData(message, [kSecAttrKeyType: kSecAttrKeyTypeRSA], nil) == nil)
    }

    @Test func signaturesAreThoseOfAnotherLibrary() throws {
        #expect(SecKeyCreateSignature(rsa, .rsaSignatureMessagePKCS1v15SHA256, message, nil) == pkcs1Signature)
        #expect(try SecKeyVerifySignature(open(rsa), .rsaSignatureMessagePSSSHA256, message, pssSignature, nil))
        #expect(try SecKeyVerifySignature(open(curve), .ecdsaSignatureMessageRFC4754SHA256, message, rawSignature, nil))
    }

    @Test(arguments: [SecKeyAlgorithm.ecdsaSignatureMessageX962SHA256, .ecdsaSignatureMessageRFC4754SHA384])
    func aSignatureIsGoodForItsMessageAlone(algorithm: SecKeyAlgorithm) throws {
        let signature = try #require(SecKeyCreateSignature(curve, algorithm, message, nil))
        #expect(try SecKeyVerifySignature(open(curve), algorithm, message, signature, nil))
        var error: Unmanaged<CFError>?
        let isGood = try SecKeyVerifySignature(open(curve), algorithm, message + [0], signature, &error)
        #expect(!isGood && error?.takeRetainedValue().code == Int(errSecVerifyFailed))
    }

    @Test func messagesOfAnotherLibraryAreDecrypted() throws {
        let ecies = SecKeyAlgorithm.eciesEncryptionCofactorVariableIVX963SHA256AESGCM
        #expect(SecKeyCreateDecryptedData(rsa, .rsaEncryptionOAEPSHA256, oaepMessage, nil) == message)
        #expect(SecKeyCreateDecryptedData(curve, ecies, eciesMessage, nil) == message)
        #expect(SecKeyCreateDecryptedData(curve, ecies, eciesMessage.dropLast(), nil) == nil)
        let peer = try key(eciesMessage.prefix(65), kSecAttrKeyTypeECSECPrimeRandom, kSecAttrKeyClassPublic)
        #expect(SecKeyCopyKeyExchangeResult(curve, .ecdhKeyExchangeStandard, peer, [:], nil) == sharedSecret)
    }

    @Test(arguments: [
        SecKeyAlgorithm.rsaEncryptionPKCS1, .rsaEncryptionOAEPSHA256AESGCM, .eciesEncryptionStandardX963SHA256AESGCM,
    ])
    func whatIsEncryptedComesBack(algorithm: SecKeyAlgorithm) throws {
        let owner = SecKeyIsAlgorithmSupported(rsa, .decrypt, algorithm) ? rsa : curve
        let sealed = try #require(SecKeyCreateEncryptedData(open(owner), algorithm, message, nil))
        #expect(sealed.firstRange(of: message) == nil)
        #expect(SecKeyCreateDecryptedData(owner, algorithm, sealed, nil) == message)
    }

    @Test func aPermanentKeyIsFoundByItsTag() throws {
        let tag = Data(UUID().uuidString.utf8)
        let made = SecKeyCreateRandomKey(
            [
                kSecAttrKeyType: kSecAttrKeyTypeECSECPrimeRandom, kSecAttrKeySizeInBits: 256,
                kSecPrivateKeyAttrs: [kSecAttrIsPermanent: true, kSecAttrApplicationTag: tag] as CFDictionary,
            ], nil)
        let query: CFDictionary = [kSecClass: kSecClassKey, kSecAttrApplicationTag: tag]
        var (found, handle): (CFTypeRef?, CFTypeRef?)
        #expect(SecItemCopyMatching(query.merging([kSecReturnPersistentRef: true]) { $1 }, &handle) == errSecSuccess)
        let stored = try #require(handle as? Data)
        #expect(SecItemCopyMatching([kSecValuePersistentRef: stored, kSecReturnRef: true], &found) == errSecSuccess)
        #expect(made != nil && found as? SecKey == made)
        #expect(SecItemDelete(query) == errSecSuccess)
    }

    @Test func thereIsNoSecureEnclave() {
        var error: Unmanaged<CFError>?
        let parameters: CFDictionary = [
            kSecAttrKeyType: kSecAttrKeyTypeECSECPrimeRandom, kSecAttrKeySizeInBits: 256,
            kSecAttrTokenID: kSecAttrTokenIDSecureEnclave,
        ]
        _ = Log.recording { #expect(SecKeyCreateRandomKey(parameters, &error) == nil) }
        #expect(error?.takeRetainedValue().code == Int(errSecNotAvailable))
    }
}
