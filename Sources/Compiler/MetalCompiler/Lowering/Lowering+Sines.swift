extension Lowering {
    /// `sin` or `cos` in about a third of llvmpipe's operations. It is within 1e-6 plus two ulps of the angle, and
    /// never beyond 1, where `acos` or `sqrt(1 - s * s)` would give no number.
    func quickSine(_ name: String, _ angle: Code, _ type: ValueType) -> Code? {
        guard options.prefersQuickSines, !needsDriversSine, case .stitchable = stage else { return nil }
        let carrier: ValueType = type.withKind(.float)
        let real: String = module.name(of: carrier)
        // A minimax fit over one turn, in factors, which the processor works out side by side.
        module.addHelper(
            "\(real) sheen_sine(\(real) turns)",
            """
            \(real) x = turns - roundEven(turns);
            \(real) q = x * x;
            return x * (3.13655 - 12.5462 * q) * (((q - 1.2105738) * q + 2.2123337) * ((q - 1.8404325) * q + 0.9054766));
            """)
        let turns: Code = angle * .float(0.5 / .pi)
        let shifted: Code = name == "cos" ? turns + .float(0.25) : turns
        return Code.call("sheen_sine", [shifted], carrier).converted(to: type)
    }

    /// The arguments of a built-in function. Noise is often the fraction of a magnified sine, which shows its last bits.
    func codes(_ arguments: [Expression], for builtin: Builtin) throws -> [Code] {
        let outer: Bool = exchange(&needsDriversSine, with: needsDriversSine || builtin.name == "fract")
        defer { needsDriversSine = outer }
        return try codes(arguments)
    }
}
