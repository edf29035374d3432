extension UIView {
    /// Where a view's picture lies in it.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw
        case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

        var gravity: CALayerContentsGravity {
            let all: [CALayerContentsGravity] = [
                .resize, .resizeAspect, .resizeAspectFill, .resize, .center, .bottom, .top, .left, .right, .bottomLeft,
                .bottomRight, .topLeft, .topRight,
            ]
            return all[rawValue]
        }
    }

    /// The lengths that share a change in the superview's size.
    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1)
        public static let flexibleWidth: Self = Self(rawValue: 2)
        public static let flexibleRightMargin: Self = Self(rawValue: 4)
        public static let flexibleTopMargin: Self = Self(rawValue: 8)
        public static let flexibleHeight: Self = Self(rawValue: 16)
        public static let flexibleBottomMargin: Self = Self(rawValue: 32)
    }
}

/// Whether a view is mirrored for languages that run from right to left.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

/// The direction that a layout runs in.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
    case leftToRight, rightToLeft
}

/// What kind of thing a view is, to someone who cannot see it.
public struct UIAccessibilityTraits: OptionSet, Sendable {
    public let rawValue: UInt64

    public init(rawValue: UInt64) { self.rawValue = rawValue }

    public static let button: Self = Self(rawValue: 1)
    public static let link: Self = Self(rawValue: 2)
    public static let image: Self = Self(rawValue: 4)
    public static let selected: Self = Self(rawValue: 8)
    public static let staticText: Self = Self(rawValue: 64)
    public static let notEnabled: Self = Self(rawValue: 256)
    public static let adjustable: Self = Self(rawValue: 4096)
    public static let header: Self = Self(rawValue: 65536)
}

extension UIView {
    /// Whether a tint turns grey behind an alert.
    public enum TintAdjustmentMode: Int, Sendable {
        case automatic, normal, dimmed
    }
}
