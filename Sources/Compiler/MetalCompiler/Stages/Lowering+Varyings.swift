/// The values that pass from a vertex function to a fragment function.
extension Lowering {
    func varying(_ key: String, _ type: ValueType, direction: String, isFlat: Bool) -> Code {
        let stem = Namer.stem(of: key)
        // Both stages have to arrive at one name, and keys that differ at another.
        let tag =
            stem == key || key == Stitching.positionKey ? "" : "_\(key.utf8.reduce(0) { ($0 * 31 + Int($1)) % 65521 })"
        return varying(
            named: "sheen_varying_\(stem)\(tag)", type, direction: direction, isFlat: isFlat,
            at: options.interpolations[key]?.place ?? .center)
    }

    /// For a varying without perspective, one that carries the position's w.
    ///
    /// GLSL ES always divides by w before it interpolates. So such a value is handed on times w, and is then divided
    /// by what has become of w itself.
    func linearWeight(for key: String, direction: String) -> Code? {
        guard let interpolation = options.interpolations[key], !interpolation.hasPerspective else { return nil }
        let place: Interpolation.Place = interpolation.place
        return varying(named: "sheen_weight_\(place.rawValue)", .float, direction: direction, isFlat: false, at: place)
    }

    private func varying(
        named name: String, _ type: ValueType, direction: String, isFlat: Bool, at place: Interpolation.Place
    ) -> Code {
        if options.isSubroutine, direction == "in" {
            bindings.shader.varyings.append(Subroutine.Varying(name: name, width: type.width, isFlat: isFlat))
        }
        let prefix: String = isFlat ? "flat " : place == .center ? "" : place.rawValue + " "
        if place == .sample { module.extensions.insert(Interpolation.samplesExtension) }
        guard options.outline != nil else { return declareInterface(prefix + direction, name, type) }
        let corner: Code = declareInterface(prefix + direction, Outline.prefix + name, type)
        if !outlinedVaryings.contains(where: { $0.name == name }) {
            outlinedVaryings.append(Outline.Varying(name: name, type: module.name(of: corner.type), qualifier: prefix))
        }
        return corner
    }
}
