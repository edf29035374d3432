import Foundation
@_exported import SheenFoundation
import Synchronization

/// The lock makes each call one step, among this program's threads.
let keychain: Mutex<any Keyring> = Mutex(keyringForThisRun())

private func status(of call: (inout any Keyring) throws -> Void) -> OSStatus {
    keychain.withLock { keyring in
        do {
            try call(&keyring)
            return errSecSuccess
        } catch {
            return (error as? SecurityFailure)?.status ?? errSecParam
        }
    }
}

/// An item that asks for a face, a finger or a passcode would be handed out with none, so it is not taken.
private func requireNoAuthentication(_ query: KeychainQuery) throws(SecurityFailure) {
    guard query.needsAuthentication else { return }
    throw SecurityFailure(
        errSecAuthFailed, "the user cannot be authenticated on Linux, so an item that needs it is refused")
}

extension Keyring {
    mutating func add(_ query: KeychainQuery) throws(SecurityFailure) -> KeychainItem {
        guard try KeychainItem.primaryKeys[query.itemClass()] != nil,
            query.fields[kSecAttrSynchronizable] != .text(kSecAttrSynchronizableAny)
        else { throw SecurityFailure(errSecParam) }
        try requireNoAuthentication(query)
        var item = KeychainItem(fields: query.fields)
        // A key or a certificate may be given as its bytes alone.
        if let reference = item.reference {
            try item.fields.merge(KeychainItem.fields(of: reference)) { given, _ in given }
        }
        item.fields[kSecAttrCreationDate] = .date(Date())
        item.fields[kSecAttrModificationDate] = item.fields[kSecAttrCreationDate]
        guard try !items().contains(where: { $0.identity == item.identity }) else {
            throw SecurityFailure(errSecDuplicateItem)
        }
        try store(item)
        return item
    }
}

/// Stores a new password, key or certificate.
@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    status { keyring in
        let query = try KeychainQuery(attributes)
        let item: KeychainItem = try keyring.add(query)
        result?.pointee = query.result(for: item)
    }
}

/// Finds items, and gives their data, attributes or references.
@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    status { keyring in
        let query = try KeychainQuery(query)
        let results: [AnyObject] = try query.matches(in: keyring).prefix(query.limit ?? 1).compactMap(query.result)
        result?.pointee = query.limit == nil || results.isEmpty ? results.first : NSArray(array: results)
    }
}

/// Changes all the items that match. None is changed if two would become the same.
@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributesToUpdate: CFDictionary) -> OSStatus {
    status { keyring in
        let changes = try KeychainQuery(attributesToUpdate)
        try requireNoAuthentication(changes)
        let old: [KeychainItem] = try KeychainQuery(query).matches(in: keyring)
        let new: [KeychainItem] = old.map { item in
            var changed = KeychainItem(fields: item.fields.merging(changes.fields) { $1 })
            for fixed in [kSecClass, kSecAttrCreationDate] { changed.fields[fixed] = item.fields[fixed] }
            changed.fields[kSecAttrModificationDate] = .date(Date())
            return changed
        }
        let others: Set<String> = try Set(keyring.items().map(\.identity)).subtracting(old.map(\.identity))
        guard others.union(new.map(\.identity)).count == others.count + new.count else {
            throw SecurityFailure(errSecDuplicateItem)
        }
        // The new ones go in first, so that a failure loses nothing.
        for item in new { try keyring.store(item) }
        for item in old where !new.contains(where: { $0.identity == item.identity }) { try keyring.remove(item) }
    }
}

/// Removes all the items that match.
@discardableResult
public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
    status { keyring in
        for item in try KeychainQuery(query).matches(in: keyring) { try keyring.remove(item) }
    }
}
