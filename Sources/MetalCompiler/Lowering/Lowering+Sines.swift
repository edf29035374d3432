extension Lowering {
    /// `sin` or `cos` in about half of llvmpipe's operations. It is within 3e-7 up to an angle of 1,000, and beyond
    /// that within the spacing of the floats around the angle.
    func quickSine(_ name: String, _ angle: Code, _ type: ValueType) -> Code? {
        guard options.prefersQuickSines, !needsDriversSine, case .stitchable = stage else { return nil }
        let carrier: ValueType = type.withKind(.float)
        let (real, whole) = (module.name(of: carrier), module.name(of: type.withKind(.int)))
        // Pi comes in three parts, so that the first two products are exact. The polynomial is a minimax fit.
        module.addHelper(
            "\(real) sheen_sine(\(real) angle, float lead)",
            """
            \(real) turns = roundEven(angle * 0.318309886 + lead);
            \(real) shift = turns - lead;
            \(real) x = clamp(angle - shift * 3.140625 - shift * 0.00096893310546875 - shift * -1.279515676e-06, -1.6, 1.6);
            x = intBitsToFloat(floatBitsToInt(x) ^ (\(whole)(turns) << 31));
            \(real) q = x * x;
            return x + x * q * (-0.166666595 + q * (8.333065205e-03 + q * (-1.98095214e-04 + q * 2.6055900e-06)));
            """)
        return Code.call("sheen_sine", [angle, .float(name == "cos" ? 0.5 : 0)], carrier).converted(to: type)
    }

    /// The arguments of a built-in function. Noise is often the fraction of a magnified sine, which shows its last bits.
    func codes(_ arguments: [Expression], for builtin: Builtin) throws -> [Code] {
        let outer: Bool = exchange(&needsDriversSine, with: needsDriversSine || builtin.name == "fract")
        defer { needsDriversSine = outer }
        return try codes(arguments)
    }
}
