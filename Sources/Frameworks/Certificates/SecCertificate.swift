import COpenSSL
@_exported import SheenFoundation
import SheenSupport

/// An X.509 certificate.
public final class SecCertificate: Hashable, Sendable {
    /// In DER.
    let data: Data

    package init?(_ data: Data) {
        self.data = data
        guard let parsed = parse() else { return nil }
        X509_free(parsed)
    }

    convenience init?(copying certificate: OpaquePointer?) {
        guard let data = encoded({ i2d_X509(certificate, $0) }) else { return nil }
        self.init(data)
    }

    /// OpenSSL's form, which the caller frees.
    func parse() -> OpaquePointer? { decoded(data) { d2i_X509(nil, $0, $1) } }

    func reading<Result>(_ read: (OpaquePointer?) -> Result) -> Result {
        let parsed: OpaquePointer? = parse()
        defer { X509_free(parsed) }
        return read(parsed)
    }

    public static func == (left: SecCertificate, right: SecCertificate) -> Bool { left.data == right.data }

    public func hash(into hasher: inout Hasher) { hasher.combine(data) }
}

/// The certificate in some DER; `nil` for other bytes.
public func SecCertificateCreateWithData(_ allocator: CFAllocator?, _ data: CFData) -> SecCertificate? {
    // Pinning is what apps load certificates for.
    Log.warnOnce(
        "URLSession trusts servers by the system's certificates alone: those that the app pins are not checked")
    return SecCertificate(data)
}

/// A certificate's DER.
public func SecCertificateCopyData(_ certificate: SecCertificate) -> CFData { certificate.data }

/// The common name of a certificate's subject.
public func SecCertificateCopySubjectSummary(_ certificate: SecCertificate) -> CFString? {
    certificate.reading { parsed in
        var name: [UInt8] = Array(repeating: 0, count: 256)
        let count: Int32 = X509_NAME_get_text_by_NID(X509_get_subject_name(parsed), NID_commonName, &name, 256)
        return count < 0 ? nil : String(decoding: name.prefix(Int(count)), as: UTF8.self)
    }
}

/// A certificate's public key; `nil` unless it is for RSA or one of NIST's curves.
public func SecCertificateCopyKey(_ certificate: SecCertificate) -> SecKey? {
    certificate.reading { parsed in
        X509_get_pubkey(parsed).flatMap { try? SecKey(OpenSSLKey(owning: $0), isPrivate: false) }
    }
}

/// The DER of the name of a certificate's subject.
public func SecCertificateCopyNormalizedSubjectSequence(_ certificate: SecCertificate) -> CFData? {
    certificate.reading { parsed in encoded { i2d_X509_NAME(X509_get_subject_name(parsed), $0) } }
}

/// The DER of the name of a certificate's issuer.
public func SecCertificateCopyNormalizedIssuerSequence(_ certificate: SecCertificate) -> CFData? {
    certificate.reading { parsed in encoded { i2d_X509_NAME(X509_get_issuer_name(parsed), $0) } }
}

/// The bytes of a certificate's serial number, as its DER has them.
public func SecCertificateCopySerialNumberData(
    _ certificate: SecCertificate, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> CFData? {
    // A serial number has 20 bytes at most, so its tag and length take two.
    certificate.reading { parsed in encoded { i2d_ASN1_INTEGER(X509_get0_serialNumber(parsed), $0) } }
        .map { Data($0.dropFirst(2)) }
}

/// The output of one of OpenSSL's `i2d` functions, which allocate it.
package func encoded(_ encode: (UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>) -> Int32) -> Data? {
    var bytes: UnsafeMutablePointer<UInt8>?
    let count = Int(encode(&bytes))
    guard let bytes, count > 0 else { return nil }
    defer { CRYPTO_clear_free(bytes, count, nil, 0) }
    return Data(bytes: bytes, count: count)
}

/// What one of OpenSSL's `d2i` functions makes of some DER.
package func decoded(_ data: Data, _ decode: (UnsafeMutablePointer<UnsafePointer<UInt8>?>, Int) -> OpaquePointer?)
    -> OpaquePointer?
{
    data.withUnsafeBytes { buffer in
        var start: UnsafePointer<UInt8>? = buffer.bindMemory(to: UInt8.self).baseAddress
        return decode(&start, buffer.count)
    }
}
