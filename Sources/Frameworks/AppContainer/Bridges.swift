import Foundation

/// Names the conformances by which values become Foundation's objects, as in `[1] as Any as AnyObject`.
///
/// The runtime looks them up, so no symbol refers to them, and a program with a static Foundation would be linked
/// without the files that hold nothing else. Its arrays would then be boxed, and Core Foundation traps on a box.
@inline(never) @_optimize(none)
func keepBridgesLinked() {
    let list: () -> [any _ObjectiveCBridgeable.Type] = {
        [
            [Any].self, [AnyHashable: Any].self, AnyHashable.self, Set<AnyHashable>.self, String.self, Int.self,
            CGFloat.self,
            AffineTransform.self, Calendar.self, CharacterSet.self, Data.self, Date.self, DateComponents.self,
            DateInterval.self, Decimal.self, IndexPath.self, IndexSet.self, Locale.self, Measurement<Unit>.self,
            Notification.self, PersonNameComponents.self, TimeZone.self, URL.self, URLComponents.self,
            URLQueryItem.self, UUID.self,
        ]
    }
    withExtendedLifetime(list) {}
}

/// Linux's Foundation lacks this one, so that a number from a store or from JSON could not be cast to `CGFloat`.
extension CGFloat: @retroactive _ObjectiveCBridgeable {
    public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: native) }

    public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout CGFloat?) {
        result = CGFloat(source.doubleValue)
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout CGFloat?) -> Bool {
        result = NativeType(exactly: source).map { CGFloat($0) }
        return result != nil
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> CGFloat {
        CGFloat(source?.doubleValue ?? 0)
    }
}
