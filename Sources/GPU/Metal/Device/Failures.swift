import SheenSupport

/// Throws a ``SheenError`` unless `condition` holds.
func require(_ condition: Bool, _ message: @autoclosure () -> String) throws {
    if !condition { throw SheenError(message()) }
}
