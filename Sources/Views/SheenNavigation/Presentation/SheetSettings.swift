/// What the content of a sheet or popover asks of it.
struct SheetSettings: Settings {
    var detents: Set<PresentationDetent> = []
    var selection: Binding<PresentationDetent>?
    var dragIndicator: Visibility = .automatic
    var background: AnyView?
    var cornerRadius: CGFloat?
    var refusesDismissal: Bool = false
    var backgroundInteraction: PresentationBackgroundInteraction = .automatic
    var adaptation: PresentationAdaptation = .automatic
    /// What it becomes in a low window, if the content says.
    var lowAdaptation: PresentationAdaptation?
    var sizing: any PresentationSizing = AutomaticPresentationSizing()
}

/// Whether the views behind a sheet take input.
public struct PresentationBackgroundInteraction: Sendable {
    /// The highest detent at which they do.
    let limit: PresentationDetent?

    public static var automatic: Self { disabled }
    public static var enabled: Self { enabled(upThrough: .large) }
    public static var disabled: Self { Self(limit: nil) }

    /// They do while the sheet is no higher than `detent`.
    public static func enabled(upThrough detent: PresentationDetent) -> Self { Self(limit: detent) }
}

/// What a popover becomes in a narrow window.
public struct PresentationAdaptation: Equatable, Sendable {
    /// `nil` stays as it is.
    let form: SheetForm?

    public static var automatic: Self { sheet }
    public static var none: Self { Self(form: nil) }
    public static var popover: Self { none }
    public static var sheet: Self { Self(form: .sheet) }
    public static var fullScreenCover: Self { Self(form: .cover) }
}

extension View {
    /// Sets the heights at which the sheet rests. It opens at the lowest.
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        setting(SheetSettings.self) { $0.detents = detents }
    }

    /// Sets the heights at which the sheet rests, and binds the one that it is at.
    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        setting(SheetSettings.self) { ($0.detents, $0.selection) = (detents, selection) }
    }

    /// Shows or hides the handle at the top of the sheet.
    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        setting(SheetSettings.self) { $0.dragIndicator = visibility }
    }

    /// Fills the sheet or popover with a style.
    public func presentationBackground<Style: ShapeStyle>(_ style: Style) -> some View {
        presentationBackground { Rectangle().fill(style) }
    }

    /// Puts views behind the content of the sheet or popover.
    public func presentationBackground<Background: View>(
        alignment: Alignment = .center, @ViewBuilder content: () -> Background
    ) -> some View {
        let background = AnyView(Color.clear.overlay(alignment: alignment, content: content))
        return setting(SheetSettings.self) { $0.background = background }
    }

    /// Sets the radius of the sheet's corners.
    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        setting(SheetSettings.self) { $0.cornerRadius = cornerRadius }
    }

    /// Lets the views behind the sheet take input.
    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        setting(SheetSettings.self) { $0.backgroundInteraction = interaction }
    }

    /// Sets what the popover becomes in a narrow window.
    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
        setting(SheetSettings.self) { $0.adaptation = adaptation }
    }

    /// Sets what the popover becomes in a narrow window, and in a low one.
    public func presentationCompactAdaptation(
        horizontal horizontalAdaptation: PresentationAdaptation, vertical verticalAdaptation: PresentationAdaptation
    ) -> some View {
        presentationCompactAdaptation(horizontalAdaptation).setting(SheetSettings.self) {
            $0.lowAdaptation = verticalAdaptation
        }
    }

    /// Sets how large the sheet is in a wide window.
    public func presentationSizing(_ sizing: some PresentationSizing) -> some View {
        setting(SheetSettings.self) { $0.sizing = sizing }
    }

    /// Keeps a drag, a click outside and Escape from closing the sheet or popover.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        setting(SheetSettings.self) { $0.refusesDismissal = isDisabled }
    }
}
