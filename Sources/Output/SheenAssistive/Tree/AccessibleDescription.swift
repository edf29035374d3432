import SheenViews

/// An element in AT-SPI's terms. Roles and states have ATK's names.
package struct AccessibleDescription: Equatable {
    package struct Value: Equatable {
        package let current: Double
        package let bounds: ClosedRange<Double>
        package let step: Double
    }

    package var role: String = ""
    package var name: String = ""
    /// What is read after the name, the role and the value.
    package var details: String = ""
    package var identifier: String = ""
    package var states: Set<String> = []
    package var attributes: [String: String] = [:]
    package var actions: [String] = []
    package var value: Value?
    package var text: String?
    /// In code points of ``text``.
    package var selection: SelectedRange = SelectedRange(caret: 0)
}

@MainActor
extension AccessibleDescription {
    init(of element: SemanticElement, in window: CGRect) {
        let semantics: Semantics = element.semantics
        role = Self.role(of: element)
        name = Self.name(of: element)
        identifier = semantics.identifier ?? ""
        actions = semantics.actions.map(\.kind.name)
        value = semantics.range.map { Value(current: $0.value, bounds: $0.bounds, step: $0.step) }
        if let editor = element.editor {
            let (shown, (anchor, head)) = (editor.shownText, editor.shownSelection)
            text = shown
            selection = SelectedRange(anchor: shown.scalarCount(before: anchor), head: shown.scalarCount(before: head))
        } else if semantics.role == .picker || semantics.role == .stepper || semantics.role == .textField {
            text = semantics.value ?? ""
        } else if semantics.role == .text || semantics.role == .heading {
            text = name
        }
        addStates(of: element, in: window)
        addDetails(of: element)
    }

    private static func role(of element: SemanticElement) -> String {
        let semantics: Semantics = element.semantics
        if element.parent?.semantics.form == .wheel { return "list item" }
        switch semantics.form {
        case .menuItem where semantics.role == .toggle: return "check menu item"
        case .menuItem: return semantics.states.contains(.selectable) ? "radio menu item" : "menu item"
        case .radio: return "radio button"
        case .menu: return "menu"
        case .menuBar: return "menu bar"
        case .tabBar: return "page tab list"
        case .alert: return "alert"
        case .wheel, .rows: return "list"
        case .row, .gap: return "list item"
        case nil: break
        }
        return switch semantics.role {
        case .button, .menu: "push button"
        case .link: "link"
        case .toggle: "check box"
        case .slider: "slider"
        case .stepper: "spin button"
        case .textField: semantics.states.contains(.secure) ? "password text" : "entry"
        case .picker: element.children.isEmpty ? "combo box" : "panel"
        case .progress: "progress bar"
        case .list: "list"
        case .scrollView: "scroll pane"
        case .tab: "page tab"
        case .dialog: "dialog"
        case .heading: "heading"
        case .group: "panel"
        case _ where semantics.action(.increment) != nil: "slider"
        case .image: "image"
        case .text: "label"
        case nil: element.children.isEmpty ? "label" : "panel"
        }
    }

    private static func name(of element: SemanticElement) -> String {
        var label: String? = element.semantics.label
        if label == nil, element.semantics.role == .dialog {
            let titleRole: Semantics.Role = element.semantics.form == .alert ? .text : .heading
            label = element.flattened.first { $0.semantics.role == titleRole }?.semantics.label
        }
        if label == nil, element.semantics.form == .menu {
            let titles: [SemanticElement]? = element.parent?.flattened.first { $0.semantics.form == .menuBar }?.children
            label = titles?.first { $0.semantics.states.contains(.expanded) }?.semantics.label
        }
        var style: SpeechStyle = []
        for holder in sequence(first: element, next: { $0.parent }) {
            for case .speech(let more) in holder.semantics.details { style.formUnion(more) }
        }
        return style.applied(to: label ?? "")
    }

    private mutating func addStates(of element: SemanticElement, in window: CGRect) {
        let semantics: Semantics = element.semantics
        let own: Semantics.States = semantics.states
        let isCheckable: Bool = role.hasPrefix("check") || role.hasPrefix("radio")
        let isFocusable: Bool = !semantics.isStatic && element.ownBoxes.contains(where: \.isFocusable)
        let table: KeyValuePairs<String, Bool> = [
            "visible": true, "showing": element.frame.insetBy(dx: -0.5, dy: -0.5).intersects(window),
            "enabled": semantics.isEnabled, "sensitive": semantics.isEnabled,
            "focusable": isFocusable || semantics.form == .radio || own.contains(.selectable),
            "checkable": isCheckable, "checked": isCheckable && semantics.isSelected,
            "indeterminate": own.contains(.mixed) || (semantics.role == .progress && value == nil),
            "selectable": !isCheckable && (own.contains(.selectable) || semantics.role == .tab || semantics.isSelected),
            "selected": !isCheckable && semantics.isSelected,
            "expandable": !own.isDisjoint(with: [.expanded, .collapsed]), "expanded": own.contains(.expanded),
            "has-popup": own.contains(.hasPopup) || role == "combo box", "modal": own.contains(.modal),
            "editable": element.editor != nil && semantics.isEnabled, "selectable-text": element.editor != nil,
            "multi-line": own.contains(.multiline), "single-line": element.editor != nil && !own.contains(.multiline),
            "horizontal": role == "slider",
            // It keeps clients from fetching every row.
            "manages-descendants": semantics.form == .rows,
        ]
        states = Set(table.filter(\.value).map(\.key))
    }

    private mutating func addDetails(of element: SemanticElement) {
        let semantics: Semantics = element.semantics
        var (important, others): ([String], [String]) = ([], [])
        for detail in semantics.details.reversed() {
            switch detail {
            case .content(let label, let value, true): important.append("\(label): \(value)")
            case .content(let label, let value, false): others.append("\(label): \(value)")
            case .attribute(let name, let value): attributes[name] = value
            default: break
            }
        }
        if semantics.form == .row, let list = element.parent {
            attributes["posinset"] = "\(element.index + 1)"
            attributes["setsize"] = "\(list.childCount)"
        }
        if semantics.states.contains(.updatesFrequently) { attributes["live"] = "polite" }
        if value != nil { attributes["valuetext"] = semantics.value }
        // AT-SPI has no value in words, so one that nothing else shows goes with the details.
        let isShown: Bool =
            value != nil || (text != nil && text == semantics.value) || element.editor != nil
            || (!states.isDisjoint(with: ["checkable", "expandable"])
                && ["on", "off", "mixed", "expanded", "collapsed"].contains(semantics.value))
        let parts: [String?] = [isShown ? nil : semantics.value] + important + [semantics.hint] + others
        details = parts.compactMap(\.self).filter { !$0.isEmpty }.joined(separator: ". ")
    }
}

extension SemanticAction.Kind {
    fileprivate var name: String {
        switch self {
        case .activate: "click"
        case .increment: "increment"
        case .decrement: "decrement"
        case .escape: "dismiss"
        case .magicTap: "magic tap"
        case .delete: "delete"
        case .showMenu: "menu"
        case .named(let name): name
        }
    }
}

/// Sheen counts UTF-8 bytes, and AT-SPI counts code points.
extension String {
    func scalarCount(before offset: Int) -> Int { utf8.prefix(Swift.max(offset, 0)).count { !UTF8.isContinuation($0) } }

    func offset(ofScalar index: Int) -> Int {
        unicodeScalars.prefix(Swift.max(index, 0)).reduce(0) { $0 + UTF8.width($1) }
    }
}
