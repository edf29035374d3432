/// Chooses how large a sheet is in the middle of a wide window. It never grows beyond 24 points from the edges.
public protocol PresentationSizing {
    /// What to offer the content. A length of `nil` fits it.
    func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize
}

/// A sheet's content, for a ``PresentationSizing`` to measure while it is being asked.
public struct PresentationSizingRoot {
    let measure: (ProposedViewSize) -> CGSize

    /// The size that the content would take if it were offered `proposal`.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { measure(proposal) }
}

/// What a ``PresentationSizing`` knows besides the content, which is nothing.
public struct PresentationSizingContext {}

/// The size of a form.
public struct AutomaticPresentationSizing: PresentationSizing, Sendable {
    public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
        FormPresentationSizing().proposedSize(for: root, context: context)
    }
}

extension PresentationSizing where Self == AutomaticPresentationSizing {
    /// The size of a form.
    public static var automatic: Self { Self() }
}

/// 540 by 620 points.
public struct FormPresentationSizing: PresentationSizing, Sendable {
    public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
        ProposedViewSize(width: 540, height: 620)
    }
}

extension PresentationSizing where Self == FormPresentationSizing {
    /// 540 by 620 points.
    public static var form: Self { Self() }
}

/// 720 by 1000 points.
public struct PagePresentationSizing: PresentationSizing, Sendable {
    public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
        ProposedViewSize(width: 720, height: 1000)
    }
}

extension PresentationSizing where Self == PagePresentationSizing {
    /// 720 by 1000 points.
    public static var page: Self { Self() }
}

/// The ideal size of the content, or 320 by 400 points if it has none.
public struct FittedPresentationSizing: PresentationSizing, Sendable {
    public func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
        .unspecified
    }
}

extension PresentationSizing where Self == FittedPresentationSizing {
    /// The ideal size of the content, or 320 by 400 points if it has none.
    public static var fitted: Self { Self() }
}

private struct PartlyFittedSizing<Base: PresentationSizing>: PresentationSizing {
    let base: Base
    let horizontal: Bool
    let vertical: Bool

    func proposedSize(for root: PresentationSizingRoot, context: PresentationSizingContext) -> ProposedViewSize {
        let size = base.proposedSize(for: root, context: context)
        return ProposedViewSize(width: horizontal ? nil : size.width, height: vertical ? nil : size.height)
    }
}

extension PresentationSizing {
    /// This sizing, except that it fits the content along some axes.
    public func fitted(horizontal: Bool, vertical: Bool) -> some PresentationSizing {
        PartlyFittedSizing(base: self, horizontal: horizontal, vertical: vertical)
    }
}
