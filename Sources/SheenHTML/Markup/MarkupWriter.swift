/// Writes the light and the dark form of a page as one, and collects their styles as classes.
struct MarkupWriter {
    private static let voidTags: Set<String> = ["area", "br", "col", "hr", "img", "input", "source", "track", "wbr"]
    /// Elements that may hold only phrasing content.
    private static let phrasingParents: Set<String> = ["a", "button", "label", "p", "h1", "h2", "h3", "h4", "h5", "h6"]

    private struct Styles: Hashable {
        let light: String
        let dark: String

        /// Most pairs are equal, so one half tells them apart.
        func hash(into hasher: inout Hasher) { hasher.combine(light) }
    }

    /// The styles that were last used at each depth. Rows repeat them, and comparing is quicker than hashing.
    private var recent: [[(styles: Styles, name: String)]] = []
    private var depth: Int = 0
    private var bytes: [UInt8] = []
    private var classes: [Styles: String] = [:]
    private var order: [Styles] = []
    /// The open buttons and links, which a parser would close on meeting another of their kind.
    private var openControls: Set<String> = []

    var html: String { String(decoding: bytes, as: UTF8.self) }

    /// The rules of all classes, in the order of their first use.
    var css: String {
        var (shared, light, dark) = ("", "", "")
        for styles in order {
            guard let name = classes[styles] else { continue }
            if styles.light == styles.dark {
                shared += ".\(name){\(styles.light.dropLast())}"
            } else {
                light += ".\(name){\(styles.light.dropLast())}"
                dark += ".\(name){\(styles.dark.dropLast())}"
            }
        }
        return dark.isEmpty
            ? shared
            : "\(shared)@media not (prefers-color-scheme:dark){\(light)}@media (prefers-color-scheme:dark){\(dark)}"
    }

    mutating func write(light: Markup, dark: Markup, inPhrasing: Bool = false) {
        guard light.kind == dark.kind, light.attributes == dark.attributes, light.children.count == dark.children.count
        else {
            // The two differ in more than style, so both are there and each is hidden in the other's scheme.
            let (first, second) = (Self.wrapped(light), Self.wrapped(dark))
            write(light: first, dark: first.styled("display:none;"), inPhrasing: inPhrasing)
            return write(light: second.styled("display:none;"), dark: second, inPhrasing: inPhrasing)
        }
        switch light.kind {
        case .text(let text): append("", text.htmlEscaped)
        case .raw(let markup): append("", markup)
        case .box: writeElement(inPhrasing ? "span" : "div", light: light, dark: dark, inPhrasing: inPhrasing)
        case .element(let tag):
            let isHeading = tag.utf8.count == 2 && tag.utf8.first == UInt8(ascii: "h") && tag != "hr"
            let isControl = tag == "a" || tag == "button"
            let isNested = isControl && !openControls.insert(tag).inserted
            let name = isNested || (inPhrasing && isHeading) ? "span" : tag
            writeElement(name, light: light, dark: dark, inPhrasing: inPhrasing)
            if isControl, !isNested { openControls.remove(tag) }
        }
    }

    private static func wrapped(_ markup: Markup) -> Markup {
        switch markup.kind {
        case .text, .raw: Markup("span", children: [markup])
        case .box, .element: markup
        }
    }

    private mutating func writeElement(_ tag: String, light: Markup, dark: Markup, inPhrasing: Bool) {
        append("<", tag)
        var names =
            light.style.isEmpty && dark.style.isEmpty
            ? "" : className(for: Styles(light: light.style, dark: dark.style))
        for attribute in light.attributes {
            if attribute.name == "class" {
                names += (names.isEmpty ? "" : " ") + attribute.value.htmlEscaped
            } else {
                append(" ", "\(attribute.name)=\"\(attribute.value.htmlEscaped)\"")
            }
        }
        if !names.isEmpty { append(" class=\"", names, "\"") }
        append(">")
        let isBox: Bool = tag == "div"
        guard isBox || tag == "span" || !Self.voidTags.contains(tag) else { return }
        let holdsPhrasing = inPhrasing || tag == "span" || (!isBox && Self.phrasingParents.contains(tag))
        depth += 1
        for index in light.children.indices {
            write(light: light.children[index], dark: dark.children[index], inPhrasing: holdsPhrasing)
        }
        depth -= 1
        append("</", tag, ">")
    }

    private mutating func append(_ prefix: StaticString, _ text: String = "", _ suffix: StaticString = "") {
        var text: String = text
        prefix.withUTF8Buffer { bytes.append(contentsOf: $0) }
        text.withUTF8 { bytes.append(contentsOf: $0) }
        suffix.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }

    private mutating func className(for styles: Styles) -> String {
        while recent.count <= depth { recent.append([]) }
        for known in recent[depth] where known.styles.light.utf8.count == styles.light.utf8.count {
            if known.styles == styles { return known.name }
        }
        let name: String = classes[styles] ?? "s" + String(order.count, radix: 36)
        if classes.updateValue(name, forKey: styles) == nil { order.append(styles) }
        recent[depth] = recent[depth].suffix(7) + [(styles, name)]
        return name
    }
}
