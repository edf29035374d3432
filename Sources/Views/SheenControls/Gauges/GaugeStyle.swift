/// A look for gauges.
@MainActor @preconcurrency
public protocol GaugeStyle {
    associatedtype Body: View
    typealias Configuration = GaugeStyleConfiguration

    /// The view that the style makes of a configuration.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``GaugeStyle`` is given.
public struct GaugeStyleConfiguration {
    public typealias Label = _StyledPart
    public typealias CurrentValueLabel = _StyledPart
    public typealias MinimumValueLabel = _StyledPart
    public typealias MaximumValueLabel = _StyledPart

    /// From 0 to 1.
    public var value: Double
    public var label: Label
    public var currentValueLabel: CurrentValueLabel?
    public var minimumValueLabel: MinimumValueLabel?
    public var maximumValueLabel: MaximumValueLabel?
}

extension View {
    /// Sets the style of gauges.
    public func gaugeStyle<Style: GaugeStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// The linear capacity style.
public struct DefaultGaugeStyle: GaugeStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        LinearCapacityGaugeStyle().makeBody(configuration: configuration)
    }
}

extension GaugeStyle where Self == DefaultGaugeStyle {
    /// The linear capacity style.
    public static var automatic: Self { Self() }
}

/// A thick bar that fills.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    /// The same as `.linearCapacity`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        CapacityGauge(configuration: configuration, isAccessory: false)
    }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    /// A thick bar that fills.
    public static var linearCapacity: Self { Self() }
}

/// A thin bar that fills.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
    /// The same as `.accessoryLinearCapacity`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        CapacityGauge(configuration: configuration, isAccessory: true)
    }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
    /// A thin bar that fills.
    public static var accessoryLinearCapacity: Self { Self() }
}

/// A bar with a marker.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
    /// The same as `.accessoryLinear`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        MarkedBarGauge(configuration: configuration)
    }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
    /// A bar with a marker.
    public static var accessoryLinear: Self { Self() }
}

/// An open ring with a marker.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    /// The same as `.accessoryCircular`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        DialGauge(configuration: configuration)
    }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    /// An open ring with a marker.
    public static var accessoryCircular: Self { Self() }
}

/// A ring that fills.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    /// The same as `.accessoryCircularCapacity`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        RingGauge(configuration: configuration)
    }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    /// A ring that fills.
    public static var accessoryCircularCapacity: Self { Self() }
}
