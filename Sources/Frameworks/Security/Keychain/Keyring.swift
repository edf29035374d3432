import AppContainer
internal import CKeyring
import Foundation
import SheenFoundation
import SheenSupport

/// Where an app's items are kept.
protocol Keyring {
    func items() throws(SecurityFailure) -> [KeychainItem]

    /// It replaces an item of the same identity.
    mutating func store(_ item: KeychainItem) throws(SecurityFailure)

    mutating func remove(_ item: KeychainItem) throws(SecurityFailure)
}

/// The user's own keyring, unless this run must leave no trace.
func keyringForThisRun() -> any Keyring {
    let isLasting: Bool = RunMode.current == .normal && getenv(UserFolder.throwawayVariable) == nil
    return isLasting ? DesktopKeyring(app: Program.current.identifier) : MemoryKeyring()
}

struct MemoryKeyring: Keyring {
    private var stored: [String: KeychainItem] = [:]

    func items() -> [KeychainItem] { Array(stored.values) }

    mutating func store(_ item: KeychainItem) { stored[item.identity] = item }

    mutating func remove(_ item: KeychainItem) { stored[item.identity] = nil }
}

/// The Secret Service, which GNOME, KDE and KeePassXC provide.
struct DesktopKeyring: Keyring {
    let app: String

    func items() throws(SecurityFailure) -> [KeychainItem] {
        var secrets: [String] = []
        let problem: UnsafeMutablePointer<CChar>? = withUnsafeMutablePointer(to: &secrets) { list in
            sheen_keyring_each(
                app,
                { secret, list in
                    if let secret {
                        list?.assumingMemoryBound(to: [String].self).pointee.append(String(cString: secret))
                    }
                }, list)
        }
        try check(problem)
        return try secrets.map(KeychainItem.init(secret:))
    }

    func store(_ item: KeychainItem) throws(SecurityFailure) {
        try check(sheen_keyring_store(app, item.identity, item.secret()))
    }

    func remove(_ item: KeychainItem) throws(SecurityFailure) { try check(sheen_keyring_remove(app, item.identity)) }

    private func check(_ problem: UnsafeMutablePointer<CChar>?) throws(SecurityFailure) {
        guard let problem else { return }
        defer { free(problem) }
        throw SecurityFailure(
            errSecNotAvailable,
            "the desktop's keyring, such as gnome-keyring, cannot be used: \(String(cString: problem))")
    }
}
