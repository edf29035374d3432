/// Says why building cannot even start: there is no toolchain, or no one app. Nothing is wrong with the app itself.
package struct NoAppToBuild: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }
}
