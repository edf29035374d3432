import COpenSSL
@_exported import SheenFoundation
import SheenSupport

/// An X.509 certificate.
public final class SecCertificate: Hashable, Sendable {
    /// In DER.
    let data: Data

    init?(_ data: Data) {
        self.data = data
        guard let parsed = parse() else { return nil }
        X509_free(parsed)
    }

    convenience init?(copying certificate: OpaquePointer?) {
        var bytes: UnsafeMutablePointer<UInt8>?
        let count: Int32 = i2d_X509(certificate, &bytes)
        guard let bytes, count > 0 else { return nil }
        defer { CRYPTO_free(bytes, nil, 0) }
        self.init(Data(bytes: bytes, count: Int(count)))
    }

    /// OpenSSL's form, which the caller frees.
    func parse() -> OpaquePointer? {
        data.withUnsafeBytes { buffer in
            var start: UnsafePointer<UInt8>? = buffer.bindMemory(to: UInt8.self).baseAddress
            return d2i_X509(nil, &start, buffer.count)
        }
    }

    func reading<Result>(_ read: (OpaquePointer?) -> Result) -> Result {
        let parsed: OpaquePointer? = parse()
        defer { X509_free(parsed) }
        return read(parsed)
    }

    public static func == (left: SecCertificate, right: SecCertificate) -> Bool { left.data == right.data }

    public func hash(into hasher: inout Hasher) { hasher.combine(data) }
}

/// The public key of a certificate. It can be compared and exported.
public final class SecKey: Hashable, Sendable {
    fileprivate let data: Data

    fileprivate init(_ data: Data) { self.data = data }

    public static func == (left: SecKey, right: SecKey) -> Bool { left.data == right.data }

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

/// A certificate's public key.
public func SecCertificateCopyKey(_ certificate: SecCertificate) -> SecKey? {
    certificate.reading { parsed in
        X509_get0_pubkey_bitstr(parsed).map { SecKey(Data(bytes: $0.pointee.data, count: Int($0.pointee.length))) }
    }
}

/// An RSA key in PKCS #1, or a point of a curve in X9.63.
public func SecKeyCopyExternalRepresentation(_ key: SecKey, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> CFData?
{ key.data }
