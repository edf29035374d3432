/// What a view is and says, apart from how it looks. Tests, scripts, pages and screen readers all read it.
///
/// Apps can rewrite all of it, so nothing here may steer layout or input. ``ControlKind`` is for that.
package struct Semantics {
    package enum Role: String, Sendable {
        case text, heading, image, button, link, toggle, slider, stepper, textField, picker, menu, progress
        case list, scrollView, tab, dialog, group
    }

    /// What a desktop tells apart within a role.
    package enum Form: Sendable {
        case radio, menuItem, menu, menuBar, tabBar, alert, wheel
        /// A container of which each child is a row, one such child, and a run of them that is not built.
        case rows, row, gap
    }

    package struct States: OptionSet, Hashable, Sendable {
        package let rawValue: UInt16

        package init(rawValue: UInt16) {
            self.rawValue = rawValue
        }

        package static var expanded: States { States(rawValue: 1 << 0) }
        package static var collapsed: States { States(rawValue: 1 << 1) }
        package static var mixed: States { States(rawValue: 1 << 2) }
        package static var secure: States { States(rawValue: 1 << 3) }
        package static var multiline: States { States(rawValue: 1 << 4) }
        /// What comes before it among its siblings is out of reach.
        package static var modal: States { States(rawValue: 1 << 5) }
        package static var hasPopup: States { States(rawValue: 1 << 6) }
        package static var selectable: States { States(rawValue: 1 << 7) }
        package static var updatesFrequently: States { States(rawValue: 1 << 8) }
        package static var ignoresInteraction: States { States(rawValue: 1 << 9) }
        /// It only groups other nodes, and is left out of all but ``Box/semanticOutline``.
        package static var structural: States { States(rawValue: 1 << 10) }
    }

    /// What becomes of the views inside, when the app makes one element of them.
    package enum Merging: Sendable {
        case ignore, combine
    }

    package var role: Role?
    package var form: Form?
    package var states: States = []
    package var isEnabled: Bool = true
    package var isSelected: Bool = false
    /// Whether the view and all inside it are left out.
    package var isHidden: Bool = false
    package var merging: Merging?
    package var removesSelection: Bool = false
    /// `nil` takes the label from the text inside.
    package var label: String?
    package var value: String?
    package var hint: String?
    package var identifier: String?
    /// Roles that the view inside does not pass on.
    package var removedRoles: [Role] = []
    /// Of two of one kind, the first counts.
    package var actions: [SemanticAction] = []
    package var details: [SemanticDetail] = []
    /// Among siblings, higher ones are read first.
    package var sortPriority: Double?

    package init(role: Role? = nil, label: String? = nil, value: String? = nil) {
        self.role = role
        self.label = label
        self.value = value
    }

    package static func structure(_ form: Form, role: Role = .group) -> Semantics {
        var result = Semantics(role: role)
        result.form = form
        result.states = .structural
        return result
    }

    package var range: SemanticRange? {
        details.lazy.compactMap { if case .range(let range) = $0 { range } else { nil } }.first
    }

    package func action(_ kind: SemanticAction.Kind) -> SemanticAction? { actions.first { $0.kind == kind } }

    /// These semantics, completed by those of the view that they are applied to.
    func overriding(_ inner: Semantics) -> Semantics {
        let innerRole = inner.role.flatMap { removedRoles.contains($0) ? nil : $0 }
        var result = Semantics(role: role ?? innerRole, label: label ?? inner.label, value: value ?? inner.value)
        result.form = form ?? inner.form
        result.states = states.union(inner.states)
        result.merging = merging ?? inner.merging
        result.hint = hint ?? inner.hint
        result.identifier = identifier ?? inner.identifier
        result.isEnabled = isEnabled && inner.isEnabled
        result.isSelected = isSelected || (inner.isSelected && !removesSelection)
        result.actions = actions + inner.actions
        result.details = details + inner.details
        result.sortPriority = sortPriority ?? inner.sortPriority
        return result
    }

    /// One element that says all that the parts say, and acts as the first control among them.
    static func combining(_ parts: [Semantics]) -> Semantics {
        var result: Semantics = parts.first { !$0.isStatic } ?? Semantics(role: .text)
        result.label = parts.joinedLabels
        return result
    }

    /// Whether it is only there to be read.
    package var isStatic: Bool { role == .text || role == .image }
}

extension [Semantics] {
    var joinedLabels: String? {
        let labels: [String] = compactMap(\.label)
        return labels.isEmpty ? nil : labels.joined(separator: ", ")
    }

    /// The words among them, or else the names of the images.
    package var wording: String? {
        let texts: [Semantics] = filter { $0.role != .image }
        return (texts.isEmpty ? self : texts).joinedLabels
    }
}
