extension View {
    /// States what kind of control this is. Its label is the text inside it.
    package func control(
        _ role: Semantics.Role, form: Semantics.Form? = nil, value: String? = nil, isSelected: Bool = false,
        states: Semantics.States = [], range: SemanticRange? = nil, actions: [SemanticAction] = []
    ) -> some View {
        semantics(of: role == .button ? .button : role == .picker ? .picker : .other) { semantics, environment in
            semantics = Semantics(role: role, value: value)
            semantics.form = form
            semantics.isSelected = isSelected
            semantics.isEnabled = environment.isEnabled
            semantics.states = states
            semantics.actions = actions
            if let range { semantics.details = [.range(range)] }
        }
    }

    /// States that the view is a button that shows and hides others.
    package func disclosureControl(isExpanded: Bool) -> some View {
        control(.button, value: isExpanded ? "expanded" : "collapsed", states: isExpanded ? .expanded : .collapsed)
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
