import SheenFoundation
import SheenSupport

/// How a call has ended.
public let errSecSuccess: OSStatus = 0
public let errSecUnimplemented: OSStatus = -4
public let errSecDiskFull: OSStatus = -34
public let errSecIO: OSStatus = -36
public let errSecParam: OSStatus = -50
public let errSecAllocate: OSStatus = -108
public let errSecUserCanceled: OSStatus = -128
public let errSecBadReq: OSStatus = -909
public let errSecInternalComponent: OSStatus = -2070
public let errSecNotAvailable: OSStatus = -25291
public let errSecReadOnly: OSStatus = -25292
public let errSecAuthFailed: OSStatus = -25293
public let errSecNoSuchKeychain: OSStatus = -25294
public let errSecDuplicateItem: OSStatus = -25299
public let errSecItemNotFound: OSStatus = -25300
public let errSecDataTooLarge: OSStatus = -25302
public let errSecNoSuchAttr: OSStatus = -25303
public let errSecInteractionNotAllowed: OSStatus = -25308
public let errSecDecode: OSStatus = -26275
public let errSecMissingEntitlement: OSStatus = -34018
public let errSecHostNameMismatch: OSStatus = -67602
public let errSecIncompleteCertRevocationCheck: OSStatus = -67635
public let errSecVerifyFailed: OSStatus = -67808
public let errSecCertificateExpired: OSStatus = -67818
public let errSecCertificateNotValidYet: OSStatus = -67819
public let errSecNotTrusted: OSStatus = -67843
public let errSecInvalidData: OSStatus = -67673

/// A sentence for a status.
public func SecCopyErrorMessageString(_ status: OSStatus, _ reserved: UnsafeMutableRawPointer?) -> CFString? {
    switch status {
    case errSecSuccess: "There was no error."
    case errSecVerifyFailed: "The signature does not match."
    case errSecParam: "The call's parameters are not valid."
    case errSecNotAvailable: "There is no keyring, or it is locked."
    case errSecAuthFailed: "The user cannot be authenticated."
    case errSecDuplicateItem: "The keychain already holds that item."
    case errSecItemNotFound: "The keychain holds no such item."
    case errSecDecode: "An item in the keychain cannot be read."
    default: "OSStatus \(status)"
    }
}

/// The status that a call ends with.
package struct SecurityFailure: Error {
    package let status: OSStatus

    /// A `cause` is for the developer, who could not tell it from the status.
    package init(_ status: OSStatus, _ cause: String? = nil) {
        self.status = status
        if let cause { Log.warnOnce("Security: \(cause)") }
    }

    /// The result of some work, or else `nil`, with the failure put where the caller wants it.
    package static func catching<Result>(
        into slot: UnsafeMutablePointer<Unmanaged<CFError>?>?, _ work: () throws -> Result
    ) -> Result? {
        do {
            return try work()
        } catch {
            let status: OSStatus = (error as? Self)?.status ?? errSecParam
            let details: [String: Any] = [NSLocalizedDescriptionKey: SecCopyErrorMessageString(status, nil) ?? ""]
            slot?.pointee = .passRetained(NSError(domain: NSOSStatusErrorDomain, code: Int(status), userInfo: details))
            return nil
        }
    }
}
