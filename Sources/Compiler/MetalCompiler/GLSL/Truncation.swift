/// Conversions from reals to integers. Metal's saturate and take NaN to 0; GLSL's leave both undefined.
enum Truncation {
    static func name(for kind: ScalarKind, width: Int) -> String {
        "sheen_to_\(kind.rawValue)\(width > 1 ? "\(width)" : "")"
    }

    /// Adds the functions among `called`.
    static func define(_ called: Set<String>, in module: Module) {
        for (kind, body) in bodies {
            let scalar: String = name(for: kind, width: 1)
            for width in 1...4 where called.contains(name(for: kind, width: width)) {
                module.addHelper("\(kind.rawValue) \(scalar)(float a)", body)
                guard width > 1 else { continue }
                let type: String = module.name(of: .vector(kind, width))
                let lanes: String = "xyzw".prefix(width).map { "\(scalar)(a.\($0))" }.joined(separator: ", ")
                module.addHelper("\(type) \(name(for: kind, width: width))(vec\(width) a)", "return \(type)(\(lanes));")
            }
        }
    }

    private static let bodies: [(ScalarKind, String)] = [
        (
            .int,
            "int inside = int(a), edge = a > 0.0 ? 0x7FFFFFFF : a < 0.0 ? int(0x80000000u) : 0;\nreturn abs(a) < 2147483648.0 ? inside : edge;"
        ),
        (.uint, "uint inside = uint(a > 0.0 ? a : 0.0);\nreturn a >= 4294967296.0 ? 0xFFFFFFFFu : inside;"),
    ]
}

extension Code {
    /// This real as an integer of at most 32 bits, by as little work as its bounds allow.
    func truncated(to kind: ScalarKind) -> Code {
        let result: ValueType = type.withKind(kind)
        let whole: Bounds? = bounds.flatMap {
            .hull([$0.lowerBound.rounded(.down), $0.upperBound.rounded(.towardZero)])
        }
        if let whole, kind.bounds?.contains(whole) == true {
            return Code(.construct([self]), result, bounds: whole.lowerBound >= 0 ? whole : nil)
        }
        let carrier: ValueType = type.withKind(kind.carrier)
        let saturated = Code.call(Truncation.name(for: kind.carrier, width: type.width), [self], carrier)
        return (kind.bounds.map(saturated.clamped) ?? saturated).retyped(result)
    }
}
