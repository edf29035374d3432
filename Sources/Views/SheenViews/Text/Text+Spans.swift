/// A piece of a text that has one look throughout.
package struct TextSpan {
    package var string: String
    package var attributes: TextAttributes
    package var link: URL?
    package var background: Color?
    /// What stands in the place of the string, which is then empty.
    package var image: Image?

    init(_ string: String, _ attributes: TextAttributes) {
        self.string = string
        self.attributes = attributes
    }

    /// Applies what Markdown says.
    mutating func apply(_ intent: InlinePresentationIntent, link: URL?) {
        if intent.contains(.emphasized) { attributes.isItalic = true }
        if intent.contains(.stronglyEmphasized) { attributes.isBold = true }
        if intent.contains(.code) { attributes.design = .monospaced }
        if intent.contains(.strikethrough) { attributes.strikethrough = .single }
        guard let link else { return }
        self.link = link
        attributes.style = AnyShapeStyle(TintShapeStyle())
    }
}

extension Text {
    /// The pieces of the text with all their attributes. There is at least one.
    package func spans(in environment: EnvironmentValues) -> [TextSpan] {
        let outer = environment.textAttributes
        let spans = spans(inheriting: outer, in: environment)
        return spans.isEmpty ? [TextSpan("", attributes.inheriting(outer))] : spans
    }

    /// The characters alone.
    package func string(in environment: EnvironmentValues) -> String { spans(in: environment).map(\.string).joined() }

    /// The characters of a text that is plainly one span with the text's own attributes.
    func plainString(in environment: EnvironmentValues) -> String? {
        switch storage {
        case .verbatim(let string): string
        case .localized(let key): key.translated(in: environment).plainString(in: environment)
        case .localizedElsewhere(let key, let table, let bundle):
            key.translated(table: table, bundle: bundle, in: environment).plainString(in: environment)
        default: nil
        }
    }

    func spans(inheriting outer: TextAttributes, in environment: EnvironmentValues) -> [TextSpan] {
        let own = attributes.inheriting(outer)
        switch storage {
        case .verbatim(let string):
            return [TextSpan(string, own)]
        case .localized(let key):
            return key.translated(in: environment).spans(own, in: environment)
        case .localizedElsewhere(let key, let table, let bundle):
            return key.translated(table: table, bundle: bundle, in: environment).spans(own, in: environment)
        case .joined(let first, let second, _):
            return first.spans(inheriting: own, in: environment) + second.spans(inheriting: own, in: environment)
        case .attributed(let string):
            return string.spans(inheriting: own)
        case .resource(let resource):
            return LocalizedStringKey.spans(of: resource, own, in: environment)
        case .image(let image):
            var span = TextSpan("", own)
            span.image = image
            return [span]
        case .labelled(let shown, _, _):
            return shown.spans(inheriting: own, in: environment)
        case .formatted(let format):
            return format.base.text(in: environment).spans(inheriting: own, in: environment)
        }
    }
}
