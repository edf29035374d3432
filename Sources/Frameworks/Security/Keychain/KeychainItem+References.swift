import SheenFoundation

extension KeychainItem {
    /// The fields that a key or a certificate gives its item.
    static func fields(of reference: Any) throws(SecurityFailure) -> [String: Value] {
        if let key = reference as? SecKey { return key.fields }
        guard let certificate = reference as? SecCertificate else {
            throw SecurityFailure(errSecParam, "kSecValueRef must be a key or a certificate")
        }
        let parts: [String: Data?] = [
            kSecValueData: SecCertificateCopyData(certificate),
            kSecAttrSubject: SecCertificateCopyNormalizedSubjectSequence(certificate),
            kSecAttrIssuer: SecCertificateCopyNormalizedIssuerSequence(certificate),
            kSecAttrSerialNumber: SecCertificateCopySerialNumberData(certificate, nil),
            kSecAttrPublicKeyHash: SecCertificateCopyKey(certificate)?.publicHash,
        ]
        return parts.compactMapValues { $0.map(Value.data) }.merging([kSecClass: .text(kSecClassCertificate)]) { $1 }
    }

    /// Its key or certificate. As on iOS, a password has none.
    var reference: AnyObject? {
        guard case .data(let data) = fields[kSecValueData] else { return nil }
        switch fields[kSecClass] {
        case .text(kSecClassKey) where fields[kSecAttrKeyType] != nil: return try? SecKey(data, fields: fields)
        case .text(kSecClassCertificate): return SecCertificate(data)
        default: return nil
        }
    }

    /// What stays the same through every update of the item. Apps store it, so it must never change.
    var persistentReference: Data {
        withUnsafeBytes(of: creationDate.timeIntervalSinceReferenceDate.bitPattern.bigEndian) { Data($0) }
    }

    var creationDate: Date {
        if case .date(let date) = fields[kSecAttrCreationDate] { date } else { .distantPast }
    }
}
