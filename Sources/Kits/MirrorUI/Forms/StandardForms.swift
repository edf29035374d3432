import SheenViews

extension Bool: Formed {
    static var blank: Bool? { false }

    static func form(of ref: PropertyRef<Bool>) -> ValueForm { .toggle(ref) }
}

extension String: Formed {
    static var blank: String? { "" }

    static func form(of ref: PropertyRef<String>) -> ValueForm { .text(ref) }
}

extension Color: Formed {
    static var blank: Color? { .gray }

    static func form(of ref: PropertyRef<Color>) -> ValueForm { .color(ref) }

    /// Red, green, blue and alpha in sRGB, as in the light appearance.
    package var channels: [Float] {
        let color = resolve(in: EnvironmentValues())
        return [color.red, color.green, color.blue, color.opacity]
    }
}

extension Angle: Formed {
    static var blank: Angle? { Angle() }

    static func form(of ref: PropertyRef<Angle>) -> ValueForm {
        // The way through radians turns 30 into 29.999999999999996.
        let degrees = ref.map(get: { Double(String(format: "%.13g", $0.degrees)) ?? $0.degrees }) { $0.degrees = $1 }
        return .angle(NumberForm(real: degrees))
    }
}

extension CGPoint: Formed {
    static var blank: CGPoint? { CGPoint.zero }

    static func form(of ref: PropertyRef<CGPoint>) -> ValueForm { ref.components(["X": \.x, "Y": \.y]) }
}

extension UnitPoint: Formed {
    static var blank: UnitPoint? { UnitPoint.center }

    static func form(of ref: PropertyRef<UnitPoint>) -> ValueForm { ref.components(["X": \.x, "Y": \.y]) }
}

extension CGSize: Formed {
    static var blank: CGSize? { CGSize.zero }

    static func form(of ref: PropertyRef<CGSize>) -> ValueForm {
        ref.components(["Width": \.width, "Height": \.height])
    }
}

extension CGRect: Formed {
    static var blank: CGRect? { CGRect.zero }

    static func form(of ref: PropertyRef<CGRect>) -> ValueForm {
        ref.components(["X": \.origin.x, "Y": \.origin.y, "Width": \.size.width, "Height": \.size.height])
    }
}

extension PropertyRef {
    fileprivate func components(_ parts: KeyValuePairs<String, WritableKeyPath<T, CGFloat>>) -> ValueForm {
        .components(parts.map { ($0.key, NumberForm(real: self[$0.value])) })
    }
}

extension SIMD {
    static func form(of ref: PropertyRef<Self>) -> ValueForm {
        let numbers = (0..<scalarCount).compactMap { lane in ref.map(get: { $0[lane] }) { $0[lane] = $1 }.number }
        let names = scalarCount <= 4 ? ["X", "Y", "Z", "W"] : (0..<scalarCount).map(String.init)
        return numbers.isEmpty ? .unsupported : .components(zip(names, numbers).map { ($0, $1) })
    }
}
