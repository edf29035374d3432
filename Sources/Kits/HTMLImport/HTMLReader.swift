internal import CLibXML
import UIKit

/// Turns HTML into styled text, with a line for each block.
struct HTMLReader {
    private static let blocks: Set<String> = [
        "address", "article", "blockquote", "dd", "div", "dt", "figcaption", "footer", "h1", "h2", "h3", "h4", "h5",
        "h6",
        "header", "li", "ol", "p", "pre", "section", "tr", "ul",
    ]

    private let result: NSMutableAttributedString = NSMutableAttributedString(string: "")
    /// The declarations of the page's style sheets, by the names of elements.
    private var rules: [String: String] = [:]
    private var isAtLineStart: Bool = true
    /// The look of a space that is written only if more text follows on its line.
    private var pendingSpace: HTMLStyle?

    static func text(of data: Data, isUTF8: Bool) -> NSAttributedString {
        let options: UInt32 = HTML_PARSE_NONET.rawValue | HTML_PARSE_NOERROR.rawValue | HTML_PARSE_NOWARNING.rawValue
        // The parser would put bare text in a paragraph, which ends with a line break.
        let page: Data = Data("<span>".utf8) + data
        let document: htmlDocPtr? = page.withUnsafeBytes {
            htmlReadMemory(
                $0.assumingMemoryBound(to: CChar.self).baseAddress, Int32(clamping: $0.count), nil,
                isUTF8 ? "UTF-8" : nil, Int32(options))
        }
        defer { xmlFreeDoc(document) }
        var reader = HTMLReader()
        reader.takeStyleSheets(from: document?.pointee.children)
        reader.read(from: document?.pointee.children, in: HTMLStyle())
        return reader.result
    }

    private mutating func read(from first: xmlNodePtr?, in style: HTMLStyle) {
        var itemCount: Int = 0
        for node in first?.withLaterSiblings ?? [] {
            if node.pointee.type == XML_TEXT_NODE { write(node.text, in: style) }
            guard node.pointee.type == XML_ELEMENT_NODE else { continue }
            if node.name == "li" { itemCount += 1 }
            read(element: node, number: itemCount, in: style)
        }
    }

    private mutating func read(element: xmlNodePtr, number: Int, in outer: HTMLStyle) {
        let name: String = element.name
        var style: HTMLStyle = outer.within(name)
        for declarations in [rules["*"], rules[name], element["style"]] { style.apply(declarations ?? "") }
        if name == "a" { style.link = element["href"].flatMap { URL(string: $0) } }
        if Self.blocks.contains(name), !isAtLineStart { endLine(in: outer) }
        switch name {
        case "script", "style", "title": return
        case "br": endLine(in: style)
        case "li": append(element.pointee.parent?.name == "ol" ? "\t\(number).\t" : "\t•\t", in: style)
        case "td", "th": write(" ", in: style)
        default: break
        }
        read(from: element.pointee.children, in: style)
        if Self.blocks.contains(name), !isAtLineStart { endLine(in: style) }
    }

    private mutating func takeStyleSheets(from first: xmlNodePtr?) {
        for node in first?.withLaterSiblings ?? [] where node.pointee.type == XML_ELEMENT_NODE {
            takeStyleSheets(from: node.pointee.children)
            guard node.name == "style", let sheet = node.pointee.children?.text else { continue }
            for rule in sheet.matches(of: /([^{}]+)\{([^{}]*)\}/) {
                for selector in rule.1.split(separator: ",") {
                    rules[selector.trimmingCharacters(in: .whitespacesAndNewlines), default: ""] += rule.2 + ";"
                }
            }
        }
    }

    private mutating func write(_ text: String, in style: HTMLStyle) {
        guard !style.keepsSpaces else { return append(text, in: style) }
        let words: [Substring] = text.split(omittingEmptySubsequences: false) { $0.isASCII && $0.isWhitespace }
        for (index, word) in words.enumerated() {
            if index > 0, !isAtLineStart { pendingSpace = pendingSpace ?? style }
            guard !word.isEmpty else { continue }
            if let space = pendingSpace.take() { append(" ", in: space) }
            append(String(word), in: style)
        }
    }

    private mutating func endLine(in style: HTMLStyle) {
        pendingSpace = nil
        append("\n", in: style)
    }

    private mutating func append(_ text: String, in style: HTMLStyle) {
        guard let last = text.last else { return }
        result.append(NSAttributedString(string: text, attributes: style.attributes))
        isAtLineStart = last.isNewline || last == "\t"
    }
}

extension xmlNodePtr {
    fileprivate var name: String { pointee.name.map { String(cString: $0) } ?? "" }
    fileprivate var withLaterSiblings: [xmlNodePtr] { Array(sequence(first: self) { $0.pointee.next }) }
    fileprivate var text: String { pointee.content.map { String(cString: $0) } ?? "" }

    fileprivate subscript(attribute: String) -> String? {
        guard let value = xmlGetProp(self, attribute) else { return nil }
        defer { free(value) }
        return String(cString: value)
    }
}
