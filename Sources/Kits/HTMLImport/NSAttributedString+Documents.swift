@_exported import UIKit

extension NSAttributedString {
    /// A format of text.
    public enum DocumentType: Sendable {
        case plain, html, rtf
    }

    /// What is known of a document before it is read.
    public enum DocumentReadingOptionKey: Sendable {
        case documentType, characterEncoding
    }

    /// Reads plain text or HTML. It fetches nothing that a page refers to, and refuses RTF.
    public convenience init(
        data: Data, options: [DocumentReadingOptionKey: Any] = [:],
        documentAttributes: UnsafeMutablePointer<NSDictionary?>?
    ) throws {
        let named: Any? = options[.characterEncoding]
        let encoding: String.Encoding? =
            named as? String.Encoding ?? (named as? NSNumber).map { .init(rawValue: $0.uintValue) }
        // Without a name, a byte order mark or a page's own declaration, HTML is in Latin-1.
        let text: String? = (encoding ?? (data.starts(with: [0xFF, 0xFE]) ? .utf16 : nil)).flatMap {
            String(data: data, encoding: $0)
        }
        switch options[.documentType] as? DocumentType ?? .plain {
        case .html:
            self.init(attributedString: HTMLReader.text(of: text.map { Data($0.utf8) } ?? data, isUTF8: text != nil))
        case .plain:
            guard let text = text ?? String(data: data, encoding: .utf8) else {
                throw CocoaError(.fileReadInapplicableStringEncoding)
            }
            self.init(string: text)
        case .rtf:
            throw CocoaError(.featureUnsupported, userInfo: [NSLocalizedDescriptionKey: "Sheen does not read RTF"])
        }
    }
}
