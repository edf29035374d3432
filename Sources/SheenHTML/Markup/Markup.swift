/// A node of the page before it is written. Text and attribute values are kept unescaped until then.
package struct Markup: Equatable {
    package struct Attribute: Equatable {
        let name: String
        let value: String
    }

    package enum Kind: Equatable {
        /// An element with no meaning of its own: a `div`, or a `span` where only those are allowed.
        case box
        case element(String)
        case text(String)
        case raw(String)
    }

    var kind: Kind
    var attributes: [Attribute] = []
    /// CSS declarations, each ending in a semicolon. Equal styles share a class.
    var style: String = ""
    var children: [Markup] = []

    init(kind: Kind, style: String = "", children: [Markup] = []) {
        self.kind = kind
        self.style = style
        self.children = children
    }

    init(_ tag: String, _ attributes: KeyValuePairs<String, String?> = [:], style: String = "", children: [Markup] = [])
    {
        self.init(kind: .element(tag), style: style, children: children)
        for (name, value) in attributes { set(name, to: value) }
    }

    static func box(_ style: String, _ children: [Markup] = []) -> Markup {
        Markup(kind: .box, style: style, children: children)
    }

    static func text(_ text: String) -> Markup { Markup(kind: .text(text)) }

    /// `nil` changes nothing.
    mutating func set(_ name: String, to value: String?) {
        guard let value else { return }
        attributes.removeAll { $0.name == name }
        attributes.append(Attribute(name: name, value: value))
    }

    consuming func styled(_ declarations: String) -> Markup {
        if !declarations.isEmpty { style += declarations }
        return self
    }
}
