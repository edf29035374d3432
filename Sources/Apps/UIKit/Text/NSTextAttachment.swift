import SheenViews

/// An image in an attributed string.
open class NSTextAttachment: NSObject {
    /// What is shown. A label that shows it already needs its text set again.
    open var image: UIImage?
    /// Its size and its height above the baseline. With no size, it has the image's.
    open var bounds: CGRect = .zero

    /// An attachment with no image.
    public override init() {}

    /// An attachment of an image.
    public init(image: UIImage) { self.image = image }

    fileprivate var text: Text? {
        guard let image else { return nil }
        guard !bounds.isEmpty else { return Text(Image(uiImage: image)) }
        let fitted: UIImage = UIGraphicsImageRenderer(size: bounds.size).image { _ in
            image.draw(in: CGRect(origin: .zero, size: bounds.size))
        }
        return Text(Image(uiImage: fitted)).baselineOffset(bounds.origin.y)
    }
}

extension NSAttributedString.Key {
    /// An `NSTextAttachment`.
    public static let attachment: NSAttributedString.Key = Self("NSAttachment")
}

extension NSAttributedString {
    /// One character that stands for an image.
    public convenience init(attachment: NSTextAttachment) {
        self.init(string: "\u{FFFC}", attributes: [.attachment: attachment])
    }
}

extension Text {
    /// A text with UIKit's styles and attachments.
    init(styled source: NSAttributedString) {
        var parts: [Text] = []
        source.enumerateAttribute(.attachment, in: NSRange(location: 0, length: source.length)) { value, range, _ in
            let attached: Text? = (value as? NSTextAttachment)?.text
            parts.append(attached ?? Text(AttributedString(source.attributedSubstring(from: range))))
        }
        self = parts.dropFirst().reduce(parts.first ?? Text(verbatim: ""), +)
    }
}
