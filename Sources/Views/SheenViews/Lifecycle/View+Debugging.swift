import SheenSupport

extension View {
    /// Prints the name of the view whose body is running. It does not tell which property has changed.
    public static func _printChanges() { print("\(Self.self): changed.") }

    /// Writes the name of the view whose body is running to standard error.
    public static func _logChanges() { Log.writeToStandardError("\(Self.self): changed.") }
}
