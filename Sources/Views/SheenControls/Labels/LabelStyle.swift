/// A way to arrange the title and icon of labels.
@MainActor @preconcurrency
public protocol LabelStyle {
    associatedtype Body: View
    typealias Configuration = LabelStyleConfiguration

    /// The view of one label.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``LabelStyle`` knows of a label.
public struct LabelStyleConfiguration {
    public typealias Title = _StyledPart
    public typealias Icon = _StyledPart

    public let title: Title
    public let icon: Icon
}

extension View {
    /// Sets the style of labels.
    public func labelStyle<Style: LabelStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// The style that suits where the label is.
public struct DefaultLabelStyle: LabelStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        AutomaticLabel(configuration: configuration)
    }
}

extension LabelStyle where Self == DefaultLabelStyle {
    /// The style that suits where the label is.
    public static var automatic: Self { Self() }
}

/// The icon and then the title.
public struct TitleAndIconLabelStyle: LabelStyle {
    /// The same as `.titleAndIcon`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        LabelRow(icon: configuration.icon, title: configuration.title, spacing: 8)
    }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    /// The icon and then the title.
    public static var titleAndIcon: Self { Self() }
}

/// The title alone.
public struct TitleOnlyLabelStyle: LabelStyle {
    /// The same as `.titleOnly`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        TitleStack { configuration.title }
    }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    /// The title alone.
    public static var titleOnly: Self { Self() }
}

/// The icon alone.
public struct IconOnlyLabelStyle: LabelStyle {
    /// The same as `.iconOnly`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        HStack { configuration.icon }.described(by: configuration.title)
    }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    /// The icon alone.
    public static var iconOnly: Self { Self() }
}
