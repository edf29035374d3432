/// An HTML element.
public protocol AnyHTML {
    /// The element's name, such as `div`.
    var tag: String { get }
    /// Values are escaped when they are written.
    var attributes: [String: String] { get }
    /// Markup that is written as it is.
    var innerHTML: String? { get }
}

/// A view with a body of its own on a web page.
@MainActor @preconcurrency
public protocol HTMLPrimitive {
    /// What the page shows in place of the view.
    var renderedBody: AnyView { get }
}

/// An element of a web page. Invalid names, event handlers, scripts and `javascript:` URLs are refused.
public struct HTML<Content: View>: AnyHTML {
    public let tag: String
    public let attributes: [String: String]
    public let innerHTML: String?
    private let content: Content
    /// Whether the markup is the app's own, so that scripts and handlers are meant.
    fileprivate var isTrusted: Bool = false

    /// An element that holds views.
    public init(_ tag: String, _ attributes: [String: String] = [:], @ViewBuilder content: () -> Content) {
        self.init(tag: tag, attributes: attributes, innerHTML: nil, content: content())
    }

    private init(tag: String, attributes: [String: String], innerHTML: String?, content: Content) {
        self.tag = tag
        self.attributes = attributes
        self.innerHTML = innerHTML
        self.content = content
    }
}

extension HTML where Content == EmptyView {
    /// An element that holds text, which stays text.
    public init(_ tag: String, _ attributes: [String: String] = [:], _ text: String = "") {
        self.init(tag: tag, attributes: attributes, innerHTML: text.htmlEscaped, content: EmptyView())
    }

    /// An element that holds markup, which is written as it is. It may be a script and have event handlers.
    public init(_ tag: String, _ attributes: [String: String] = [:], unsafeRawHTML: String) {
        self.init(tag: tag, attributes: attributes, innerHTML: unsafeRawHTML, content: EmptyView())
        isTrusted = true
    }
}

extension HTML: View, ParentView {
    public var body: Never { neverBody("HTML") }

    public var children: [AnyView] { Content.self == EmptyView.self ? [] : [AnyView(content)] }
}

private protocol TrustedMarkup {
    var isTrusted: Bool { get }
}

extension HTML: TrustedMarkup {}

extension AnyHTML {
    /// The element without its child views, or `nil` if it is refused.
    func markup(report: (String) -> Void) -> Markup? {
        let isTrusted = (self as? any TrustedMarkup)?.isTrusted ?? false
        let name = tag.lowercased()
        // These run their content, change how the rest is parsed, or rewrite other attributes.
        let active = [
            "script", "style", "plaintext", "xmp", "noscript", "noembed", "noframes", "base", "meta", "animate", "set",
        ]
        guard tag.isMarkupName, isTrusted || !active.contains(name) else {
            report("the HTML tag '\(tag)' is refused")
            return nil
        }
        var markup = Markup(tag, children: innerHTML.map { [Markup(kind: .raw($0))] } ?? [])
        for (key, value) in attributes.sorted(by: { $0.key < $1.key }) {
            let lowered = key.lowercased()
            let isURL = ["href", "src", "action", "formaction", "xlink:href", "data", "poster"].contains(lowered)
            let isActive = lowered.hasPrefix("on") || lowered == "srcdoc" || (isURL && !value.isHarmlessURL)
            if key.isMarkupName, isTrusted || !isActive {
                markup.set(key, to: value)
            } else {
                report("the attribute '\(key)' of <\(tag)> is refused")
            }
        }
        return markup
    }
}

extension OpaqueElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        guard let element = view as? any AnyHTML else {
            return translator.unsupported(String(describing: Content.self))
        }
        guard var markup = element.markup(report: translator.report) else { return Fragment.empty }
        markup.children += box.subviews.map { translator.fragment(of: $0, offer: .unspecified).natural }
        return Fragment(markup)
    }
}
