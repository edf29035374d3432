/// Tells Core Foundation's types apart.
public typealias CFTypeID = UInt

/// How a number is stored.
public enum CFNumberType: CFIndex, Sendable {
    case sInt8Type = 1
    case sInt16Type, sInt32Type, sInt64Type, float32Type, float64Type
    case charType, shortType, intType, longType, longLongType, floatType, doubleType
    case cfIndexType, nsIntegerType, cgFloatType
}

/// How a number is stored. A truth value is a `charType`, which is how apps tell it from 0 and 1.
public func CFNumberGetType(_ number: CFNumber) -> CFNumberType {
    if CFGetTypeID(number) == CFBooleanGetTypeID() { return .charType }
    return switch Unicode.Scalar(UInt8(bitPattern: number.objCType.pointee)) {
    case "c": .sInt8Type
    case "s", "C": .sInt16Type
    case "i", "S": .sInt32Type
    case "f": .float32Type
    case "d": .float64Type
    default: .sInt64Type
    }
}

/// Whether a number is stored with a floating point.
public func CFNumberIsFloatType(_ number: CFNumber) -> Bool {
    [.float32Type, .float64Type].contains(CFNumberGetType(number))
}

/// The type of a value, to compare with `CFBooleanGetTypeID()` and its kin.
public func CFGetTypeID(_ value: Any) -> CFTypeID {
    switch value as AnyObject {
    case let number as NSNumber:
        type(of: number) == type(of: NSNumber(value: true)) ? CFBooleanGetTypeID() : CFNumberGetTypeID()
    case is NSString: CFStringGetTypeID()
    case is NSArray: CFArrayGetTypeID()
    case is NSDictionary: CFDictionaryGetTypeID()
    case is NSData: CFDataGetTypeID()
    case is NSDate: CFDateGetTypeID()
    case is NSNull: CFNullGetTypeID()
    case let other: identifier(of: type(of: other))
    }
}

/// The type of truth values.
public func CFBooleanGetTypeID() -> CFTypeID { identifier(of: Bool.self) }
/// The type of numbers.
public func CFNumberGetTypeID() -> CFTypeID { identifier(of: NSNumber.self) }
/// The type of strings.
public func CFStringGetTypeID() -> CFTypeID { identifier(of: NSString.self) }
/// The type of arrays.
public func CFArrayGetTypeID() -> CFTypeID { identifier(of: NSArray.self) }
/// The type of dictionaries.
public func CFDictionaryGetTypeID() -> CFTypeID { identifier(of: NSDictionary.self) }
/// The type of bytes.
public func CFDataGetTypeID() -> CFTypeID { identifier(of: NSData.self) }
/// The type of dates.
public func CFDateGetTypeID() -> CFTypeID { identifier(of: NSDate.self) }
/// The type of the null object.
public func CFNullGetTypeID() -> CFTypeID { identifier(of: NSNull.self) }

private func identifier(of type: Any.Type) -> CFTypeID { UInt(bitPattern: ObjectIdentifier(type)) }
