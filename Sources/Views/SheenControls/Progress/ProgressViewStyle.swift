/// A look for progress views.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    /// The view of one task's progress.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``ProgressViewStyle`` knows of a task.
public struct ProgressViewStyleConfiguration {
    public typealias Label = _StyledPart
    public typealias CurrentValueLabel = _StyledPart

    /// From 0 to 1; `nil` when it is not known.
    public let fractionCompleted: Double?
    public var label: Label?
    public var currentValueLabel: CurrentValueLabel?
}

extension View {
    /// Sets the style of progress views.
    public func progressViewStyle<Style: ProgressViewStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// A bar when the progress is known, and a spinner when it is not.
public struct DefaultProgressViewStyle: ProgressViewStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        if configuration.fractionCompleted == nil {
            CircularProgress(configuration: configuration)
        } else {
            LinearProgress(configuration: configuration)
        }
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    /// A bar when the progress is known, and a spinner when it is not.
    public static var automatic: Self { Self() }
}

/// A bar.
public struct LinearProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    /// The same as `.linear`.
    public nonisolated init() {
        tint = nil
    }

    /// The style in a colour.
    public nonisolated init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        LinearProgress(configuration: configuration).overridingTint(tint)
    }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    /// A bar.
    public static var linear: Self { Self() }
}

/// A spinner, or a ring when the progress is known.
public struct CircularProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    /// The same as `.circular`.
    public nonisolated init() {
        tint = nil
    }

    /// The style in a colour.
    public nonisolated init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        CircularProgress(configuration: configuration).overridingTint(tint)
    }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    /// A spinner, or a ring when the progress is known.
    public static var circular: Self { Self() }
}
