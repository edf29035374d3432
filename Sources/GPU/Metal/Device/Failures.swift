import SheenSupport

extension Log {
    /// For calls that cannot throw, and frames that must go on: the result of `work`, or `nil` after a warning.
    @discardableResult
    package static func warningOnFailure<Value>(_ work: () throws -> Value) -> Value? {
        do {
            return try work()
        } catch {
            warnOnce("\(error)")
            return nil
        }
    }
}

/// Throws a ``SheenError`` unless `condition` holds.
func require(_ condition: Bool, _ message: @autoclosure () -> String) throws {
    if !condition { throw SheenError(message()) }
}
