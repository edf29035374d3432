import SheenFoundation

/// A public or private key, for RSA or one of NIST's curves.
public final class SecKey: Hashable, Sendable, CustomReflectable {
    package let kind: OpenSSLKey.Kind
    package let bitCount: Int
    package let isPrivate: Bool
    package let data: Data
    /// The same as `data`, unless the key is private.
    package let publicData: Data

    package init(_ key: OpenSSLKey, isPrivate: Bool) throws(SecurityFailure) {
        guard let kind = key.kind, let data = key.data(isPrivate: isPrivate),
            let publicData = key.data(isPrivate: false)
        else { throw SecurityFailure(errSecParam) }
        self.kind = kind
        bitCount = key.bitCount
        self.isPrivate = isPrivate
        self.data = data
        self.publicData = publicData
    }

    package func opened() throws(SecurityFailure) -> OpenSSLKey {
        try OpenSSLKey(data, kind: kind, isPrivate: isPrivate)
    }

    public var customMirror: Mirror { Mirror(self, children: []) }

    public static func == (left: SecKey, right: SecKey) -> Bool {
        left.publicData == right.publicData && left.isPrivate == right.isPrivate
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(publicData) }
}

/// An RSA key in PKCS #1, or a curve's key in X9.63.
public func SecKeyCopyExternalRepresentation(_ key: SecKey, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> CFData?
{ key.data }

/// The public half of a key.
public func SecKeyCopyPublicKey(_ key: SecKey) -> SecKey? { try? SecKey(key.opened(), isPrivate: false) }

/// The bytes of an RSA key's modulus, or of one of a curve's coordinates.
public func SecKeyGetBlockSize(_ key: SecKey) -> Int { (key.bitCount + 7) / 8 }
