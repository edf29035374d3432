import SheenFoundation
import SheenSupport

/// The key of a shared credential's password.
public let kSecSharedPassword: CFString = "spwd"

/// Unavailable: fails with `errSecNotAvailable`.
public func SecAddSharedWebCredential(
    _ fqdn: CFString, _ account: CFString, _ password: CFString?, _ completionHandler: @escaping (CFError?) -> Void
) {
    refuse(completionHandler)
}

/// Unavailable: fails with `errSecNotAvailable`.
public func SecRequestSharedWebCredential(
    _ fqdn: CFString?, _ account: CFString?, _ completionHandler: @escaping (CFArray?, CFError?) -> Void
) {
    refuse { completionHandler(nil, $0) }
}

/// A random password of four groups of three, with a small letter, a capital and a digit among them.
public func SecCreateSharedWebCredentialPassword() -> CFString? {
    let alphabets: [String] = ["abcdefghkmnopqrstuvwxy", "ABCDEFGHJKLMNPQRSTUVWXYZ", "3456789"]
    let all: [Character] = Array(alphabets.joined())
    while true {
        let groups: [String] = (0..<4).map { _ in String((0..<3).compactMap { _ in all.randomElement() }) }
        let password: String = groups.joined(separator: "-")
        if alphabets.allSatisfy({ password.contains(where: $0.contains) }) { return password }
    }
}

private func refuse(_ reply: @escaping (CFError) -> Void) {
    Log.warnOnce("Shared web credentials are unavailable on Linux: every request fails")
    // Nothing else holds it.
    nonisolated(unsafe) let reply: (CFError) -> Void = reply
    DispatchQueue.main.async { reply(NSError(domain: NSOSStatusErrorDomain, code: Int(errSecNotAvailable))) }
}
