import Foundation

/// An item's class, attributes and data, by their keys. All of it is one secret in the keyring.
struct KeychainItem: Codable, Equatable {
    /// Its names are part of the stored format.
    enum Value: Codable, Equatable {
        case text(String)
        case data(Data)
        case date(Date)
        case number(Int)

        init?(_ value: Any) {
            switch value {
            case let text as String: self = .text(text)
            case let data as Data: self = .data(data)
            case let date as Date: self = .date(date)
            case let flag as Bool: self = .number(flag ? 1 : 0)
            case let integer as any BinaryInteger: self = .number(Int(truncatingIfNeeded: integer))
            case let number as NSNumber: self = .number(number.intValue)
            default: return nil
            }
        }

        var object: NSObject {
            switch self {
            case .text(let text): NSString(string: text)
            case .data(let data): NSData(data: data)
            case .date(let date): NSDate(timeIntervalSinceReferenceDate: date.timeIntervalSinceReferenceDate)
            case .number(let number): NSNumber(value: number)
            }
        }

        /// Apps give an account or a tag as text in one call and as bytes in another. What is absent is empty.
        fileprivate var spelling: String {
            switch self {
            case .text(let text): Data(text.utf8).base64EncodedString()
            case .data(let data): data.base64EncodedString()
            case .date(let date): "\(date.timeIntervalSinceReferenceDate)"
            case .number(let number): number == 0 ? "" : "#\(number)"
            }
        }
    }

    private static let currentVersion: Int = 1
    /// The attributes that tell the items of each class apart, besides their group and whether they synchronise.
    static let primaryKeys: [String: [String]] = [
        kSecClassGenericPassword: [kSecAttrAccount, kSecAttrService],
        kSecClassInternetPassword: [
            kSecAttrAccount, kSecAttrSecurityDomain, kSecAttrServer, kSecAttrProtocol, kSecAttrAuthenticationType,
            kSecAttrPort, kSecAttrPath,
        ],
        kSecClassCertificate: [kSecAttrIssuer, kSecAttrSerialNumber],
        kSecClassKey: [
            kSecAttrKeyClass, kSecAttrKeyType, kSecAttrKeySizeInBits, kSecAttrApplicationLabel, kSecAttrApplicationTag,
        ],
    ]

    private var version: Int = currentVersion
    var fields: [String: Value]

    init(fields: [String: Value]) { self.fields = fields }

    init(secret: String) throws(SecurityFailure) {
        guard let item = try? JSONDecoder().decode(Self.self, from: Data(secret.utf8)),
            item.version == Self.currentVersion
        else {
            throw SecurityFailure(
                errSecDecode, "an item in the keyring is damaged or from a newer Sheen, and is left as it is")
        }
        self = item
    }

    /// The keyring finds the item by this, so it must never change.
    var identity: String {
        guard case .text(let kind) = fields[kSecClass] else { return "" }
        let keys: [String] = [kSecAttrAccessGroup, kSecAttrSynchronizable] + Self.primaryKeys[kind, default: []]
        return ([kind] + keys.map { fields[$0]?.spelling ?? "" }).joined(separator: ",")
    }

    func secret() throws(SecurityFailure) -> String {
        guard let json = try? JSONEncoder().encode(self) else { throw SecurityFailure(errSecParam) }
        return String(decoding: json, as: UTF8.self)
    }

    func has(_ value: Value, for key: String) -> Bool { (fields[key]?.spelling ?? "") == value.spelling }
}
