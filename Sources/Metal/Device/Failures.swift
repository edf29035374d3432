import SheenSupport

extension Log {
    /// For the calls of Metal's that cannot throw: the result of `work`, or `nil` after a warning.
    @discardableResult
    static func warningOnFailure<Value>(_ work: () throws -> Value) -> Value? {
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
