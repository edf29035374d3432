/// What a program is built for.
package struct Purpose: Sendable {
    /// Names its folder in the cache.
    package var name: String
    /// The module of Sheen's that has its `main`, and that function's C name. It starts with `BuiltProgram.run`.
    package var entryPoint: (module: String, symbol: String) = ("AppRunner", "sheen_runner_main")
    /// Whether time stands still until it is stepped, and random numbers repeat.
    package var isRepeatable: Bool = false
    /// Whether it is optimised, and carries the Swift runtime within it.
    package var isForShipping: Bool = false

    package init(name: String) {
        self.name = name
    }

    static let run: Purpose = Purpose(name: "run")

    static var snapshot: Purpose {
        var purpose = Purpose(name: "snapshot")
        purpose.isRepeatable = true
        return purpose
    }

    static var shipping: Purpose {
        var purpose = Purpose(name: "release")
        purpose.isForShipping = true
        return purpose
    }
}
