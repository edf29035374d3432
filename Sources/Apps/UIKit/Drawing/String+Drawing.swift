import SheenHosting
import SheenViews

/// How a string is laid out in a rectangle.
public struct NSStringDrawingOptions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Lines wrap. The others have no meaning: leading always counts, and the last line is always cut short.
    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1 << 0)
    public static let usesFontLeading: Self = Self(rawValue: 1 << 1)
    public static let usesDeviceMetrics: Self = Self(rawValue: 1 << 3)
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 1 << 5)
}

/// What would let a string shrink. Only `nil` can be passed.
public enum NSStringDrawingContext {}

extension NSAttributedString {
    /// Its size with no limits.
    public func size() -> CGSize { boundingRect(with: .zero, context: nil).size }

    /// Its size within a limit, where 0 is none.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        let wraps: Bool = options.contains(.usesLineFragmentOrigin)
        func limit(_ length: CGFloat) -> CGFloat { wraps && length > 0 && length < 1e30 ? length : .infinity }
        let styled: Text = drawnText
        return MainThread.wait {
            let text: StyledText = styled.element(in: EnvironmentValues()).text
            let room = CGSize(width: limit(size.width), height: limit(size.height))
            return CGRect(origin: .zero, size: Offscreen.services.textShaper?.layout(text, within: room).size ?? .zero)
        }
    }

    /// Draws it from a point of the current context.
    public func draw(at point: CGPoint) { draw(at: point, within: .unspecified) }

    /// Draws it in a rectangle of the current context, wrapped to its width.
    public func draw(in rect: CGRect) { draw(at: rect.origin, within: ProposedViewSize(rect.size)) }

    private func draw(at point: CGPoint, within limit: ProposedViewSize) {
        guard let transform = UIGraphicsGetCurrentContext()?.ctm, length > 0 else { return }
        let styled: Text = drawnText
        let alignment: NSTextAlignment = paragraphStyle?.alignment ?? .left
        let image: UIImage? = MainThread.wait {
            let lines: TextAlignment = alignment.alignment(isMirrored: false)
            let side: Alignment = lines == .center ? .center : lines == .trailing ? .trailing : .leading
            let renderer = ImageRenderer(
                content: styled.multilineTextAlignment(lines).frame(width: limit.width, alignment: side))
            renderer.proposedSize = limit
            renderer.scale = hypot(transform.a, transform.b)
            return renderer.uiImage
        }
        image?.draw(at: point)
    }

    private var drawnText: Text { Text(styled: self).font(.system(size: 12)).foregroundColor(.black) }
}

/// A string that can be measured and drawn with attributes.
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension NSString: _DrawableString {}

extension _DrawableString {
    /// Its size with no limits.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        styled(attributes).size()
    }

    /// Its size within a limit, where 0 is none.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect { styled(attributes).boundingRect(with: size, options: options, context: context) }

    /// Draws it from a point of the current context.
    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        styled(attributes).draw(at: point)
    }

    /// Draws it in a rectangle of the current context, wrapped to its width.
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        styled(attributes).draw(in: rect)
    }

    private func styled(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
        NSAttributedString(string: description, attributes: attributes)
    }
}
