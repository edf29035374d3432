/// A look for date pickers.
@MainActor @preconcurrency
public protocol DatePickerStyle {
    associatedtype Body: View
    typealias Configuration = DatePickerStyleConfiguration

    /// The view that the style makes of a configuration.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``DatePickerStyle`` is given.
public struct DatePickerStyleConfiguration {
    public typealias Label = _StyledPart

    public let label: Label
    @Binding public var selection: Date
    public var minimumDate: Date?
    public var maximumDate: Date?
    public var displayedComponents: DatePickerComponents
}

extension View {
    /// Sets the style of date pickers.
    public func datePickerStyle<Style: DatePickerStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// The compact style.
public struct DefaultDatePickerStyle: DatePickerStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        CompactDatePickerStyle().makeBody(configuration: configuration)
    }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
    /// The compact style.
    public static var automatic: Self { Self() }
}

/// The date and the time as buttons, which open a calendar and wheels.
public struct CompactDatePickerStyle: DatePickerStyle {
    /// The same as `.compact`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        DateEditor(configuration: configuration) { CompactDates(model: $0, label: configuration.label) }
    }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
    /// The date and the time as buttons, which open a calendar and wheels.
    public static var compact: Self { Self() }
}

/// A calendar, with the time below it.
public struct GraphicalDatePickerStyle: DatePickerStyle {
    /// The same as `.graphical`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        DateEditor(configuration: configuration) { GraphicalDates(model: $0) }
    }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
    /// A calendar, with the time below it.
    public static var graphical: Self { Self() }
}

/// A wheel for each part of the date.
public struct WheelDatePickerStyle: DatePickerStyle {
    /// The same as `.wheel`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        DateEditor(configuration: configuration) { model in
            LabeledRow(label: configuration.label) { DateWheels(model: model).layoutPriority(1) }
        }
    }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
    /// A wheel for each part of the date.
    public static var wheel: Self { Self() }
}
