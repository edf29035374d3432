import SheenControls

/// What a view is to the section that it is in.
package struct SectionPart: Equatable {
    package enum Role {
        case header, row, footer
    }

    package let role: Role
    package let section: ObjectIdentifier
}

package enum SectionPartKey: ViewTraitKey {
    package static var defaultValue: SectionPart? { nil }
}

/// How much a header stands out.
public enum Prominence: Hashable, Sendable {
    case standard, increased
}

extension EnvironmentValues {
    private enum SectionStyleKey: EnvironmentKey {
        static var defaultValue: _ListKind? { nil }
    }

    private enum ProminenceKey: EnvironmentKey {
        static var defaultValue: Prominence { .standard }
    }

    /// The style of the list that sections are directly in.
    var sectionStyle: _ListKind? {
        get { self[SectionStyleKey.self] }
        set { self[SectionStyleKey.self] = newValue }
    }

    /// How much the headers of sections stand out.
    public var headerProminence: Prominence {
        get { self[ProminenceKey.self] }
        set { self[ProminenceKey.self] = newValue }
    }

    fileprivate mutating func adapt(toSection role: SectionPart.Role) {
        guard let kind = sectionStyle, controlContext == .listRow else { return }
        controlContext = .standard
        if role == .header, headerProminence == .increased || kind == .sidebar {
            textAttributes.font = .title3.weight(.semibold)
            return
        }
        textAttributes.font = role == .header && !kind.isGrouped ? .subheadline.weight(.semibold) : .footnote
        if role == .header, kind.isGrouped, !paragraph.hasTextCase { paragraph.textCase = .uppercase }
    }
}

extension View {
    /// Sets how much the headers of sections stand out.
    public func headerProminence(_ prominence: Prominence) -> some View { environment(\.headerProminence, prominence) }
}

struct SectionBody<Header: View, Content: View, Footer: View>: View {
    private final class Identity {}

    @Retained({ _ in Identity() }) private var identity: Identity
    @Environment(\.sectionStyle) private var style: _ListKind?
    @Environment(\.headerProminence) private var prominence: Prominence
    @Environment(\.controlContext) private var context: ControlContext
    let section: Section<Header, Content, Footer>

    /// A section inside a row is no section of the list.
    private var kind: _ListKind? { Node.isReaderInStack ? nil : style }

    var body: some View {
        if context == .menu { Divider() }
        if let isExpanded = section.isExpanded, kind == .sidebar {
            caption(DisclosureRow(isExpanded: isExpanded) { section.header }, as: .header)
        } else {
            caption(section.header, as: .header)
        }
        if section.isExpanded?.wrappedValue != false {
            section.content.trait(SectionPartKey.self, part(.row))
            caption(section.footer, as: .footer)
        }
        if context == .menu { Divider() }
    }

    private func part(_ role: SectionPart.Role) -> SectionPart {
        SectionPart(role: role, section: ObjectIdentifier(identity))
    }

    /// It is in front of the rows, which pass under it when it is pinned.
    private func caption(_ view: some View, as role: SectionPart.Role) -> some View {
        let isQuiet = kind != nil && (role == .footer || (prominence == .standard && kind != .sidebar))
        return view.modifier(QuietText(isActive: isQuiet))
            .modifyingEnvironment { [kind] in if kind != nil { $0.adapt(toSection: role) } }
            .zIndex(1)
            .trait(SectionPartKey.self, part(role))
    }
}

private struct QuietText: ViewModifier {
    let isActive: Bool

    func body(content: Content) -> some View {
        if isActive { content.defaultForeground(Color.secondary) } else { content }
    }
}
