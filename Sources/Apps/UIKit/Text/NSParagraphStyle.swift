import SheenViews

/// Where lines of text lie.
public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified, natural

    func alignment(isMirrored: Bool) -> TextAlignment {
        self == .center ? .center : self == (isMirrored ? .left : .right) ? .trailing : .leading
    }
}

/// What happens to a line that is too long. Lines break between words, and the last one that fits is truncated.
public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle

    var truncation: Text.TruncationMode {
        self == .byTruncatingHead ? .head : self == .byTruncatingMiddle ? .middle : .tail
    }
}

/// How the lines of a text are set. The style at its start holds for all of it.
open class NSParagraphStyle: NSObject {
    fileprivate var values: (alignment: NSTextAlignment, spacing: CGFloat, breaks: NSLineBreakMode) = (
        .natural, 0, .byWordWrapping
    )

    /// The standard style.
    public static var `default`: NSParagraphStyle { NSParagraphStyle() }

    /// Where the lines lie.
    open var alignment: NSTextAlignment { values.alignment }
    /// What is added between lines.
    open var lineSpacing: CGFloat { values.spacing }
    /// What happens to a line that is too long.
    open var lineBreakMode: NSLineBreakMode { values.breaks }
}

/// A paragraph style that can be changed.
open class NSMutableParagraphStyle: NSParagraphStyle {
    open override var alignment: NSTextAlignment {
        get { values.alignment }
        set { values.alignment = newValue }
    }

    open override var lineSpacing: CGFloat {
        get { values.spacing }
        set { values.spacing = newValue }
    }

    open override var lineBreakMode: NSLineBreakMode {
        get { values.breaks }
        set { values.breaks = newValue }
    }
}

extension NSAttributedString {
    var paragraphStyle: NSParagraphStyle? {
        length > 0 ? attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle : nil
    }
}
