import Foundation
import SheenSupport
import Testing

@testable import Security

struct KeychainTests {
    private let service = UUID().uuidString

    private func query(_ more: [String: Any] = [:]) -> CFDictionary {
        [kSecClass as String: kSecClassGenericPassword, kSecAttrService as String: service].merging(more) { $1 }
            as CFDictionary
    }

    private func secret(of account: String) -> String? {
        var result: AnyObject?
        SecItemCopyMatching(query([kSecAttrAccount: account, kSecReturnData: kCFBooleanTrue as Any]), &result)
        return (result as? Data).map { String(decoding: $0, as: UTF8.self) }
    }

    private func addFindChangeAndDelete() {
        #expect(SecItemAdd(query([kSecAttrAccount: "ann", kSecValueData: Data("hunter2".utf8)]), nil) == errSecSuccess)
        #expect(SecItemAdd(query([kSecAttrAccount: "bob", kSecValueData: Data("two".utf8)]), nil) == errSecSuccess)
        #expect(SecItemAdd(query([kSecAttrAccount: Data("ann".utf8)]), nil) == errSecDuplicateItem)
        #expect(secret(of: "ann") == "hunter2")
        #expect(SecItemUpdate(query([kSecAttrAccount: "bob"]), [kSecAttrAccount: "ann"]) == errSecDuplicateItem)
        #expect(
            SecItemUpdate(query([kSecAttrAccount: "bob"]), [kSecAttrAccount: "cy", kSecValueData: Data("3".utf8)])
                == errSecSuccess)
        #expect(secret(of: "bob") == nil && secret(of: "cy") == "3")

        var result: CFTypeRef?
        #expect(
            SecItemCopyMatching(query([kSecMatchLimit: kSecMatchLimitAll, kSecReturnAttributes: true]), &result)
                == errSecSuccess)
        let items = result as? [[String: Any]] ?? []
        #expect(items.map { $0[kSecAttrAccount] as? String } == ["ann", "cy"])
        #expect(items.allSatisfy { $0[kSecValueData] == nil })
        #expect(SecItemDelete(query([kSecAttrAccount: "cy"])) == errSecSuccess)
        #expect(SecItemDelete(query([kSecAttrAccount: "cy"])) == errSecItemNotFound)
    }

    @Test func itemsInMemory() { addFindChangeAndDelete() }

    /// libsecret finds its bus in the environment, so this has a process of its own.
    @Test func itemsInTheDesktopsKeyring() async {
        await #expect(processExitsWith: .success) {
            let bus = try PrivateBus()
            setenv("DBUS_SESSION_BUS_ADDRESS", bus.address, 1)
            keychain.withLock { $0 = DesktopKeyring(app: "test.first") }
            let tests = KeychainTests()
            let warnings = Log.recording { #expect(SecItemAdd(tests.query(), nil) == errSecNotAvailable) }
            #expect(warnings.count == 1)

            try bus.serve(
                "org.freedesktop.secrets",
                with: ["gnome-keyring-daemon", "--foreground", "--components=secrets", "--unlock"], input: "password")
            tests.addFindChangeAndDelete()
            let stored = try Data(contentsOf: URL(fileURLWithPath: bus.home + "/.local/share/keyrings/login.keyring"))
            for plain in ["hunter2", Data("hunter2".utf8).base64EncodedString(), tests.service] {
                #expect(stored.range(of: Data(plain.utf8)) == nil)
            }
            keychain.withLock { $0 = DesktopKeyring(app: "test.second") }
            #expect(tests.secret(of: "ann") == nil)
            withExtendedLifetime(bus) {}
        }
    }

    @Test func whatCannotBeKeptSafeIsRefused() throws {
        let control = try #require(
            SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, .biometryAny, nil))
        let warnings = Log.recording {
            #expect(SecItemAdd(query([kSecAttrAccessControl: control]), nil) == errSecAuthFailed)
            #expect(SecItemAdd(query([kSecValueData: "text"]), nil) == errSecParam)
            #expect(SecItemDelete([kSecAttrService: service]) == errSecParam)
        }
        #expect(warnings.count == 3)
        #expect(SecItemCopyMatching(query(), nil) == errSecItemNotFound)
    }

    @Test func aStoredItemOpensAndANewerOneIsRefused() throws {
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(
            path: "Formats/keychain-item-1.json")
        let secret = try String(contentsOf: file, encoding: .utf8)
        let item = try KeychainItem(secret: secret)
        #expect(item.fields[kSecValueData] == .data(Data("secret".utf8)))
        #expect(item.fields[kSecAttrCreationDate] == .date(Date(timeIntervalSinceReferenceDate: 800_000_000)))
        #expect(item.identity == "genp,,#1,YW5u,bWFpbA==")
        _ = Log.recording {
            #expect(throws: SecurityFailure.self) {
                try KeychainItem(secret: secret.replacing(#""version":1"#, with: #""version":2"#))
            }
        }
    }
}
