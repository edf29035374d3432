private struct SemanticsWriter: ElementModifier {
    let kind: ControlKind?
    let takesKeyboard: Bool
    let write: (inout Semantics, EnvironmentValues) -> Void

    func element(in environment: EnvironmentValues) -> SemanticsModifier {
        var semantics = Semantics()
        write(&semantics, environment)
        if takesKeyboard || !semantics.actions.isEmpty { semantics.isEnabled = environment.isEnabled }
        let ring: RGBA? =
            takesKeyboard && semantics.isEnabled ? Color.accentColor.opacity(0.6).rgba(in: environment) : nil
        return SemanticsModifier(semantics: semantics, kind: kind, focusRing: ring)
    }
}

extension View {
    /// Sets some of the view's semantics, from texts that need the environment.
    ///
    /// With `takesKeyboard`, Tab stops at the view, and keys perform its actions.
    package func semantics(
        of kind: ControlKind? = nil, takesKeyboard: Bool = false,
        writing write: @escaping (inout Semantics, EnvironmentValues) -> Void
    ) -> some View {
        modifier(SemanticsWriter(kind: kind, takesKeyboard: takesKeyboard, write: write))
    }

    /// Gives the view a name that tests can find it by, and that users never see.
    public func accessibilityIdentifier(_ identifier: String, isEnabled: Bool = true) -> some View {
        semantics { semantics, _ in semantics.identifier = isEnabled ? identifier : nil }
    }

    /// Says what the view is.
    public func accessibilityLabel(_ text: Text, isEnabled: Bool = true) -> some View {
        semantics { if isEnabled { $0.label = text.string(in: $1) } }
    }

    /// Says what the view is.
    public func accessibilityLabel(_ key: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityLabel(Text(key), isEnabled: isEnabled)
    }

    /// Says what the view is.
    @_disfavoredOverload
    public func accessibilityLabel(_ string: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityLabel(Text(string), isEnabled: isEnabled)
    }

    /// Says what the view is set to.
    public func accessibilityValue(_ text: Text, isEnabled: Bool = true) -> some View {
        semantics { if isEnabled { $0.value = text.string(in: $1) } }
    }

    /// Says what the view is set to.
    public func accessibilityValue(_ key: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityValue(Text(key), isEnabled: isEnabled)
    }

    /// Says what the view is set to.
    @_disfavoredOverload
    public func accessibilityValue(_ string: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityValue(Text(string), isEnabled: isEnabled)
    }

    /// Says what using the view does.
    public func accessibilityHint(_ text: Text, isEnabled: Bool = true) -> some View {
        semantics { if isEnabled { $0.hint = text.string(in: $1) } }
    }

    /// Says what using the view does.
    public func accessibilityHint(_ key: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityHint(Text(key), isEnabled: isEnabled)
    }

    /// Says what using the view does.
    @_disfavoredOverload
    public func accessibilityHint(_ string: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityHint(Text(string), isEnabled: isEnabled)
    }

    /// Leaves the view, and all inside it, out of what assistive technology sees.
    public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> some View {
        semantics { semantics, _ in semantics.isHidden = hidden && isEnabled }
    }

    /// Makes the view one element.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        semantics { semantics, _ in
            if let merging = children.merging { semantics.merging = merging } else { semantics.role = .group }
        }
    }

    /// Says how the view behaves.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        semantics(takesKeyboard: !traits.isDisjoint(with: [.isButton, .isLink, .isToggle])) { semantics, _ in
            semantics.role = traits.roles.first
            semantics.isSelected = traits.contains(.isSelected)
            if traits.contains(.isTabBar) { semantics.form = .tabBar }
            if traits.contains(.isModal) { semantics.states.insert(.modal) }
            if traits.contains(.updatesFrequently) { semantics.states.insert(.updatesFrequently) }
        }
    }

    /// Says how the view does not behave.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        semantics { semantics, _ in
            (semantics.removedRoles, semantics.removesSelection) = (traits.roles, traits.contains(.isSelected))
        }
    }

    /// Makes the view a heading, unless the level is `unspecified`.
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View {
        semantics { semantics, _ in
            guard level != .unspecified else { return }
            semantics.role = .heading
            semantics.details = [.attribute(name: "level", value: "\(level.rawValue)")]
        }
    }

    /// Puts the view before those of its siblings that have a lower priority.
    public func accessibilitySortPriority(_ sortPriority: Double) -> some View {
        semantics { semantics, _ in semantics.sortPriority = sortPriority }
    }

    /// Describes the view by other views, which are not shown.
    public func accessibilityRepresentation<Other: View>(@ViewBuilder representation: () -> Other) -> some View {
        accessibilityHidden(true).accessibilityChildren(children: representation)
    }

    /// Describes the view's parts by other views, which are not shown.
    public func accessibilityChildren<Other: View>(@ViewBuilder children: () -> Other) -> some View {
        background { children().opacity(0).allowsHitTesting(false) }
    }

    /// The older spelling of `accessibilityLabel`.
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }

    /// The older spelling of `accessibilityValue`.
    public func accessibility(value: Text) -> some View { accessibilityValue(value) }

    /// The older spelling of `accessibilityHint`.
    public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }

    /// The older spelling of `accessibilityHidden`.
    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

    /// The older spelling of `accessibilityIdentifier`.
    public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }

    /// The older spelling of `accessibilityAddTraits`.
    public func accessibility(addTraits: AccessibilityTraits) -> some View { accessibilityAddTraits(addTraits) }

    /// The older spelling of `accessibilityRemoveTraits`.
    public func accessibility(removeTraits: AccessibilityTraits) -> some View {
        accessibilityRemoveTraits(removeTraits)
    }

    /// The older spelling of `accessibilitySortPriority`.
    public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
}
