/// Everything that the compiler needs to build one library.
package struct ShaderSourceSet: Hashable, Sendable {
    /// The paths of the `.metal` files. Each is its own translation unit, and they are linked by function signature.
    package var units: [String]
    /// Files that are read only when a unit calls a function that it declares and no unit defines.
    /// Their entry points and unrelated errors are no part of the library.
    package var helperUnits: [String] = []
    package var includeDirectories: [String] = []
    package var macros: [String: String] = [:]
    /// Contents in UTF-8 by path, which take the place of files on disk.
    package var embeddedFiles: [String: [UInt8]] = [:]

    package init(units: [String], includeDirectories: [String] = []) {
        self.units = units
        self.includeDirectories = includeDirectories
    }

    /// A library of one file that exists only in memory.
    package init(text: String, path: String = "program_source") {
        units = [path]
        embeddedFiles = [path: Array(text.utf8)]
    }

    /// Each unit as a library of its own. A folder may hold several apps, so the nearest helpers and headers win,
    /// after the headers in `chosenFolders`.
    package func unitsApart(preferring chosenFolders: [String] = []) -> [ShaderSourceSet] {
        let otherFolders = includeDirectories.filter { !chosenFolders.contains($0) }
        return units.map { unit in
            var single = self
            single.units = [unit]
            single.helperUnits = Self.nearestFirst(units.filter { $0 != unit }, to: unit) + helperUnits
            single.includeDirectories = chosenFolders + Self.nearestFirst(otherFolders, to: unit)
            return single
        }
    }

    private static func nearestFirst(_ paths: [String], to file: String) -> [String] {
        let home = file.split(separator: "/")
        let shared = paths.map { zip($0.split(separator: "/"), home).prefix(while: ==).count }
        return zip(shared, paths).sorted { $0.0 > $1.0 }.map(\.1)
    }
}
