/// A node of the page before it is written. Text and attribute values are kept unescaped until then.
struct Markup {
    struct Attribute: Equatable {
        let name: String
        let value: String
    }

    enum Kind: Equatable {
        /// An element with no meaning of its own: a `div`, or a `span` where only those are allowed.
        case box
        case element(String)
        case raw(String)
    }

    var kind: Kind
    var attributes: [Attribute] = []
    /// Equal styles share a class.
    var style: Style
    /// The text before the children, which saves most texts a child of their own.
    var text: String = ""
    var children: [Markup]

    init(kind: Kind, style: Style = Style(), children: [Markup] = []) {
        self.kind = kind
        self.style = style
        self.children = children
    }

    init(
        _ tag: String, _ attributes: KeyValuePairs<String, String?> = [:], style: String = "", text: String = "",
        children: [Markup] = []
    ) {
        self.init(kind: .element(tag), style: Style(style), children: children)
        self.text = text
        for (name, value) in attributes { set(name, to: value) }
    }

    static func box(_ style: String, _ children: [Markup] = []) -> Markup {
        Markup(kind: .box, style: Style(style), children: children)
    }

    /// `nil` changes nothing.
    mutating func set(_ name: String, to value: String?) {
        guard let value else { return }
        attributes.removeAll { $0.name == name }
        attributes.append(Attribute(name: name, value: value))
    }

    consuming func styled(_ declarations: String) -> Markup {
        style += declarations
        return self
    }

    consuming func placed(_ placement: Placement) -> Markup {
        style.place(placement)
        return self
    }
}
