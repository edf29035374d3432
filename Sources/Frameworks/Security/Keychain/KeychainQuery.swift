import Foundation
import SheenFoundation

/// The dictionary of a call, sorted into the item's fields and the options.
struct KeychainQuery {
    /// These only steer prompts, or choose between a Mac's two keychains.
    private static let moot: Set<String> = [
        kSecUseDataProtectionKeychain, kSecUseAuthenticationUI, kSecUseAuthenticationContext, kSecUseOperationPrompt,
    ]
    private static let returnKeys: Set<String> = [
        kSecReturnData, kSecReturnAttributes, kSecReturnRef, kSecReturnPersistentRef,
    ]

    private(set) var fields: [String: KeychainItem.Value] = [:]
    /// `nil` for one item, which is then not in an array.
    private(set) var limit: Int?
    private(set) var needsAuthentication: Bool = false
    private var returned: Set<String> = []
    private var persistentReference: Data?

    init(_ dictionary: CFDictionary) throws(SecurityFailure) {
        if let reference = dictionary[kSecValueRef] { fields = try KeychainItem.fields(of: reference) }
        for (name, given) in dictionary {
            guard let key = name as? String else { throw SecurityFailure(errSecParam) }
            if Self.moot.contains(key) || key == kSecValueRef { continue }
            if let control = given as? SecAccessControl {
                needsAuthentication = !control.flags.subtracting(.privateKeyUsage).isEmpty
                continue
            }
            guard let value = KeychainItem.Value(given) else {
                throw SecurityFailure(errSecParam, "'\(key)' cannot be of type \(type(of: given))")
            }
            switch (key, value) {
            case (kSecMatchLimit, .text(let word)): limit = word == kSecMatchLimitAll ? .max : nil
            case (kSecMatchLimit, .number(let count)): limit = count > 1 ? count : nil
            case (kSecValueData, .text), (kSecValueData, .number), (kSecValueData, .date):
                throw SecurityFailure(errSecParam, "kSecValueData must be Data")
            case (kSecValuePersistentRef, .data(let data)): persistentReference = data
            case (kSecAttrKeySizeInBits, .text(let digits)): fields[key] = Int(digits).map(KeychainItem.Value.number)
            case _ where Self.returnKeys.contains(key): if value != .number(0) { returned.insert(key) }
            default: fields[key] = value
            }
        }
    }

    /// Fails unless the query names a class.
    func itemClass() throws(SecurityFailure) -> String {
        guard case .text(let kind) = fields[kSecClass] else {
            throw SecurityFailure(errSecParam, "the query has no kSecClass")
        }
        return kind
    }

    /// The oldest comes first.
    func matches(in keyring: any Keyring) throws(SecurityFailure) -> [KeychainItem] {
        if persistentReference == nil { _ = try itemClass() }
        var wanted: [String: KeychainItem.Value] = fields
        wanted[kSecValueData] = nil
        let synchronizes: KeychainItem.Value? =
            fields[kSecAttrSynchronizable] ?? (persistentReference == nil ? .number(0) : nil)
        wanted[kSecAttrSynchronizable] = synchronizes == .text(kSecAttrSynchronizableAny) ? nil : synchronizes
        let found: [KeychainItem] = try keyring.items().filter { item in
            wanted.allSatisfy { item.has($1, for: $0) }
                && [nil, item.persistentReference].contains(persistentReference)
        }
        guard !found.isEmpty else { throw SecurityFailure(errSecItemNotFound) }
        return found.sorted { ($0.creationDate, $0.identity) < ($1.creationDate, $1.identity) }
    }

    /// What the caller has asked to be told of an item: one value, or else a dictionary.
    func result(for item: KeychainItem) -> AnyObject? {
        var values: [String: AnyObject] = [:]
        if returned.contains(kSecReturnData) {
            values[kSecValueData] = (item.fields[kSecValueData] ?? .data(Data())).object
        }
        if returned.contains(kSecReturnRef) { values[kSecValueRef] = item.reference }
        if returned.contains(kSecReturnPersistentRef) {
            values[kSecValuePersistentRef] = NSData(data: item.persistentReference)
        }
        if returned.contains(kSecReturnAttributes) {
            for (key, value) in item.fields where key != kSecValueData { values[key] = value.object }
        } else if returned.count <= 1 {
            return values.values.first
        }
        return NSDictionary(dictionary: values)
    }
}
