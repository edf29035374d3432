/// Writes the light and the dark form of a page as one, and collects their styles as classes.
struct MarkupWriter {
    private static let voidTags: Set<String> = ["area", "br", "col", "hr", "img", "input", "source", "track", "wbr"]
    /// Elements that may hold only phrasing content.
    private static let phrasingParents: Set<String> = ["a", "button", "label", "p", "h1", "h2", "h3", "h4", "h5", "h6"]

    private struct Rules: Hashable {
        let light: String
        let dark: String
    }

    /// How an element of some tag and styles begins.
    private final class Use {
        let className: String
        let startTag: String
        private let tag: String
        private let light: Style
        private let dark: Style
        private let isUniform: Bool

        init(_ forms: Forms, tag: String, className: String) {
            (self.tag, self.className, startTag) = (tag, className, Self.startTag(tag, classNames: className))
            (light, dark) = (forms.light.pointee.style, forms.dark.pointee.style)
            isUniform = light == dark
        }

        static func startTag(_ start: String, classNames: String) -> String {
            classNames.isEmpty ? "<\(start)>" : "<\(start) class=\"\(classNames)\">"
        }

        func matches(_ forms: Forms, tag: String) -> Bool {
            light == forms.light.pointee.style && tag == self.tag
                && (forms.areOne ? isUniform : dark == forms.dark.pointee.style)
        }
    }

    /// An element in both schemes. It is not copied, and most pages have one tree for the two.
    private struct Forms {
        let light: UnsafePointer<Markup>
        let dark: UnsafePointer<Markup>

        var areOne: Bool { light == dark }

        var differOnlyInStyle: Bool {
            areOne
                || (light.pointee.kind == dark.pointee.kind && light.pointee.text == dark.pointee.text
                    && light.pointee.attributes == dark.pointee.attributes
                    && light.pointee.children.count == dark.pointee.children.count)
        }
    }

    private var output: TextBuffer = TextBuffer()
    /// The latest at each depth. Rows repeat them, which saves writing out their CSS.
    private var recent: [[Use]] = []
    private var depth: Int = 0
    private var classes: [Rules: String] = [Rules(light: "", dark: ""): ""]
    private var order: [Rules] = []
    /// The open buttons and links, which a parser would close on meeting another of their kind.
    private var openControls: Set<String> = []

    var html: String { output.string }

    /// The rules of all classes, in the order of their first use.
    var css: String {
        var (shared, light, dark) = ("", "", "")
        for rules in order {
            guard let name = classes[rules] else { continue }
            if rules.light == rules.dark {
                shared += ".\(name){\(rules.light.dropLast())}"
            } else {
                light += ".\(name){\(rules.light.dropLast())}"
                dark += ".\(name){\(rules.dark.dropLast())}"
            }
        }
        return dark.isEmpty
            ? shared
            : "\(shared)@media not (prefers-color-scheme:dark){\(light)}@media (prefers-color-scheme:dark){\(dark)}"
    }

    mutating func write(light: Markup, dark: Markup, inPhrasing: Bool = false) {
        write(light: [light], dark: [dark], inPhrasing: inPhrasing)
    }

    private mutating func write(light: [Markup], dark: [Markup], inPhrasing: Bool) {
        light.withUnsafeBufferPointer { light in
            dark.withUnsafeBufferPointer { dark in
                guard let first = light.baseAddress, let second = dark.baseAddress else { return }
                for index in light.indices {
                    write(Forms(light: first + index, dark: second + index), inPhrasing: inPhrasing)
                }
            }
        }
    }

    private mutating func write(_ forms: Forms, inPhrasing: Bool) {
        guard forms.differOnlyInStyle else { return writeBoth(forms, inPhrasing: inPhrasing) }
        switch forms.light.pointee.kind {
        case .raw(let markup): output += markup
        case .box: writeElement(inPhrasing ? "span" : "div", forms, inPhrasing: inPhrasing)
        case .element("span"): writeElement("span", forms, inPhrasing: inPhrasing)
        case .element(let tag):
            let isHeading = tag.utf8.count == 2 && tag.utf8.first == UInt8(ascii: "h") && tag != "hr"
            let isControl = tag == "a" || tag == "button"
            let isNested = isControl && !openControls.insert(tag).inserted
            let name = isNested || (inPhrasing && isHeading) ? "span" : tag
            writeElement(name, forms, inPhrasing: inPhrasing)
            if isControl, !isNested { openControls.remove(tag) }
        }
    }

    /// Two forms that differ in more than style are both there, and each is hidden in the other's scheme.
    private mutating func writeBoth(_ forms: Forms, inPhrasing: Bool) {
        func element(_ markup: Markup) -> Markup {
            if case .raw = markup.kind { Markup("span", children: [markup]) } else { markup }
        }
        let (first, second) = (element(forms.light.pointee), element(forms.dark.pointee))
        write(light: first, dark: first.styled("display:none;"), inPhrasing: inPhrasing)
        write(light: second.styled("display:none;"), dark: second, inPhrasing: inPhrasing)
    }

    private mutating func writeElement(_ tag: String, _ forms: Forms, inPhrasing: Bool) {
        writeStart(of: tag, forms)
        let isBox: Bool = tag == "div"
        guard isBox || tag == "span" || !Self.voidTags.contains(tag) else { return }
        if !forms.light.pointee.text.isEmpty { output += forms.light.pointee.text.htmlEscaped }
        if !forms.light.pointee.children.isEmpty {
            let holdsPhrasing = inPhrasing || (!isBox && (tag == "span" || Self.phrasingParents.contains(tag)))
            depth += 1
            write(light: forms.light.pointee.children, dark: forms.dark.pointee.children, inPhrasing: holdsPhrasing)
            depth -= 1
        }
        output += isBox ? "</div>" : tag == "span" ? "</span>" : "</\(tag)>"
    }

    private mutating func writeStart(of tag: String, _ forms: Forms) {
        let use: Use = use(of: forms, tag: tag)
        guard !forms.light.pointee.attributes.isEmpty else {
            output += use.startTag
            return
        }
        var (names, others): (String, String) = (use.className, "")
        for attribute in forms.light.pointee.attributes {
            if attribute.name == "class" {
                names += (names.isEmpty ? "" : " ") + attribute.value.htmlEscaped
            } else {
                others += " \(attribute.name)=\"\(attribute.value.htmlEscaped)\""
            }
        }
        output += Use.startTag(tag + others, classNames: names)
    }

    private mutating func use(of forms: Forms, tag: String) -> Use {
        while recent.count <= depth { recent.append([]) }
        for use in recent[depth] where use.matches(forms, tag: tag) { return use }
        let rules = Rules(light: forms.light.pointee.style.css, dark: forms.dark.pointee.style.css)
        let name: String = classes[rules] ?? "s" + String(order.count, radix: 36)
        if classes.updateValue(name, forKey: rules) == nil { order.append(rules) }
        let use = Use(forms, tag: tag, className: name)
        recent[depth] = recent[depth].suffix(7) + [use]
        return use
    }
}
