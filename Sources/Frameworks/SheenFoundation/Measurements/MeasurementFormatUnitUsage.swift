/// What a measurement is of, which decides the unit that a region shows it in.
public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
    /// In Unicode's data; `nil` keeps the unit.
    let name: String?

    /// The region's usual unit for the amount.
    public static var general: Self { Self(name: "default") }
    /// The measurement's own unit.
    public static var asProvided: Self { Self(name: nil) }
}

extension MeasurementFormatUnitUsage where UnitType == UnitTemperature {
    /// Of the air.
    public static var weather: Self { Self(name: "weather") }
    /// Of a body.
    public static var person: Self { Self(name: "person") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitLength {
    /// Of a part of a body.
    public static var person: Self { Self(name: "person") }
    /// Of a whole body.
    public static var personHeight: Self { Self(name: "person-height") }
    /// Of a journey.
    public static var road: Self { Self(name: "road") }
    /// How far one can see.
    public static var visibility: Self { Self(name: "visiblty") }
    /// Of a lens.
    public static var focalLength: Self { Self(name: "focal-length") }
    /// The depth of rain.
    public static var rainfall: Self { Self(name: "rainfall") }
    /// The depth of snow.
    public static var snowfall: Self { Self(name: "snowfall") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitEnergy {
    /// Eaten.
    public static var food: Self { Self(name: "food") }
    /// Spent in exercise, which is counted as food is.
    public static var workout: Self { Self(name: "food") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitMass {
    /// Of a body.
    public static var personWeight: Self { Self(name: "person") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitSpeed {
    /// Of the wind.
    public static var wind: Self { Self(name: "wind") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitPressure {
    /// Of the atmosphere.
    public static var barometric: Self { Self(name: "baromtrc") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitVolume {
    /// Of a liquid.
    public static var liquid: Self { Self(name: "fluid") }
}
