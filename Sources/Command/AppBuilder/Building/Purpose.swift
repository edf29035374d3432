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
    /// Whether its functions can be replaced while it runs.
    var isEditable: Bool = false

    package init(name: String) {
        self.name = name
    }

    static var run: Purpose {
        var purpose = Purpose(name: "run")
        purpose.entryPoint = ("AppReloader", "sheen_reloader_main")
        purpose.isEditable = true
        return purpose
    }

    static var canvas: Purpose {
        var purpose: Purpose = .run
        purpose.name = "canvas"
        purpose.entryPoint = ("PreviewCanvas", "sheen_canvas_main")
        return purpose
    }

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
