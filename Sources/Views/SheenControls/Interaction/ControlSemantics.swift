extension Box {
    /// The words inside the box, whether or not it is on screen, or else the names of its images.
    var wording: String? {
        let all = labelledParts
        let texts = all.filter { $0.role != .image }
        let labels = (texts.isEmpty ? all : texts).compactMap(\.label)
        return labels.isEmpty ? nil : labels.joined(separator: ", ")
    }

    private var labelledParts: [Semantics] {
        guard !isLeaving, semantics?.isHidden != true else { return [] }
        if let semantics, semantics.label != nil { return [semantics] }
        return children.flatMap { $0.labelledParts }
    }
}

extension View {
    /// States what kind of control this is. Its label is the text inside it.
    package func control(_ role: Semantics.Role, value: String? = nil, isSelected: Bool = false) -> some View {
        semantics { semantics, environment in
            (semantics.role, semantics.value) = (role, value)
            (semantics.isSelected, semantics.isEnabled) = (isSelected, environment.isEnabled)
        }
    }

    /// Keeps the view out of its control's label.
    func accessibilitySilent() -> some View {
        semantics { semantics, _ in semantics.isHidden = true }
    }

    /// Labels the view with the words of `label`, which is never shown.
    package func described(by label: some View) -> some View {
        SubviewReader(HStack { label }) { semantics(Semantics(label: $0.first?.box.wording)) }
    }
}
