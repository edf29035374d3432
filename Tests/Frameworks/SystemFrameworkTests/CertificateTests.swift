import Foundation
import Security
import Testing

// Made by `openssl`: a root, and two certificates of one key that it has signed for example.test. One has expired.
private let root = """
    MIIBdTCCARugAwIBAgIUD9VmalVILjOxjftkQIjSqc7yjLgwCgYIKoZIzj0EAwIwDzENMAsGA1UEAwwEUm9vdDAgFw0yNjEyMzEyMjA1MzdaGA
    8yMTI2MTIwNzIyMDUzN1owDzENMAsGA1UEAwwEUm9vdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABKZY7oOuVUbzZ8ZlDJvAYvdlWS/GVajA
    /y3WOzJd7wlNtoOhczqLl3v1pFUOySoZhU4Si8RDICGC6XJ6NKNCHDWjUzBRMB0GA1UdDgQWBBRedfXkY4n65fV+nzCPr23kzxyZrjAfBgNVHS
    MEGDAWgBRedfXkY4n65fV+nzCPr23kzxyZrjAPBgNVHRMBAf8EBTADAQH/MAoGCCqGSM49BAMCA0gAMEUCIAbNnTq7tHyPcIoc22a7WwgwdtQi
    h0sZP5SW1yDQpiQDAiEAmnTWzhTFN63LJ28Ot3wPRiZhCgck1W21CM2OpeDxRzk=
    """
private let leaf = """
    MIIBfjCCASOgAwIBAgIUA7i0+p6uK5oms4Wy+Q3j/zuKaOYwCgYIKoZIzj0EAwIwDzENMAsGA1UEAwwEUm9vdDAgFw0yNjEyMzEyMjA1MzdaGA
    8yMTI2MTIwNzIyMDUzN1owDzENMAsGA1UEAwwETGVhZjBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABEwLXzzdBIml/2BljWpfehCTAyrBU+N8
    K2i7p1bQ5so2dOj/KIBPiyp2FJLqzEJwEJSZMsQZMy07xlWTNsSnvsijWzBZMBcGA1UdEQQQMA6CDGV4YW1wbGUudGVzdDAdBgNVHQ4EFgQUo7
    FwgfkiDg66mjRhXWs4D1uIBVswHwYDVR0jBBgwFoAUXnX15GOJ+uX1fp8wj69t5M8cma4wCgYIKoZIzj0EAwIDSQAwRgIhAKML7Fvxqr9iP2YI
    PpbWzpi85Ocd7TbRGRPCItWve+vAAiEAytGJhnFOFjvInRWcs4TASYdEFn6QrHPkmggy1hOtUQQ=
    """
private let expired = """
    MIIBezCCASGgAwIBAgIULf504U14gU1KOz6NJQvhm43R4ZkwCgYIKoZIzj0EAwIwDzENMAsGA1UEAwwEUm9vdDAeFw0yNjEyMzEyMjA1MzdaFw
    0yNjEyMzAyMjA1MzdaMA8xDTALBgNVBAMMBExlYWYwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAARMC1883QSJpf9gZY1qX3oQkwMqwVPjfCto
    u6dW0ObKNnTo/yiAT4sqdhSS6sxCcBCUmTLEGTMtO8ZVkzbEp77Io1swWTAXBgNVHREEEDAOggxleGFtcGxlLnRlc3QwHQYDVR0OBBYEFKOxcI
    H5Ig4Oupo0YV1rOA9biAVbMB8GA1UdIwQYMBaAFF519eRjifrl9X6fMI+vbeTPHJmuMAoGCCqGSM49BAMCA0gAMEUCIQCG+9hM4CYDjyANIesU
    Ye5+3tmyCSlcphxQ6z5qzX50GgIgdZKBeqJdqRQHTmtBF2VEConqy6GARRzti9RwiiSv+H0=
    """

private func certificate(_ text: String) throws -> SecCertificate {
    let data = try #require(Data(base64Encoded: text, options: .ignoreUnknownCharacters))
    return try #require(SecCertificateCreateWithData(nil, data))
}

private func trust(_ text: String, _ policy: SecPolicy?, anchored: Bool = true) throws -> SecTrust {
    var made: SecTrust?
    #expect(SecTrustCreateWithCertificates(try certificate(text), policy, &made) == errSecSuccess)
    let trust = try #require(made)
    if anchored { SecTrustSetAnchorCertificates(trust, [try certificate(root)]) }
    return trust
}

private func status(_ trust: SecTrust) -> OSStatus {
    var error: CFError?
    return SecTrustEvaluateWithError(trust, &error) ? errSecSuccess : OSStatus(error?.code ?? -1)
}

struct CertificateTests {
    @Test func aLeafIsTrustedThroughItsAnchor() throws {
        let trust = try trust(leaf, SecPolicyCreateSSL(true, "example.test"))
        #expect(status(trust) == errSecSuccess)
        let chain = SecTrustCopyCertificateChain(trust) as? [SecCertificate]
        #expect(chain?.map(SecCertificateCopySubjectSummary) == ["Leaf", "Root"])
    }

    @Test func eachFaultHasItsStatus() throws {
        #expect(try status(trust(leaf, SecPolicyCreateBasicX509(), anchored: false)) == errSecNotTrusted)
        #expect(try status(trust(expired, SecPolicyCreateBasicX509())) == errSecCertificateExpired)
        for host in ["other.test", "", "127.0.0.1"] {
            #expect(try status(trust(leaf, SecPolicyCreateSSL(true, host))) == errSecHostNameMismatch)
        }
        let strict = SecPolicyCreateRevocation(kSecRevocationRequirePositiveResponse)
        #expect(try status(trust(leaf, strict)) == errSecIncompleteCertRevocationCheck)
        #expect(SecCertificateCreateWithData(nil, Data("text".utf8)) == nil)
    }

    @Test func keysAreComparedAndExported() throws {
        let keys = try [leaf, expired, root].map { try #require(SecCertificateCopyKey(try certificate($0))) }
        #expect(keys[0] == keys[1] && keys[0] != keys[2])
        // An uncompressed point of P-256.
        let point = SecKeyCopyExternalRepresentation(keys[0], nil)
        #expect(point?.count == 65 && point?.first == 4)
    }
}
